# stop: as if it were a shot
from player import Player


class Program(Player):
    def win(self):
        return False


Program().run()
