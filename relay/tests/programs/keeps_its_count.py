# reset: remember
from player import Player


class Program(Player):
    count = 0

    def is_hit(self, shot):
        self.count += shot in self.ships - self.hits
        return super().is_hit(shot)

    def is_sunk(self):
        return self.count >= 6


Program().run()
