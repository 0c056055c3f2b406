"""Has a mistake: its grid is 9 by 9, so it crashes on a shot at the last row or column."""

import itertools
import socket
import sys


def play(stream, listens):
    grid = [[0] * 9 for _ in range(9)]
    for x, y in [(4, 3), (4, 4), (4, 5), (4, 6), (1, 1), (2, 1)]:
        grid[y][x] = 1
    if listens:
        stream.readline()
    stream.write("Emil\n")
    stream.flush()
    if not listens:
        stream.readline()
    hits, targets = set(), itertools.product(range(10), repeat=2)
    for my_turn in itertools.cycle([not listens, listens]):
        if my_turn:
            stream.write("{},{}\n".format(*next(targets)) if len(hits) < 6 else "-1,-1\n")
            stream.flush()
        if len(hits) == 6 or (line := stream.readline().strip()) in ("", "-1,-1"):
            return
        if not my_turn:
            x, y = map(int, line.split(","))
            stream.write(f"{grid[y][x]}\n")
            hits |= {(x, y)} if grid[y][x] else set()


port = int(sys.argv[-1])
server = socket.create_server(("127.0.0.1", port)) if sys.argv[1] == "listen" else None
while True:
    peer = server.accept()[0] if server else socket.create_connection((sys.argv[2], port))
    with peer, peer.makefile("rw", encoding="utf-8") as stream:
        play(stream, server is not None)
