"""Correct: a thread for each client, and one record for them all."""

import random
import socketserver
import sys
import threading

TRIES = 8


class Game(socketserver.StreamRequestHandler):
    record = None
    lock = threading.Lock()

    def handle(self):
        self.begin()
        for line in self.rfile:
            words = line.decode(errors="replace").upper().split()
            if words == ["QUIT"]:
                return
            if words == ["NEW"]:
                self.begin()
            elif words[:1] != ["NAME"]:
                self.take("".join(words).replace(",", ""))

    def begin(self):
        self.secret, self.guesses, self.is_over = self.draw(), 0, False
        self.send("READY 4 6 8")

    def draw(self):
        return "".join(random.choices("123456", k=4))

    def take(self, guess):
        if self.is_over:
            return self.send("ERROR The game is over. Send NEW.")
        if len(guess) != 4 or not set(guess) <= set("123456"):
            return self.send("ERROR A guess is four digits from 1 to 6.")
        self.guesses += 1
        self.send("{} {}".format(*self.score(guess)))
        self.judge(guess)

    def score(self, guess):
        black = sum(a == b for a, b in zip(self.secret, guess))
        common = sum(min(self.secret.count(c), guess.count(c)) for c in set(guess))
        return black, common - black

    def judge(self, guess):
        if guess == self.secret:
            self.is_over = True
            self.send(f"WON {self.guesses}")
            self.tell_record()
        elif self.guesses == TRIES:
            self.is_over = True
            self.send(f"LOST {self.secret}")

    def tell_record(self):
        with Game.lock:
            if Game.record is None or self.guesses < Game.record:
                self.send(f"RECORD {self.guesses} {Game.record or ''}".strip())
                Game.record = self.guesses

    def send(self, line):
        self.wfile.write(f"{line}\n".encode())


def serve(game, kind=socketserver.ThreadingTCPServer):
    kind(("", int(sys.argv[1])), game).serve_forever()


if __name__ == "__main__":
    serve(Game)
