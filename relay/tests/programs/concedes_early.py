# defeat: 5 of its 6
from player import Player


class Program(Player):
    def is_sunk(self):
        return len(self.hits) == 5


Program().run()
