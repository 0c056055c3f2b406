# pass
from player import Player


class Program(Player):
    end = "\r\n"


Program().run()
