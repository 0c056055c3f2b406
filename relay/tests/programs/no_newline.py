# line_ends: newline
from player import Player


class Program(Player):
    end = ""

    def read(self):
        if not (message := self.socket.recv(64)):
            raise EOFError
        return message.decode().strip() or self.read()


Program().run()
