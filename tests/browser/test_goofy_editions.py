"""Any valid edition is drawn from its data alone."""

import re
from copy import deepcopy
from itertools import combinations, pairwise
from math import dist
from pathlib import Path
from typing import get_args
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

import daytrip
from daytrip import registry
from daytrip.games.goofy.edition.form import Landmark
from tests.browser.visitor import PHONE

MARKUP = "<img src=x onerror=alert(1)> Zoë"
BOXES = """(selector) => [...document.querySelectorAll(selector)]
  .map((element) => element.getBoundingClientRect().toJSON())"""


def edition(spaces, roads, size, **others):
    data = deepcopy(registry.GAMES["goofy"].edition("short").data)
    spaces[0]["kind"], spaces[-1]["kind"] = "start", "concert"
    tokens = ["joker", "car"] * sum(space["kind"] == "bonus" for space in spaces)
    return (
        data | {"map": {"size": size, "spaces": spaces, "roads": roads}, "tokens": tokens} | others
    )


def four_in_a_line():
    """No Bonus space, pin or outline, and a die with a blank face and a crowded one."""
    names = ["Here", MARKUP, "There", "Gig"]
    spaces = [{"name": name, "kind": "die", "at": [5, 10 + i]} for i, name in enumerate(names)]
    die = [[], ["goofy", "goofy", "powerline", "goofy"]]
    return edition(spaces, [names], [100, 100], die=die, powerline=1)


def ninety_six_in_a_heap():
    """The most spaces, squeezed into one corner of a large drawing but for the concert."""
    spaces = [{"name": f"Stop {i}", "kind": "die", "at": [i % 12, i // 12]} for i in range(96)]
    for i, space in enumerate(spaces[1:-1]):
        if i % 16 == 0:
            space["kind"] = "bonus"
        elif i % 2:
            space |= {"kind": "pin", "colour": ("blue", "pink", "orange", "green")[i // 2 % 4]}
        space["landmark"] = get_args(Landmark)[i % 31]
    spaces[-1]["at"] = [900, 500]
    names = [space["name"] for space in spaces]
    rows = [names[i : i + 12] for i in range(0, 96, 12)]
    links = [[upper[i], lower[i]] for upper, lower in pairwise(rows) for i in (0, 5, 11)]
    return edition(spaces, rows + links, [1000, 600], powerline=60, seats=[99, 50, 10, 1])


def test_every_landmark_that_an_edition_may_name_has_a_picture():
    sheet = ElementTree.parse(Path(daytrip.__file__).parent / "web/games/goofy/art/landmarks.svg")
    assert sorted(symbol.get("id") for symbol in sheet.getroot()) == sorted(get_args(Landmark))


@pytest.mark.parametrize("odd", [four_in_a_line, ninety_six_in_a_heap])
@pytest.mark.long
def test_an_odd_edition_has_every_space_apart_and_in_sight_and_can_be_played(visit, odd):
    data = odd()
    visitor = visit(size=PHONE, touch=True).start("goofy", "human", "steady", edition=data)
    page = visitor.page
    visitor.wait_to_be_asked()
    (frame,), boxes = page.evaluate(BOXES, ".camera"), page.evaluate(BOXES, ".g-space")
    assert len(boxes) == len(data["map"]["spaces"])
    for box in boxes:
        assert frame["left"] <= box["left"] < box["right"] <= frame["right"]
        assert frame["top"] <= box["top"] < box["bottom"] <= frame["bottom"]
    centres = [(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in boxes]
    smallest = min(box["width"] for box in boxes)
    assert all(dist(*pair) > smallest for pair in combinations(centres, 2))
    second = page.locator('.g-space[data-space="1"]').get_attribute("aria-label")
    assert second.startswith(data["map"]["spaces"][1]["name"])

    visitor.play_to_the_end()
    expect(page.locator(".g-verdict")).to_be_visible()
    expect(page.locator("#screen img")).to_have_count(0)


def test_shipped_places_are_in_french_clear_of_the_stage_and_an_owners_stay_as_typed(visit):
    visitor = visit(locale="fr-FR").start("goofy", "human", "human", edition="short")
    page = visitor.page
    woods = page.locator('.g-space[data-space="3"]')
    expect(woods).to_have_attribute("aria-label", re.compile("La Forêt"))
    stage, label = (page.evaluate(BOXES, it)[-1] for it in (".g-space", ".g-names text"))
    across = min(stage["right"], label["right"]) - max(stage["left"], label["left"])
    down = min(stage["bottom"], label["bottom"]) - max(stage["top"], label["top"])
    assert min(across, down) < 4

    own = registry.GAMES["goofy"].edition("short").data | {"name": "Our board"}
    visitor.start("goofy", "human", "human", edition=own)
    expect(woods).to_have_attribute("aria-label", re.compile("Woods"))
