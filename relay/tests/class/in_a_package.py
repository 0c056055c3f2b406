from .player import Player

print("┌─ Battleship ─┐")
Player().run()
