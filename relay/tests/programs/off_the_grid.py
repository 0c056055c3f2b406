# grid: off the grid
from player import CELLS, Player


class Program(Player):
    def plan(self):
        return iter([(10, 4), *CELLS])


Program().run()
