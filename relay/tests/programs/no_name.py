# name: --names none
from player import Player


class Program(Player):
    def greet(self):
        pass


Program().run()
