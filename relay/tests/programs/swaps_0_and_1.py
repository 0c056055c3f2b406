# answer: 0 and 1 swapped
from player import Player


class Program(Player):
    def answer(self, hit):
        self.send(int(not hit))


Program().run()
