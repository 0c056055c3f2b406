# grid|corners: --base 1
from player import Player


class Program(Player):
    def write_shot(self, x, y):
        return f"{x + 1},{y + 1}"

    def is_hit(self, shot):
        return super().is_hit((range(1, 11).index(shot[0]), range(1, 11).index(shot[1])))


Program().run()
