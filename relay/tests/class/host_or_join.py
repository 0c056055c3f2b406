import sys

from player import Player

sys.argv[1] = {"h": "listen", "j": "connect"}[input("Host or join? ")]
Player().run()
