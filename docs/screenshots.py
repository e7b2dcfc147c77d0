"""Make the README's two screenshots in docs/images, from seeded games part of the way through."""

import sys
from pathlib import Path

import daytrip

sys.path.append(str(Path(__file__).parents[1]))

from tests.browser.served import served
from tests.browser.visitor import Visitor

IMAGES = Path(__file__).parent / "images"
# For each game, the round to stop in, and what the first seat is being asked.
MOMENTS = {"goofy": (5, "play_card"), "disneyland": (9, "travel")}


def game_at(name, round_, prompt):
    game, bot = daytrip.new(name, players=4, seed=5), daytrip.bot("steady", seed=3)
    while True:
        seat = game.waiting[0]
        view = game.view(seat).as_dict()
        if seat == 0 and view["round"] >= round_ and view["prompt"] == prompt:
            return game
        game.play(seat, bot.choose(game.view(seat)))


def main():
    IMAGES.mkdir(exist_ok=True)
    with served() as (browser, server):
        for name, moment in MOMENTS.items():
            seats = [{"player": "human", "name": "Zoë"}, "gentle", "steady", "expert"]
            visitor = Visitor(browser, server, size=(1280, 800))
            visitor.resume(game_at(name, *moment), *seats).wait_to_be_asked()
            visitor.page.wait_for_load_state("networkidle")
            path = IMAGES / f"{name}.png"
            visitor.page.screenshot(path=path, animations="disabled")
            print(path)


if __name__ == "__main__":
    main()
