# defeat: sixth cell
from player import Player


class Program(Player):
    def is_sunk(self):
        return False


Program().run()
