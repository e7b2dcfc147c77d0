"""Games played and printed, to compare one backend with another. It imports only Daytrip."""

import hashlib
import json
import sys

import daytrip
from daytrip import registry
from daytrip.bots import coach

QUICK = ("steady", "gentle", "random")


def transcript(editions, seeds, *, search):
    """A game between bots for each edition's data and seed. `search` adds all that is slow."""
    levels, games = ("expert", *QUICK) if search else QUICK, []
    for edition in map(registry.edition_from, editions):
        for seed in seeds:
            players, shown = 2 + seed % 3, hashlib.sha256()
            game = daytrip.new(edition.definition.name, players, seed, edition)
            bots = [
                daytrip.bot(levels[(seed + seat) % len(levels)], seed + seat, effort=0.01)
                for seat in range(players)
            ]
            for moves in range(150):
                if not game.waiting:
                    break
                view = game.view(game.waiting[-1])
                shown.update(json.dumps([view.as_dict(), view.imagine(seed).reveal()]).encode())
                if search and moves == 10:
                    games.append([coach.hint(view, seed), coach.winning_chances(game)])
                game.play(view.seat, bots[view.seat].choose(view))
            chances = [each.chance for each in registry.replaying(game.record())]
            games.append([game.steps, game.result, chances, shown.hexdigest()])
    return json.dumps(games)


if __name__ == "__main__":
    print(transcript(**json.load(sys.stdin)))
