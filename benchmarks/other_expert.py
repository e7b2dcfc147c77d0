"""The expert of whichever Daytrip runs this, answering `versus_release.py` a line at a time.

It keeps its own copy of each game, which one seed deals alike in every release.
"""

import json
import sys
from time import process_time

import daytrip

for line in sys.stdin:
    match json.loads(line):
        case ["new", players, seed, edition]:
            game = daytrip.new("goofy", players, seed, edition)
            experts = [daytrip.bot("expert", 4 * seed + seat) for seat in range(players)]
        case ["play", seat, move]:
            game.play(seat, move)
        case ["choose", seat]:
            view, began = game.view(seat), process_time()
            move = experts[seat].choose(view)
            print(json.dumps([move, process_time() - began]), flush=True)
