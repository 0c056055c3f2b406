# again_after_loss: no further game
import sys

from player import Player


class Program(Player):
    def game(self):
        super().game()
        sys.exit()


Program().run()
