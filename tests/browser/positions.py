"""Short games to watch again, and ways to see which cards a page holds."""

from functools import cache

import daytrip

FACES = """() => [...document.querySelectorAll("[data-card]")].map((card) => card.dataset.card)"""
# Gathers in `faces` every card that is ever put in the page, however briefly.
WATCH_FACES = f"""() => {{
  window.faces = new Set();
  const note = () => ({FACES})().forEach((face) => faces.add(face));
  new MutationObserver(note).observe(document.body, {{ subtree: true, childList: true }});
}}"""


def hand(game, seat):
    return {move.removeprefix("play ") for move in game.legal(seat)}


@cache
def finished(name):
    game = daytrip.new(name, players=2, seed=1, edition="short")
    bot = daytrip.bot("steady", seed=1)
    while game.waiting:
        seat = game.waiting[0]
        game.play(seat, bot.choose(game.view(seat)))
    return game
