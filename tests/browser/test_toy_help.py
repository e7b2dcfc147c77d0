"""The helping hand, and the offer of easier toys."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.visitor import PHONE
from tests.server import positions


@pytest.mark.parametrize("toy", ["castle", "mountain", "galleon", "orbitron"])
@pytest.mark.long
def test_with_the_helping_hand_one_key_plays_any_toy_in_sight_of_the_table(visit, toy):
    player = Player(visit()).sit(positions.at("disneyland", toy))
    page, watcher = player.page, visit().join(player.visitor.table_id).page
    player.visitor.button("Helping hand").press("Enter")
    for shown in page, watcher:
        expect(shown.locator(".toy-stage .toy-glove").first).to_be_visible()
        expect(shown.locator(".toy-heading")).to_contain_text("with the helping hand")
    assert player.visitor.violations() == []
    assert player.outcome is None
    for _ in range(600):
        if player.outcome:
            break
        if page.evaluate("!!document.activeElement.closest('.toy-main')"):
            page.keyboard.press("Enter")
        page.wait_for_timeout(100)
    assert player.outcome not in (None, "lost")
    seats = player.visitor.device.join(player.visitor.table_id).table["seats"]
    assert [seat["help"] for seat in seats] == ["none", "none"]


def after_losing(times):
    """A game in which every toy has been lost, and seat 0 is at another."""
    game, luck, losses = positions.new("disneyland", 2), Random(1), 0
    while True:
        chance = game.chance
        if not chance:
            game.play(game.waiting[0], luck.choice(game.legal(game.waiting[0])))
        elif not chance.toy:
            game.resolve(luck.choice(list(chance.odds)))
        elif chance.seat == 0 and losses == times:
            return game
        else:
            game.resolve("dragon" if chance.toy == "castle" else "rubble")
            losses += chance.seat == 0


def test_easier_toys_are_offered_after_two_losses_in_a_row(visit):
    expect(Player(visit()).sit(after_losing(1)).page.locator(".toy-offer")).to_have_count(0)
    player = Player(visit(size=PHONE)).sit(after_losing(2))
    expect(player.page.locator(".toy-offer")).to_be_visible()
    assert player.visitor.violations() == []
    player.visitor.button("Yes, easier!").click()
    player.until(lambda: player.scene["easy"])
    expect(player.page.locator(".toy-offer")).to_have_count(0)
    seats = player.visitor.device.join(player.visitor.table_id).table["seats"]
    assert [seat["help"] for seat in seats] == ["easy", "none"]
