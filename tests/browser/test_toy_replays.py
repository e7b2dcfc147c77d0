"""Tries at the toys, shown again from their recordings."""

import json
from itertools import product
from random import Random

import msgspec
import pytest

from daytrip.games.disneyland.toys import TOYS
from tests.browser.test_replay import open_record
from tests.release.test_frozen_files import FORMAT_1


@pytest.mark.parametrize("damage", [{}, {"scene": {"ship": "none"}}])
def test_a_stored_try_is_shown_to_its_outcome_even_if_it_cannot_be_drawn(visit, damage):
    attempt = TOYS["galleon"].start(Random(1))
    attempt.play_out()
    recording = msgspec.to_builtins(attempt.recording()) | damage
    page = visit(speed=8).open("practice/disneyland").page
    page.wait_for_selector(".toy-shelf")
    shown = page.evaluate(
        """async (played) => {
          const { showToy } = await import("./games/disneyland/toys/recorded.js");
          const showing = showToy(document.querySelector(".stage"), played);
          const sheet = document.querySelector(".toy");
          await showing;
          const chests = sheet.querySelectorAll("svg:nth-child(2) > :not([display]) .toy-weight");
          return [chests.length, sheet.querySelector(".toy-result").dataset.cause];
        }""",
        {"name": "galleon", "recording": recording, "outcome": attempt.outcome, "mine": False},
    )
    cause = attempt.outcome if damage else attempt.scene().ending.cause
    assert shown == [0 if damage else len(attempt.scene().frame[2:]) // 3, cause]


def test_the_first_releases_recordings_and_every_level_are_drawn(visit):
    record = json.loads((FORMAT_1 / "disneyland-toys.json").read_bytes())
    recordings = [TOYS[old["toy"]].read_recording(old) for old in record["toys"].values()]
    for name, level in product(("galleon", "orbitron"), range(1, 7)):
        attempt = TOYS[name].start(Random(1), level=level)
        attempt.act({"do": "give_up"})
        recordings.append(attempt.recording())
    page = visit(speed=40).open("practice/disneyland").page
    page.wait_for_selector(".toy-cover")
    shown = page.evaluate(
        """async (recordings) => {
          const { showToy } = await import("./games/disneyland/toys/recorded.js");
          const shown = [];
          for (const { toy: name, outcome, ...recording } of recordings) {
            const result = { name, outcome, recording, highlight: true, mine: false };
            const showing = showToy(document.querySelector(".stage"), result);
            const sheet = document.querySelector(".toy");
            await showing;
            const missing = [];
            for (const use of sheet.querySelectorAll("use")) {
              const [file, id] = use.href.baseVal.split("#");
              window[file] ??= await (await fetch(file)).text();
              if (!window[file].includes(`id="${id}"`)) missing.push(id);
            }
            const drawn = !sheet.querySelector(".toy-cover");
            shown.push([drawn, missing, sheet.querySelector(".toy-result").dataset.cause]);
          }
          return shown;
        }""",
        msgspec.to_builtins(recordings),
    )
    assert shown == [[True, [], recording.scene.ending.cause] for recording in recordings]


@pytest.mark.long
def test_a_record_of_the_first_release_replays_with_its_toys_shown(visit):
    record = (FORMAT_1 / "disneyland-toys.json").read_bytes()
    visitor = visit(speed=40).open()
    visitor.page.evaluate(
        """() => {
          window.shown = [];
          new MutationObserver((changes) => {
            for (const node of changes.flatMap(({ removedNodes }) => [...removedNodes]))
              if (node.matches?.(".toy:has(.toy-stage use):not(:has(.toy-cover))"))
                shown.push(node.dataset.toy);
          }).observe(document.body, { childList: true, subtree: true });
        }"""
    )
    open_record(visitor, record)
    visitor.page.locator(".transport").get_by_role("button", name="Play").click()
    toys = [stored["toy"] for stored in json.loads(record)["toys"].values()]
    visitor.page.wait_for_function("(count) => shown.length >= count", arg=len(toys))
    assert visitor.page.evaluate("shown") == toys
