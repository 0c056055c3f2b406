# limits: printed more
from player import Player


class Program(Player):
    def greet(self):
        while True:
            print("debug " * 1000)


Program().run()
