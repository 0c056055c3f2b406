# shot: The last that it was sent
import time

from player import CELLS, Player


class Program(Player):
    def plan(self):
        yield from CELLS[:3]
        time.sleep(600)


Program().run()
