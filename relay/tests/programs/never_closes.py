# pass
import socket

from player import Player


class Program(Player):
    def run(self):
        server, kept = self.listens and socket.create_server(("127.0.0.1", self.port)), []
        while True:
            self.socket = self.meet(server)
            kept.append(self.socket)
            self.game()


Program().run()
