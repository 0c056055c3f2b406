# pass
import socket

from player import Player


class Program(Player):
    def send(self, message):
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        for byte in f"{message}\n".encode():
            self.socket.sendall(bytes([byte]))

    def read(self):
        line = b""
        while not line.endswith(b"\n"):
            if not (byte := self.socket.recv(1)):
                raise EOFError
            line += byte
        return line.decode().strip()


Program().run()
