"""The family's names, and what each game leaves in a passport."""

from itertools import product

import pytest
from playwright.sync_api import expect

import daytrip
from daytrip import registry
from tests.browser.positions import finished
from tests.browser.visitor import PHONE
from tests.server.test_keepsakes import keepsakes_of, played

ZOE = {"player": "human", "name": "Zoë"}
UNWORDED = """async ([name, stamped, feats]) => {
  const { stamps } = await import(`./games/${name}/passport.js`);
  const { hasText, loadText } = await import("./text/index.js");
  await loadText(`${name}-medals`);
  const all = Object.values(stamps.pages).flat();
  return [
    ...all.filter((id) => !hasText(`${name}.stamp.${id}`) || !stamped.includes(id)),
    ...feats.filter(([feat, how]) =>
      !stamps.medal(feat) || !hasText(`${name}-medals.${feat}.${how}`)),
  ];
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
    zoe.button("Show the medals").click()
    zoe.page.wait_for_selector(".next-hat")
    gained = zoe.page.locator(".ceremony .stamp span").all_inner_texts()
    souvenirs = {"Bag", "Ears", "Balloons", "Teddy bear", "Lead the parade"}
    assert set(gained) >= (souvenirs if name == "disneyland" else {"Win a photo", "Win a game"})

    zoe.button("Passport").click()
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


def test_every_stamp_can_be_earned_on_a_shipped_board_and_every_medal_has_words(visit):
    page = visit().open().page
    for name, definition in registry.GAMES.items():
        stamps, feats = set(), set()
        for edition, seed in product(definition.editions, range(40 if name == "goofy" else 3)):
            game = played(name, 4, seed, edition, "random" if name == "goofy" else "gentle")
            for keepsake in keepsakes_of(game):
                stamps |= {*keepsake.stamps}
                feats.add((keepsake.medal.feat, "most" if keepsake.medal.most else "did"))
        assert page.evaluate(UNWORDED, [name, [*stamps], [*feats]]) == []


@pytest.mark.long
def test_a_hat_is_given_once_and_worn_on_other_devices_and_a_result_is_not_played_again(
    visit, server
):
    zoe, granny = visit(size=PHONE, speed=1), visit()
    person = zoe.open().add_person("Zoë", face=0)
    seats = [ZOE | {"face": 0}, {"player": "human", "name": "Granny", "face": 2}]
    table_id = server.plant(finished("goofy"), seats, zoe.key, granny.key)
    zoe.open(f"table/{table_id}").page.wait_for_selector(".g-concert")
    zoe.button("Skip").click()
    expect(zoe.page.locator(".podium .medal:visible")).to_have_count(2)
    expect(zoe.page.locator(".gift")).to_have_text("A new hat: Star cap!")
    zoe.wait_to_be_asked()
    assert zoe.violations() == []

    zoe.page.add_init_script("Element.prototype.animate = () => reportError('It moved.')")
    zoe.page.reload()
    zoe.button("Show the medals").click()
    expect(zoe.page.locator(".open-passports .stamp").first).to_be_visible()
    expect(zoe.page.locator(".gift")).to_be_empty()

    granny.join(table_id).button("Play again").click()
    expect(granny.page.locator(".ceremony")).to_have_count(0)
    expect(granny.page.locator('.board [data-face="0"] [data-hat="star"]').first).to_be_visible()
    zoe.call("settings", "m.changeSettings({ speed: 0 })")
    zoe.call("people", "m.changePerson(it, { hat: 'none' })", person)
    zoe.button("Join the new game").click()
    zoe.page.wait_for_selector('.bar[data-state="asking"]')
    zoe.move()
    expect(granny.page.locator('.g-map [data-face="0"] [data-hat]')).to_have_count(0)


def test_what_was_collected_before_there_were_hats_earns_them(visit):
    zoe = visit(size=PHONE).open()
    trip = {"game": "goofy", "edition": "E", "seat": 0, "outcome": {"won": False, "score": 1}}
    kept = {"trips": dict.fromkeys("abcdefgh", trip), "stamps": {"goofy.photo": "a"}}
    levels = {f"galleon.{level}": {"stars": 3, "best": None} for level in (1, 2)}
    zoe.store(f"passport.{zoe.add_person('Zoë')}", kept | {"levels": levels})
    zoe.open("passport/0")
    expect(zoe.page.locator(".next-hat")).to_contain_text("Next: Whirly cap. Finish 8 more games")
    expect(zoe.page.locator(".photo [data-hat]")).to_have_attribute("data-hat", "driver")
    expect(zoe.button("Royal cap")).to_be_disabled()
    zoe.button("Star cap").click()
    assert zoe.violations() == []
    expect(zoe.open().page.locator(".cover [data-hat]")).to_have_attribute("data-hat", "star")


def test_medals_that_cannot_be_fetched_come_later_and_a_bot_s_game_earns_nothing(visit, server):
    zoe = visit().open()
    zoe.add_person("Zoë")
    game = finished("disneyland")
    (winner,) = game.result.winners
    table_id = server.plant(game, [ZOE if n == winner else "steady" for n in (0, 1)], zoe.key)
    with server.database() as database, database:
        seat = f"$.seats[{winner}]"
        lent = f"json_set(seating, '{seat}.stand_in', json('true'), '{seat}.lent_at', 0)"
        database.execute(f"UPDATE tables SET seating = {lent} WHERE id = ?", [table_id])
    zoe.page.route("**/keepsakes", lambda route: route.abort(), times=1)
    expect(zoe.join(table_id).page.locator(".notice")).to_be_visible()
    zoe.button("Close").click()
    zoe.button("Show the medals").click()
    expect(zoe.page.locator(".open-passports")).to_contain_text("A bot played most of this game")
    zoe.page.keyboard.press("Escape")
    expect(zoe.page.locator(".ceremony")).to_be_hidden()
    expect(zoe.button("Show the medals")).to_be_focused()
    zoe.page.keyboard.press("Enter")
    zoe.button("Passport").click()
    expect(zoe.page.locator(".next-hat")).to_contain_text("Next: Star cap.")
    expect(tallies(zoe)).to_have_text(["0"] * 4)
    expect(zoe.open().page.locator(".progress")).to_have_text("Winner: the bot that played for Zoë")


def test_an_unfinished_game_keeps_its_stamps_when_it_is_deleted(visit):
    game, mover = last_move_to_come("goofy")
    zoe = visit().open()
    zoe.add_person("Zoë")
    zoe.resume(game, *(ZOE if seat == mover else "steady" for seat in (0, 1)))
    zoe.open().button("Delete").click()
    zoe.page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(zoe.page.locator(".saved")).to_have_count(0)
    zoe.open("passport/0")
    expect(zoe.page.locator(".stamp.new span").first).to_have_text("Win a photo")
    expect(tallies(zoe).first).to_have_text("0")


def test_stars_earn_a_hat_in_the_toy_box(visit):
    zoe = visit(size=PHONE).open()
    zoe.add_person("Zoë")
    zoe.open("practice/disneyland").page.evaluate("""async () => {
      const { note } = await import("./games/disneyland/toy-box/records.js");
      for (const level of [1, 2]) note("galleon", level, { kept: 3, score: null, lowest: false });
    }""")
    expect(zoe.page.locator(".notice")).to_have_text("A new hat: Star cap!")
    expect(zoe.page.locator('.notice [data-hat="star"]')).to_be_visible()
