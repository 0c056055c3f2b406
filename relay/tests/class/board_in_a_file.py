import json
import pathlib
import sys

from player import Player


class OnDisk(Player):
    def place(self):
        pathlib.Path("board.json").write_text(json.dumps(sorted(super().place())))
        return {tuple(cell) for cell in json.loads(pathlib.Path("board.json").read_text())}


sys.argv += ["localhost", "15050"]
OnDisk().run()
