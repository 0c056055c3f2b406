# pass
from player import CELLS, Player


class Program(Player):
    def plan(self):
        while True:
            yield self.random.choice(CELLS)


Program().run()
