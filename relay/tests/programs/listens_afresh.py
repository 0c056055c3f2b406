# pass
import socket

from player import Player


class Program(Player):
    def run(self):
        while True:
            server = self.listens and socket.create_server(("127.0.0.1", self.port))
            self.socket = self.meet(server)
            if server:
                server.close()
            self.game()
            self.socket.shutdown(socket.SHUT_WR)
            self.socket.recv(1)
            self.socket.close()


Program().run()
