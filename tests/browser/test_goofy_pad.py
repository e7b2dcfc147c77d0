"""The score pad for the cardboard game."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PHONE


@pytest.fixture
def pad(visit):
    return visit(size=PHONE, touch=True).open("screen/goofy/pad")


def enter(pad, player, **counts):
    pad.page.tap(f"#g-tab-{player}")
    for line, count in counts.items():
        pad.page.fill(f"#g-{line}", str(count))


def totals(pad):
    return pad.page.locator('[data-line="total"] td b')


def test_cards_tokens_and_seats_are_added_up_and_survive_a_reload(pad):
    pad.page.fill("#g-name", "<b>Zoë</b>")
    for name in ["Cactus: one more"] * 3 + ["Cactus: one fewer", "Camera token: one more"]:
        pad.button(name).tap()
    enter(pad, 0, camera=3, seat=5)
    enter(pad, 1, car=4, microphone=1)
    expect(totals(pad)).to_have_text(["19", "11"])
    assert pad.violations() == []

    pad.page.reload()
    expect(pad.page.locator(".g-pad-verdict")).to_have_text("<b>Zoë</b> wins with 19 points!")


def test_a_corrected_name_leaves_no_passport_under_the_slip(pad):
    def name(player, *spellings):
        pad.page.tap(f"#g-tab-{player}")
        for spelling in spellings:
            pad.page.fill("#g-name", spelling)
            pad.page.keyboard.press("Enter")

    name(0, "Zoe", "Zoë")
    name(1, "Mum")
    pad.page.reload()
    name(1, "Dad")
    pad.open("")
    expect(pad.page.locator(".cover b")).to_have_text(["Zoë", "Mum", "Dad"])


def test_each_tie_is_explained(pad):
    pad.button("Add a player").tap()
    enter(pad, 0, camera=2, cactus=1, microphone=1)
    enter(pad, 1, camera=2, microphone=1, seat=5)
    enter(pad, 2, microphone=2, rod=2)
    expect(totals(pad)).to_have_text(["8", "7", "8"])
    ties = pad.page.locator(".g-tie")
    by_cactus = "Player 1 has more Cactus cards, and wins the tie."
    expect(ties).to_have_text(
        [
            f"Player 1 and Player 2 tie for the most Cameras. {by_cactus}",
            f"Player 1 and Player 2 tie for second in Microphones. {by_cactus}",
            f"Player 1 and Player 3 tie on points. {by_cactus}",
        ]
    )
    enter(pad, 0, cactus=0)
    expect(ties.first).to_contain_text("Player 2 has the best seat, and wins the tie.")
    # The best seat of all does not count once its holder has lost on Cactus cards.
    enter(pad, 0, cactus=1)
    enter(pad, 1, cactus=1)
    enter(pad, 2, camera=2, seat=9)
    expect(ties.first).to_contain_text("Of those with the most Cactus cards, Player 2 has the best")
    enter(pad, 2, camera=0)
    enter(pad, 1, seat=0)
    expect(ties.first).to_contain_text("leave Player 1 and Player 2 level, so they share it.")


def test_nothing_typed_is_lost_while_the_server_is_out_of_reach(pad):
    pad.context.set_offline(True)
    enter(pad, 0, rod=99)
    expect(pad.button("Try again")).to_be_visible()
    pad.context.set_offline(False)
    pad.button("Try again").tap()
    expect(pad.page.locator("#g-rod")).to_have_value("99")
    expect(totals(pad)).to_have_text(["147", "0"])
    doubt = pad.page.locator(".g-pad-verdict")
    expect(doubt).to_have_text("That is 99 cards, and the box has 50. Count them again.")
    expect(pad.page.locator(".g-pad-note:visible")).to_have_text(doubt.inner_text())


def test_only_whole_numbers_count_and_tokens_of_a_kind_add_up(pad):
    page = pad.page
    page.set_viewport_size({"width": 320, "height": 640})
    assert page.locator("#g-microphone").bounding_box()["width"] >= 44
    for typed in ("1.5", "-3", "1000"):
        page.fill("#g-rod", "")
        page.locator("#g-rod").press_sequentially(typed)
        expect(page.locator("#g-rod")).to_have_value(typed)
        expect(page.locator(".g-pad-verdict")).to_contain_text("Fishing rod: type a whole number")
        expect(totals(pad)).to_have_count(0)
    enter(pad, 0, rod=" 2", seat=6)
    enter(pad, 1, seat=6)
    expect(page.locator(".g-pad-verdict")).to_contain_text("Two players have the seat worth 6.")
    enter(pad, 1, seat=0)
    enter(pad, 0, seat=0)
    for change, total in (("more", "7"), ("more", "11"), ("fewer", "7")):
        pad.button(f"Fishing rod token: one {change}").tap()
        expect(totals(pad)).to_have_text([total, "0"])


def test_old_totals_are_not_shown_while_the_server_is_slow(pad):
    enter(pad, 0, cactus=1)
    expect(totals(pad)).to_have_text(["1", "0"])
    held = []
    pad.page.route("**/score", lambda route: held.append(route))
    enter(pad, 1, cactus=5)
    expect(pad.page.locator(".g-pad-verdict")).to_have_text("Adding up…")
    expect(pad.page.locator(".g-tab b")).to_have_text(["…", "…"])
    held[-1].continue_()
    expect(totals(pad)).to_have_text(["1", "5"])


def test_a_pad_of_version_1_0_opens_outlives_its_tab_and_is_not_lost_to_a_double_tap(visit):
    counts = {"cactus": 3, "camera": 0, "microphone": 0, "rod": 0, "car": 0, "seat": 0}
    kept = [{"name": name, "counts": counts, "tokens": ["cactus"]} for name in "ABCD"]
    pad = visit(size=PHONE, touch=True)
    pad.page.add_init_script(f"sessionStorage['daytrip.goofy.pad'] = JSON.stringify({kept})")
    expect(totals(pad.open("screen/goofy/pad"))).to_have_text(["9"] * 4)
    pad.page.close()
    pad.page = pad.context.new_page()
    pad.open("screen/goofy/pad")

    question = pad.page.get_by_role("dialog")
    pad.double_tap(pad.button("Remove this player"), question.wait_for)
    expect(question).to_contain_text(re.compile("Remove .?A.? and their score"))
    expect(totals(pad)).to_have_count(4)
    pad.button("Remove").tap()
    expect(pad.page.locator(".g-tab span")).to_have_text(list("BCD"))
