"""Files written by a release, which every later version must open. Never regenerate them."""

import json
import tomllib
from pathlib import Path

import pytest

import daytrip
from daytrip import registry
from daytrip.tables.replays import replay_of

FORMAT_1 = Path(__file__).parent / "format-1"


@pytest.mark.parametrize(
    ("file", "result", "steps", "toys"),
    [
        ("goofy-powerline.json", ((1,), (61, 63), "powerline"), 155, 0),
        ("goofy-deck.json", ((0,), (45, 25, 32, 25), "deck"), 202, 0),
        ("disneyland-parade.json", ((0,), (4, 3), "parade"), 67, 13),
        ("disneyland-toys.json", ((0,), (4, 2), "parade"), 64, 12),
    ],
)
def test_a_record_replays_whole_to_its_ending(file, result, steps, toys):
    game = daytrip.load(FORMAT_1 / file)
    assert (game.result, len(game.steps)) == (result, steps)
    frames = json.loads(replay_of((FORMAT_1 / file).read_bytes()))["frames"]
    assert sum(bool(toy["recording"]) for frame in frames for toy in frame["toys"]) == toys
    assert frames[-1]["view"]["result"]["ending"] == result[2]


@pytest.mark.parametrize("name", registry.GAMES)
def test_an_edition_opens_whole_and_is_played_to_its_end(name):
    file = FORMAT_1 / f"{name}.toml"
    game, bot = daytrip.new(name, seed=1, edition=file), daytrip.bot("steady", seed=1)
    written = tomllib.loads(file.read_text(encoding="utf-8"))
    if "labyrinth" in written:
        written["labyrinth"]["maze"] = written["labyrinth"]["maze"].strip()
    assert game.edition.data == written
    while game.waiting:
        game.play(game.waiting[0], bot.choose(game.view(game.waiting[0])))
    assert game.result.winners
