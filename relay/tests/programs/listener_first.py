# first_shot|shot: listener
from player import Player


class Program(Player):
    def opens(self):
        return self.listens


Program().run()
