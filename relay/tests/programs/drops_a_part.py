# split: two packets
from player import Player


class Program(Player):
    lines = ()

    def read(self):
        line, *self.lines = self.lines or self.socket.recv(64).decode().splitlines() or [None]
        if line is None:
            raise EOFError
        return line


Program().run()
