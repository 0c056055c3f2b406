# name: before its name
from player import Player


class Program(Player):
    def greet(self):
        self.send("Welcome to Battleship!")
        super().greet()


Program().run()
