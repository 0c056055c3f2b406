# again_after_win: no further game
from player import Player


class Program(Player):
    def win(self):
        return 1 / 0


Program().run()
