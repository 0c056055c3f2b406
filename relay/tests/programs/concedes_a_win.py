# defeat: after it has won
from player import Player


class Program(Player):
    def win(self):
        self.concede()
        return True


Program().run()
