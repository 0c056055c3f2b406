# name: flush
from player import Player


class Program(Player):
    def game(self):
        with self.socket.makefile("w") as self.writer:
            super().game()

    def send(self, message):
        print(message, file=self.writer)


Program().run()
