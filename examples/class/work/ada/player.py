"""Correct: it reads whole lines, flushes each message, and starts every game afresh."""

import random
import socket
import sys

SHIPS = {(2, 7), (3, 7), (4, 7), (5, 7), (8, 2), (8, 3)}


def play(stream, listens):
    def send(message):
        print(message, file=stream, flush=True)

    if listens:
        stream.readline()
    send("Ada")
    if not listens:
        stream.readline()
    afloat, my_turn = set(SHIPS), not listens
    cells = random.sample([(x, y) for x in range(10) for y in range(10)], 100)
    while afloat:
        if my_turn:
            x, y = cells.pop(0)
            send(f"{x},{y}")
            if stream.readline().strip() == "1":
                cells.sort(key=lambda cell: abs(cell[0] - x) + abs(cell[1] - y) > 1)
        else:
            line = stream.readline().strip()
            if line in ("", "-1,-1"):
                return
            shot = tuple(map(int, line.split(",")))
            send(int(shot in SHIPS))
            afloat.discard(shot)
        my_turn = not my_turn
    send("-1,-1")


port = int(sys.argv[-1])
server = socket.create_server(("127.0.0.1", port)) if sys.argv[1] == "listen" else None
while True:
    peer = server.accept()[0] if server else socket.create_connection((sys.argv[2], port))
    with peer, peer.makefile("rw", encoding="utf-8") as stream:
        play(stream, server is not None)
