# answer: 1 for a hit
from player import Player


class Program(Player):
    def answer(self, hit):
        self.send("hit" if hit else "miss")


Program().run()
