# pass
from player import Player


class Program(Player):
    held = ""

    def answer(self, hit):
        self.held = f"{int(hit)}\n"

    def send(self, message):
        super().send(f"{self.held}{message}")
        self.held = ""


Program().run()
