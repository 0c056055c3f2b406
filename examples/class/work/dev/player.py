"""Correct, and interactive: it asks for its name, its port, its ships and each shot."""

import socket
import sys


def place(length):
    x, y, way = input(f"Ship of {length} (x y across|down): ").split()
    dx, dy = (1, 0) if way == "across" else (0, 1)
    return {f"{int(x) + i * dx},{int(y) + i * dy}" for i in range(length)}


def play(stream, listens, ships):
    def send(message):
        print(message, file=stream, flush=True)

    if not listens:
        send(name)
    print("Playing", stream.readline().strip())
    if listens:
        send(name)
    afloat, my_turn = set(ships), not listens
    while afloat:
        if my_turn:
            send(",".join(input("Fire at (x y): ").split()))
            print("Hit!" if stream.readline().strip() == "1" else "Miss.")
        else:
            shot = stream.readline().strip()
            if shot in ("", "-1,-1"):
                return "You win."
            send(int(shot in ships))
            afloat.discard(shot)
        my_turn = not my_turn
    send("-1,-1")
    return "You lose."


name = input("Your name: ")
address = ("127.0.0.1", int(input("Port: ")))
server = socket.create_server(address) if sys.argv[1] == "listen" else None
while True:
    fleet = place(4) | place(2)
    peer = server.accept()[0] if server else socket.create_connection(address)
    with peer, peer.makefile("rw", encoding="utf-8") as stream:
        print(play(stream, server is not None, fleet))
    if input("Again? (y/n) ") != "y":
        break
