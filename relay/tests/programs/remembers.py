# reset: remember
from player import Player


class Program(Player):
    def reset(self):
        if not hasattr(self, "ships"):
            super().reset()
        self.targets = self.plan()


Program().run()
