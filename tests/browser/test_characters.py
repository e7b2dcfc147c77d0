"""The characters' faces, the scrapbook's album and the music are true to the game."""

import pytest
from playwright.sync_api import expect

import daytrip
from tests.browser.positions import finished
from tests.browser.visitor import PHONE

# Plays events on a board of its own, and gives each character's mood after each.
MOODS_AFTER = """async ([name, edition, view, events]) => {
  const { game } = await (await import("./shell/net/registry.js")).loadGame(name);
  const { readOnlyContext } = await import("./shell/read-only-context.js");
  const players = [0, 1].map((seat) => ({ seat, character: seat, name: `P${seat}`, bot: false }));
  const root = document.getElementById("screen");
  const board = game.mount(root, readOnlyContext("replay", edition, players, []));
  const moods = (seat) => [...root.querySelectorAll(`[data-who$="-${seat}"]`)];
  const seen = [];
  for (const event of events) {
    board.draw(view, null);
    await board.animate(event, view);
    seen.push([0, 1].map((seat) => [...new Set(moods(seat).map((p) => p.dataset.mood))].join()));
  }
  board.destroy();
  return seen;
}"""

LEVELS = """async (name) => {
  const { render } = await import("./shell/ui/score.js");
  const loop = await render((await import(`./games/${name}/music.js`)).default);
  const samples = loop.getChannelData(0);
  const peak = samples.reduce((most, one) => Math.max(most, Math.abs(one)), 0);
  const power = samples.reduce((sum, one) => sum + one * one, 0) / samples.length;
  return { peak, rms: Math.sqrt(power), seam: Math.abs(samples[0] - samples.at(-1)) };
}"""

# Notes in `loops` how many loops are sounding, and in `level` the volume last asked for.
LISTEN = """{
  window.loops = 0;
  const { start, stop } = AudioBufferSourceNode.prototype;
  const { setTargetAtTime } = AudioParam.prototype;
  AudioBufferSourceNode.prototype.start = function () { loops++; start.call(this); };
  AudioBufferSourceNode.prototype.stop = function () { loops--; stop.call(this); };
  AudioParam.prototype.setTargetAtTime = function (...ramp) {
    window.level = ramp[0];
    return setTargetAtTime.apply(this, ramp);
  };
}"""


def test_faces_show_what_has_just_happened_to_each_player(visit):
    page = visit().open().page
    take = {"type": "take", "colour": "blue", "kind": "rod", "why": "contest"}
    stories = {
        "goofy": [
            ({**take, "seat": 0, "beat": [1]}, ["cheer", "sulk"]),
            ({**take, "seat": 1, "beat": [0]}, ["sulk", "cheer"]),
            ({**take, "seat": 1, "beat": [0], "kind": None}, ["sulk", "sulk"]),
            ({"type": "roll", "seat": 0, "face": 0, "symbols": ["goofy"]}, ["keen", "sulk"]),
        ],
        "disneyland": [
            ({"type": "summon", "seat": 0, "opponent": 1, "space": 1}, ["wink", "gasp"]),
            ({"type": "won", "seat": 1, "souvenir": "bag"}, ["wink", "cheer"]),
            ({"type": "lost", "seat": 0, "souvenir": "bag", "shut_in": False}, ["sulk", "cheer"]),
            ({"type": "ramp", "seat": 0, "displaced": 1}, ["cheer", "sulk"]),
        ],
    }
    for name, story in stories.items():
        game = daytrip.new(name, players=2, seed=1)
        events, moods = zip(*story, strict=True)
        scene = [name, game.edition.data, game.view(None).as_dict(), events]
        assert page.evaluate(MOODS_AFTER, scene) == list(moods)


def photos_won(game, seat):
    """Each photo's kind, place and round, from how the views change step by step."""
    spaces = game.edition.data["map"]["spaces"]
    again = daytrip.Game(game.edition, game.setup, manual=True)
    won = []
    for actor, words in game.steps:
        before = again.view(None).as_dict()
        again.resolve(words) if actor is None else again.play(actor, words)
        now = again.view(None).as_dict()["players"][seat]
        for kind, count in now["scrapbook"].items():
            gained = count - before["players"][seat]["scrapbook"][kind]
            won += [(kind, spaces[now["space"]]["name"], before["round"])] * gained
    return won


def test_the_album_says_where_each_photo_was_won_after_a_reload_and_in_a_replay(visit):
    game, names = finished("goofy"), {"rod": "Fishing rod"}
    told = [
        [
            f"{names.get(kind, kind.title())}: {place}, round {round_}."
            for kind, place, round_ in photos_won(game, seat)
        ]
        for seat in range(2)
    ]
    assert all(told)
    child = visit(size=PHONE).resume(game, "human", "steady")
    page, captions = child.page, child.page.locator(".g-album .g-leaf .unseen")
    hidden = "(scores) => scores.scrollHeight - scores.clientHeight"
    assert page.locator(".g-scores").evaluate(hidden) == 0
    child.button("Show the result").click()
    child.button("Open the scrapbook").click()
    for seat in range(2):
        page.locator(".g-tabs button").nth(seat).click()
        expect(captions).to_have_text(told[seat])
    assert child.violations() == []

    child.open(f"replay/{child.table_id}")
    page.get_by_role("slider").fill("12")
    page.locator('.g-panel[data-seat="0"] .g-cover').click()
    so_far = sum(map(int, page.locator('[data-seat="0"] .g-kind b').all_text_contents()))
    assert 0 < so_far < len(told[0])
    expect(captions).to_have_text(told[0][:so_far])


@pytest.mark.parametrize("name", ["goofy", "disneyland"])
def test_the_music_is_quiet_and_loops_without_a_click(visit, name):
    levels = visit().open().page.evaluate(LEVELS, name)
    assert levels["peak"] < 0.12
    assert levels["rms"] > 0.005
    assert levels["seam"] < 0.002


def test_the_music_has_its_own_switch_and_makes_way(visit):
    child = visit(music=True, readAloud=True)
    child.context.add_init_script(LISTEN)
    page = child.start("goofy", "human", "steady").page
    child.button("Menu").click()
    page.wait_for_function("() => loops === 1 && level === 1")
    pretend = """([it, name, value]) => {
      Object.defineProperty(window[it], name, { value, configurable: true });
    }"""
    page.evaluate(pretend, ["speechSynthesis", "speaking", True])
    page.wait_for_function("() => loops === 1 && level < 0.3")
    page.evaluate(pretend, ["document", "hidden", True])
    page.wait_for_function("() => loops === 0")
    page.evaluate(pretend, ["document", "hidden", False])
    page.wait_for_function("() => loops === 1")
    page.get_by_label("Music").click()
    page.wait_for_function("() => loops === 0")
