# shot: never win
from player import Player


class Program(Player):
    def plan(self):
        while True:
            yield 4, 4


Program().run()
