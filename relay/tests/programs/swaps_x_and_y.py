# fleet: x and y swapped
from player import Player


class Program(Player):
    def place(self):
        return {(1, 2), (2, 2), (3, 2), (4, 2), (7, 4), (7, 5)}

    def read_shot(self, text):
        return super().read_shot(text)[::-1]


Program().run()
