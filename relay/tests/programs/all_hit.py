# fleet: hit to everything
from player import Player


class Program(Player):
    def answer(self, hit):
        self.send(1)


Program().run()
