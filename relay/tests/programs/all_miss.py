# fleet: miss to everything
from player import Player


class Program(Player):
    def is_hit(self, shot):
        return False


Program().run()
