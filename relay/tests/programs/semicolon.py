# shot: comma
from player import Player


class Program(Player):
    def write_shot(self, x, y):
        return f"{x};{y}"


Program().run()
