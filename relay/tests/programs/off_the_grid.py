# grid: off the grid
from player import CELLS, Player


class Program(Player):
    def plan(self):
        return iter([(0, 0), (10, 0), *CELLS[1:]])


Program().run()
