"""Prints nothing, hangs up in mid-game, and is slow to exit."""

import socket
import sys
import time

with socket.create_server(("127.0.0.1", int(sys.argv[1]))).accept()[0] as peer:
    peer.sendall(b"Slow\n")
    time.sleep(1.5)
    peer.recv(99)
time.sleep(3)
