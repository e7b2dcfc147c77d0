"""What a player sees happen in A Goofy Movie Game, with animation on."""

import re
from itertools import count

from playwright.sync_api import expect

import daytrip

# Notes the poses through which each pawn is animated.
FOLLOW_PAWNS = """() => {
  window.poses = [];
  const { animate } = Element.prototype;
  Element.prototype.animate = function (keyframes, options) {
    if (this.dataset.pawn) poses.push(...keyframes.transform);
    return animate.call(this, keyframes, options);
  };
}"""


def point(transform):
    return tuple(map(float, re.findall(r"-?[\d.]+", transform)[:2]))


def before_a_jump():
    """A game in which the seat to move may jump one pawn, with that seat and that choice."""
    for seed in count():
        game, bot = daytrip.new("goofy", players=2, seed=seed), daytrip.bot("random", seed)
        while game.waiting:
            view = game.view(seat := game.waiting[0])
            for choice in view.as_dict()["choices"]:
                if choice.get("jumped") and len(choice["route"]) == 3:
                    return game, seat, choice
            game.play(seat, bot.choose(view))
    raise AssertionError


def test_a_pawn_leaves_its_space_leaps_over_another_pawn_and_lands(visit):
    game, _, choice = before_a_jump()
    page = visit(speed=8).resume(game, "human", "human").page
    start, jumped, end = (
        point(page.get_attribute(f'.g-space[data-space="{space}"]', "transform"))
        for space in choice["route"]
    )
    page.evaluate(FOLLOW_PAWNS)
    page.click(f'[data-to="{choice["space"]}"]')
    page.click("[data-confirm]")
    page.wait_for_function("() => poses.length")

    poses = [point(pose) for pose in page.evaluate("poses")]
    top = poses[len(poses) // 2]
    assert (poses[0], poses[-1]) == (start, end)
    assert top[0] == jumped[0]
    assert top[1] < jumped[1] - 40


def test_a_contest_shows_the_rival_cards_side_by_side_with_the_winner_marked(visit):
    for seed in count():
        game = daytrip.new("goofy", players=2, seed=seed)
        hands = [game.view(seat).as_dict()["choices"] for seat in range(2)]
        cards = [hands[0][0]["card"], hands[1][0]["card"]]
        if cards[0]["colour"] == cards[1]["colour"]:
            break
    low, high = (f"{n} {cards[0]['colour']}" for n in sorted(card["number"] for card in cards))
    game.play(1, hands[1][0]["move"])
    visitor = visit(speed=4).resume(game, "human", "steady")
    page = visitor.page
    page.evaluate("""() => new MutationObserver(() => {
      const faces = (within) => [...document.querySelectorAll(`.g-rivals ${within} [data-card]`)]
        .map(({ dataset }) => dataset.card);
      if (document.querySelector(".g-trophy"))
        window.shown ??= [faces(""), faces(":has(> .g-trophy)"), faces(".g-beaten")];
    }).observe(document.body, { subtree: true, childList: true })""")
    page.dblclick(f'.g-held:has([data-card="{cards[0]["number"]} {cards[0]["colour"]}"])')

    assert page.wait_for_function("() => window.shown").json_value() == [[high, low], [high], [low]]
    expect(page.locator("#live")).to_contain_text(f"in {cards[0]['colour']} and wins")
