"""Playing A Goofy Movie Game on the page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP, PHONE, TABLET, TABLET_WIDE
from tests.server.positions import at

PHONE_WIDE, SMALL_PHONE = PHONE[::-1], (360, 640)

# Each control or target that is smaller than a finger, off the screen, or under something else.
UNTOUCHABLE = """() => [...document.querySelectorAll(".g-board :is(button, .target)")]
  .filter((element) => {
    const { x, y, width, height, right, bottom } = element.getBoundingClientRect();
    return element.checkVisibility() && !(
      Math.min(width, height) >= 43.9 && x >= 0 && y >= 0 &&
      right <= innerWidth && bottom <= innerHeight &&
      element.contains(document.elementFromPoint(x + width / 2, y + height / 2)));
  })
  .map(({ ariaLabel }) => ariaLabel)"""

RINGS_APART = """() => [...document.querySelectorAll(".ring-edge")]
  .map((edge) => edge.getBoundingClientRect())
  .every((a, i, all) => all.slice(0, i).every((b) => Math.hypot(a.x - b.x, a.y - b.y) > a.width))"""

ILLEGIBLE = """() => [...document.querySelectorAll(".g-sheet :is(span, small, b, td)")]
  .filter((it) => parseFloat(getComputedStyle(it).fontSize) < 12
    || (it.matches("thead span") && it.scrollWidth > it.clientWidth))
  .map((it) => it.textContent)"""

# Notes every value that an attribute has anywhere in the page, however briefly.
WATCH = """(attribute) => {
  window.noted = [];
  const note = (root) => {
    for (const element of [root, ...root.querySelectorAll?.(`[${attribute}]`) ?? []]) {
      if (element.hasAttribute?.(attribute)) noted.push(element.getAttribute(attribute));
    }
  };
  note(document.body);
  new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes) {
      if (type === "attributes") note(target);
      addedNodes.forEach(note);
    }
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: [attribute] });
}"""


def ask(visitor, prompt, players=2):
    """Seat the visitor at a prompt, against bots. Gives the view that they answer."""
    game = at("goofy", prompt, players)
    seat = game.waiting[0]
    visitor.resume(game, *("human" if each == seat else "steady" for each in range(players)))
    visitor.wait_to_be_asked()
    return game.view(seat).as_dict()


def faces(cards):
    return {f"{card['number']} {card['colour']}" for card in cards}


@pytest.mark.parametrize("size", [PHONE, PHONE_WIDE])
@pytest.mark.long
def test_a_whole_game_by_taps_keeps_every_target_in_reach_and_ends_in_the_score(visit, size):
    visitor = visit(size=size, touch=True).start("goofy", "human", *["steady"] * 3)
    page = visitor.page
    visitor.wait_to_be_asked()
    while not page.query_selector('.bar[data-state="over"]'):
        assert page.evaluate(UNTOUCHABLE) == []
        assert page.evaluate(RINGS_APART)
        visitor.press()
        visitor.wait_to_be_asked()

    result = page.request.get(f"/api/tables/{visitor.table_id}").json()["result"]
    expect(page.locator('[data-line="total"] td b')).to_have_text(list(map(str, result["points"])))
    winner = ("Max", "Roxanne", "P.J.", "Bobby")[result["winners"][0]]
    expect(page.locator(".g-verdict")).to_contain_text(winner)
    expect(page.locator(".g-sheet thead")).to_be_in_viewport(ratio=1)
    assert page.evaluate(ILLEGIBLE) == []
    expect(page.locator(".g-winner")).to_have_count(len(result["winners"]))


@pytest.mark.parametrize("prompt", ["play_card", "move", "choose_token", "use_joker"])
def test_each_legal_move_is_a_target_that_fits_every_screen(visit, prompt):
    visitor = visit(locale="fr-FR")
    view = ask(visitor, prompt, players=4)
    expect(visitor.page.locator(".target")).to_have_count(len(view["legal"]))
    for width, height in (DESKTOP, TABLET, TABLET_WIDE, PHONE_WIDE, SMALL_PHONE):
        visitor.page.set_viewport_size({"width": width, "height": height})
        visitor.page.evaluate(
            "new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))"
        )
        assert visitor.page.evaluate(UNTOUCHABLE) == [], (width, height)
    assert visitor.violations() == []


def test_no_other_seats_card_is_in_the_page_before_the_reveal(visit, server):
    game, one, other = at("goofy", "play_card"), visit(speed=8), visit()
    hands = [faces(player["hand"]) for player in game.reveal()["players"]]
    table = server.plant(game, ["human", "human"], one.key, other.key)
    one.join(table).page.evaluate(WATCH, "data-card")

    other.join(table).move()
    expect(one.page.locator('[data-seat="1"] .g-spot .g-card')).to_be_visible()
    assert set(one.page.evaluate("noted")) == hands[0]
    assert not any(face in one.page.content() for face in hands[1])

    laid = other.page.locator("[data-down] .g-card").get_attribute("data-card")
    one.move()
    expect(one.page.locator('[data-seat="1"] .g-card')).to_have_attribute("data-card", laid)
    assert set(one.page.evaluate("noted")) & hands[1] == {laid}


def test_a_shared_device_shows_one_hand_at_a_time(visit):
    game, visitor = at("goofy", "play_card"), visit(size=TABLET)
    hands = [faces(player["hand"]) for player in game.reveal()["players"]]
    visitor.resume(game, "human", "human").page.evaluate(WATCH, "data-card")
    visitor.move()
    assert set(visitor.page.evaluate("noted.splice(0)")) == hands[0]

    visitor.press()
    expect(visitor.page.locator(".g-held .target")).to_have_count(4)
    assert set(visitor.page.evaluate("noted")) == hands[1]


def test_only_its_owner_sees_a_token(visit):
    owner, spectator = visit(), visit()
    view = ask(owner, "choose_token")
    token = next(choice["token"] for choice in view["choices"] if choice["token"] != "joker")
    spectator.join(owner.table_id).page.evaluate(WATCH, "data-token")
    owner.page.click(f'.g-caps [data-token="{token}"]')
    owner.button("Take it!").click()

    pocket = f'[data-seat="{view["seat"]}"] .g-tokens'
    expect(owner.page.locator(f'{pocket} [data-token="{token}"]')).to_be_visible()
    expect(spectator.page.locator(f"{pocket} svg")).to_have_count(1)
    assert spectator.page.evaluate("noted") == []


def test_a_tap_says_what_a_thing_is_or_why_it_is_not_allowed(visit):
    visitor = visit()
    view, page = ask(visitor, "move"), visitor.page
    before = visitor.rev
    for thing, words in {
        ".g-slot:has(.g-hat)": "Goofy is here",
        ".g-deck": f"{view['deck']} photos left",
        ".g-tour": "Powerline's bus is",
        ".g-seats": "the first to arrive gets the best",
        ".g-held >> nth=0": "You play a card when the next round starts",
        f'.g-space[data-space="{view["players"][view["seat"]]["space"]}"]': "You must drive on",
        '.g-space[aria-label*="the concert"]': re.compile("Your card drives .* the concert!"),
    }.items():
        page.click(thing)
        expect(page.locator(".bubble")).to_contain_text(words)
    page.click(".g-panel >> nth=0")
    expect(page.get_by_role("dialog")).to_contain_text("Every 3 Cars make 6 points.")
    assert visitor.rev == before


def test_a_drive_is_previewed_and_made_only_when_confirmed(visit):
    visitor = visit(size=PHONE, touch=True)
    view = ask(visitor, "move")
    spaces = at("goofy", "move").edition.data["map"]["spaces"]
    pins = [spaces[choice["space"]] for choice in view["choices"]]
    pin = next(space for space in pins if space["kind"] == "pin")
    before, page = visitor.rev, visitor.page
    visitor.double_tap(page.locator(".g-prizes > g").first)
    expect(page.locator(".g-tray")).to_contain_text(pin["name"])
    expect(page.locator(".g-brief:has(svg)")).to_have_text(
        ["Take a photo", re.compile(r"^\d+ to go$")]
    )
    expect(page.locator(".g-ghost > g")).to_have_count(1)
    # A slip is mended by tapping, or just missing, another ring.
    box = page.locator(".ring").last.bounding_box()
    visitor.tap(box["x"] + 2, box["y"] + box["height"] / 2)
    expect(page.locator(".g-tray")).to_contain_text(pins[-1]["name"])
    assert visitor.device.get(f"/api/tables/{visitor.table_id}")["rev"] == before
    visitor.button("Go!").tap()
    expect(page.locator("#live")).to_contain_text(f"drives to {pins[-1]['name']}")


def test_a_lifted_card_says_all_it_would_do_on_a_small_phone(visit):
    visitor = visit(size=SMALL_PHONE, touch=True, locale="fr-FR")
    ask(visitor, "play_card", players=4)
    visitor.page.tap(".g-held >> nth=0")
    note = visitor.page.locator(".g-note")
    expect(note).to_have_text(re.compile(r"gagne une? .+ Avance de .+\.$"))
    expect(note).to_be_in_viewport(ratio=1)
    assert visitor.prompt.locator("span").evaluate("(it) => it.scrollHeight - it.clientHeight") < 4
    worths = visitor.page.locator(".g-slot .g-worth")
    expect(worths).to_have_text([re.compile("pts|point")] * 4)
    for worth in worths.all():
        expect(worth).to_have_css("font-size", "12px")


def test_the_arrow_keys_go_through_the_spaces(visit):
    visitor = visit()
    ask(visitor, "play_card")
    visitor.page.focus('.g-space[tabindex="0"]')
    visitor.page.keyboard.press("ArrowRight")
    second = at("goofy", "play_card").edition.data["map"]["spaces"][1]["name"]
    expect(visitor.page.locator(".bubble")).to_contain_text(second)
    expect(visitor.page.locator(".g-space:focus")).to_have_attribute("data-space", "1")


@pytest.mark.parametrize("prompt", ["play_card", "move"])
def test_a_hint_marks_one_target_and_gives_its_reason(visit, prompt):
    visitor = visit()
    ask(visitor, prompt)
    visitor.button("Hint").click()
    expect(visitor.page.locator(".target.hinted")).to_have_count(1, timeout=20_000)
    expect(visitor.page.locator(".bubble")).to_have_text(re.compile(r"^(?!.*undefined).+[.!]$"))


def test_a_guests_tips_teach_a_round_as_it_is_played(visit):
    visitor = visit(size=PHONE, touch=True, speed=8).open()
    page, tips = visitor.page, []
    visitor.open_with_tips(visitor.device.make("goofy", "human", "gentle", edition="short"))
    while not any("Small numbers drive first" in tip for tip in tips):
        tips.append(page.inner_text(".bubble.tip"))
        if "Pick a card" in tips[-1] or "card again" in tips[-1]:
            page.tap(".g-held >> nth=0")
        else:
            page.keyboard.press("Shift")
    lessons = ["is you, Max", "these photos", "this concert", "Pick a card", "again", "wins th"]
    assert [lesson in tip for lesson, tip in zip(lessons, tips, strict=False)] == [True] * 6
    assert len(set(tips)) == len(tips)
