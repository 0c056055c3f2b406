# pass
from player import CELLS, Player


class Program(Player):
    def plan(self):
        return sorted(CELLS, key=lambda cell: (sum(cell) % 2, self.random.random()))

    def attack(self):
        x, y = self.targets.pop(0)
        self.send(f"{x},{y}")
        if self.read() == "1":
            self.targets.sort(key=lambda cell: abs(cell[0] - x) + abs(cell[1] - y) > 1)
        return False


Program().run()
