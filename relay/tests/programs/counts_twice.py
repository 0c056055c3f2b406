# repeat: Count the cells
from player import Player


class Program(Player):
    def reset(self):
        super().reset()
        self.count = 0

    def is_hit(self, shot):
        self.count += shot in self.ships
        return shot in self.ships

    def is_sunk(self):
        return self.count == 6


Program().run()
