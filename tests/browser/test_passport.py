"""The family's names, and what each game leaves in a passport."""

import json
from itertools import product

import pytest
from playwright.sync_api import expect

import daytrip
from daytrip import registry
from tests.browser.positions import finished
from tests.browser.visitor import PHONE

ZOE = {"player": "human", "name": "Zoë"}
OUT_OF_REACH = """async ([name, played]) => {
  const { stamps } = await import(`./games/${name}/passport.js`);
  const { t } = await import("./text/index.js");
  const earned = JSON.parse(played).flatMap(([edition, events]) =>
    events.flatMap((event) => stamps.earned(event, edition)));
  const all = Object.values(stamps.pages).flat();
  return all.filter((id) => t(`${name}.stamp.${id}`) && !earned.includes(id));
}"""


def add(visitor, name):
    visitor.button("Add a name").click()
    visitor.introduce(name)


def tallies(visitor):
    return visitor.page.locator(".identity .tallies b")


def in_module(visitor, script):
    return visitor.page.evaluate(f"import('./shell/passports.js').then((m) => {script})")


def last_move_to_come(name):
    """`finished(name)` before its last move, and who makes that."""
    steps = finished(name).steps
    last = max(n for n, (seat, _) in enumerate(steps) if seat is not None)
    game = daytrip.new(name, players=2, seed=1, edition="short")
    for seat, move in steps[:last]:
        if seat is not None:
            game.play(seat, move)
    return game, steps[last][0]


def test_names_entered_once_are_picked_in_either_game(visit):
    zoe = visit(size=PHONE).open()
    for name in ("Zoë", "<b>Papi</b>", " zoë "):
        add(zoe, name)
    expect(zoe.page.locator(".cover b")).to_have_text(["Zoë", "<b>Papi</b>"])
    assert zoe.violations() == []
    for game in registry.GAMES:
        zoe.open(f"new/{game}")
        expect(zoe.button("Zoë")).to_have_attribute("aria-pressed", "true")
        zoe.button("<b>Papi</b>").click()
        expect(zoe.page.locator(".seat-name")).to_contain_text(["Zoë", "<b>Papi</b>"])
        zoe.page.keyboard.press("Enter")
        expect(zoe.button("<b>Papi</b>")).to_have_attribute("aria-pressed", "false")


@pytest.mark.parametrize("name", registry.GAMES)
@pytest.mark.long
def test_a_game_counts_once_and_leaves_its_stamps(visit, name):
    game = finished(name)
    [winner] = game.result.winners
    zoe = visit(size=PHONE).open()
    add(zoe, "Zoë")
    zoe.resume(game, *(ZOE if seat == winner else "steady" for seat in (0, 1)))
    zoe.page.reload()
    zoe.page.click(".stamps-button")
    gained = zoe.page.locator(".sheet .stamp span").all_inner_texts()
    souvenirs = {"Bag", "Ears", "Balloons", "Teddy bear", "Lead the parade"}
    assert set(gained) >= (souvenirs if name == "disneyland" else {"Win a photo", "Win a game"})

    zoe.button("Open the passport").click()
    expect(tallies(zoe)).to_have_text(["1", "1", str(len(gained)), "0"])
    expect(zoe.page.locator(".stamp.new span")).to_have_text(gained)
    view = game.view(None).as_dict()
    score = view["sheet"]["lines"][winner]["total"] if name == "goofy" else view["round"]
    expect(zoe.page.locator(".best b")).to_contain_text(f" {score} ")
    assert zoe.violations() == []
    zoe.page.reload()
    expect(zoe.page.locator(".stamp.earned span")).to_have_text(gained)
    expect(zoe.open().page.locator(".saved .progress")).to_have_text("Winner: Zoë")


@pytest.mark.long
def test_a_game_that_ends_while_its_player_is_away_is_entered_all_the_same(visit, server):
    game, mover = last_move_to_come("goofy")
    zoe, granny = visit(size=PHONE), visit(size=PHONE)
    keys = [granny.key, zoe.key] if mover == 0 else [zoe.key, granny.key]
    table_id = server.plant(game, [ZOE, ZOE], *keys)
    zoe.join(table_id).open()
    granny.join(table_id).play_to_the_end()
    expect(tallies(zoe.open("passport/0")).first).to_have_text("1")


def test_what_a_guest_earned_can_be_named_joined_and_deleted(visit):
    zoe = visit(size=PHONE).open()
    tries = "[[1, 9], [3, 12], [2, 7]].map(([stars, score]) => "
    tries += "m.noteLevel('castle.1', { stars, score, lowest: true }))"
    assert in_module(zoe, tries) == [False, False, True]
    add(zoe, "Zoë")
    assert in_module(zoe, "m.levelOf('castle.1')") == {"stars": 3, "best": 7, "lowest": True}

    zoe.start("goofy", "human", "steady", edition="short").open("passport/1")
    zoe.button("Write your name").click()
    zoe.page.get_by_label("Name", exact=True).fill("ZOË")
    zoe.button("OK").click()
    zoe.button("Join them").click()
    expect(tallies(zoe).last).to_have_text("3")
    zoe.join(zoe.table_id)
    assert zoe.call("people", "m.people().map(({ name }) => name)") == ["Zoë"]
    assert zoe.call("seated", "m.travellers(it).map(({ seat }) => seat)", zoe.table_id) == [0]

    zoe.open("passport/0").button("Delete this passport").click()
    expect(zoe.page.locator(".sheet h2")).to_contain_text("Zoë")
    zoe.button("Delete").click()
    expect(zoe.button("Add a name")).to_be_visible()
    expect(zoe.page.locator(".cover")).to_have_count(0)


def test_the_next_picture_is_one_that_nobody_else_wears(visit):
    zoe = visit().open()
    zoe.add_person("Zoë", face=0)
    zoe.add_person("Papa", face=1)
    zoe.open("passport/0").button("Fox: change the picture").click()
    expect(zoe.button("Bear: change the picture")).to_be_visible()


def test_every_stamp_has_a_name_and_can_be_earned_on_a_shipped_board(visit):
    page = visit().open().page
    for name, definition in registry.GAMES.items():
        played = []
        for edition, seed in product(definition.editions, range(40 if name == "goofy" else 2)):
            game = daytrip.new(name, players=4, seed=seed, edition=edition)
            bot = daytrip.bot("random" if name == "goofy" else "gentle", seed=seed)
            while game.waiting:
                game.play(game.waiting[0], bot.choose(game.view(game.waiting[0])))
            events = [each for step in registry.replaying(game.record()) for each in step.events]
            played.append([game.edition.data, events])
        assert page.evaluate(OUT_OF_REACH, [name, json.dumps(played)]) == ["won"]
