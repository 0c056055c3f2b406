# turns: hit-again
from player import Player


class Program(Player):
    def attack(self):
        self.send(self.write_shot(*next(self.targets)))
        return self.read() == "1"

    def defend(self):
        hits = len(self.hits)
        return super().defend() and len(self.hits) == hits


Program().run()
