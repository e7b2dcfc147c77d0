"""The score pad for the cardboard game."""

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
    for name in ["Cactus: one more"] * 3 + ["Cactus: one fewer", "Camera token"]:
        pad.button(name).tap()
    enter(pad, 0, camera=3, seat=5)
    enter(pad, 1, car=4, microphone=1)
    expect(totals(pad)).to_have_text(["19", "11"])
    assert pad.violations() == []

    pad.page.reload()
    expect(pad.page.locator(".g-pad-verdict")).to_have_text("<b>Zoë</b> wins with 19 points!")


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
    enter(pad, 0, rod=1000, car=-3)
    expect(pad.button("Try again")).to_be_visible()
    pad.context.set_offline(False)
    pad.button("Try again").tap()
    expect(pad.page.locator("#g-rod")).to_have_value("99")
    expect(totals(pad)).to_have_text(["147", "0"])
