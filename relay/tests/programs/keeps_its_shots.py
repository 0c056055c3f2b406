# reset: new list of shots
from player import CELLS, Player


class Program(Player):
    cells = iter(CELLS)

    def plan(self):
        return self.cells


Program().run()
