# pass
from player import CELLS, Player


class Program(Player):
    def plan(self):
        return iter(self.random.sample(CELLS, 100))


Program().run()
