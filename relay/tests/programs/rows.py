# pass
from player import Player


class Program(Player):
    name = "Zoë van Dijk"


Program().run()
