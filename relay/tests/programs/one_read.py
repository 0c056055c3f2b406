# joined: One read is not one message
from player import Player


class Program(Player):
    def read(self):
        if not (message := self.socket.recv(64)):
            raise EOFError
        return message.decode().strip()


Program().run()
