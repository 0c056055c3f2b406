# repeat: shot again
from player import Player


class Program(Player):
    def is_hit(self, shot):
        return shot not in self.hits and super().is_hit(shot)


Program().run()
