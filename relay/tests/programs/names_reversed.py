# name_order: name
import time

from player import Player


class Program(Player):
    def greet(self):
        if self.listens:
            time.sleep(0.1)
            self.send(self.name)
        self.read()
        if not self.listens:
            self.send(self.name)


Program().run()
