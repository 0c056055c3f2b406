# plain: brackets
from player import Player


class Program(Player):
    def write_shot(self, x, y):
        return (x, y)


Program().run()
