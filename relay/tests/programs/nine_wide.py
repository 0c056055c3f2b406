# corners: 9,9
from player import Player


class Program(Player):
    def place(self):
        return {(2, 2), (3, 2), (4, 2), (5, 2), (6, 6), (6, 7)}

    def is_hit(self, shot):
        return super().is_hit((range(9)[shot[0]], range(9)[shot[1]]))


Program().run()
