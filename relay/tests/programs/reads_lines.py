# line_ends: End each
from player import Player


class Program(Player):
    end = ""


Program().run()
