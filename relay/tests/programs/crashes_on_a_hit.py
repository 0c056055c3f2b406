# answer|corners: closed the connection
from player import Player


class Program(Player):
    def answer(self, hit):
        self.send({False: 0}[hit])


Program().run()
