"""What an invitation opens on, for someone who has never seen Daytrip."""

import pytest
from playwright.sync_api import expect

from daytrip import registry
from tests.browser.visitor import DESKTOP, PHONE, TABLET
from tests.server.devices import Device

ZOE = {"player": "human", "name": "Zoë", "face": 0, "age": "child"}
TITLES = {"disneyland": "Euro Disneyland", "goofy": "A Goofy Movie Game"}
FIRST_TIPS = {"disneyland": ("This is you!", "Tap this ring"), "goofy": ("is you", "Pick a card")}
MAKERS_FORM = ".more, .tiles, .fair-play, .invitation, select"
MOST_BYTES = 350_000

NOTE_TIPS = """tips = [];
new MutationObserver(() => {
  const words = document.querySelector(".bubble.tip")?.textContent;
  if (words && words !== tips.at(-1)) tips.push(words);
}).observe(document, { childList: true, subtree: true });"""

FETCHED = "(end) => performance.getEntries().some(({ name }) => name.endsWith(end))"

HOLD_SITTING = """const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (text) {
  if (window.release || !text.includes('"sit"')) return send.call(this, text);
  window.release = () => send.call(this, text);
};"""


def invite(server, game, *seats, **options):
    """Gives the address, and the link of the maker, who is waiting in the lobby."""
    maker = Device(server)
    table_id = maker.make(game, *seats, lobby=True, **options)
    return f"table/{table_id}", maker.join(table_id)


def news(guest):
    return guest.page.locator(".arrival [role=status]")


def names_at(link):
    link.catch_up()
    return [seat["name"] for seat in link.table["seats"]]


def count_bytes(visitor):
    """Gives a list of each response's size on the wire and each socket message's, which grows
    until the visitor sends a move."""
    sizes, sent, network = [], [], visitor.context.new_cdp_session(visitor.page)

    def count(size):
        if not any('"type":"move"' in message for message in sent):
            sizes.append(size)

    def text(frame):
        return frame["response"]["payloadData"]

    network.send("Network.enable")
    network.on("Network.loadingFinished", lambda done: count(done["encodedDataLength"]))
    network.on("Network.webSocketFrameReceived", lambda frame: count(len(text(frame).encode())))
    network.on("Network.webSocketFrameSent", lambda frame: sent.append(text(frame)))
    return sizes


@pytest.mark.parametrize("game", registry.GAMES)
def test_a_newcomer_presses_one_button_gets_tips_and_downloads_little(visit, server, game):
    address, zoe = invite(server, game, ZOE, "open")
    granny = visit(size=PHONE, touch=True, speed=50, muted=False)
    granny.context.add_init_script(NOTE_TIPS)
    sizes = count_bytes(granny)
    page = granny.open(address).page
    expect(page.get_by_role("heading", name=f"Zoë invites you to {TITLES[game]}")).to_be_visible()
    expect(page.locator('.company [data-face="0"]')).to_be_in_viewport()
    expect(page.get_by_role("radio", name="Fox")).not_to_be_checked()
    expect(granny.button("Join the game")).to_be_in_viewport(ratio=1)
    assert granny.violations() == []
    granny.introduce("Granny", age=None, animal="Cat")
    expect(news(granny)).to_contain_text("You\u2019re in, Granny!Waiting for Zoë to start")
    expect(page.locator(f"{MAKERS_FORM}, #start")).to_have_count(0)
    assert granny.violations() == []
    zoe.catch_up()
    assert [zoe.table["seats"][1][detail] for detail in ("face", "age")] == [4, "grown"]

    zoe.does("start")
    page.wait_for_function(FETCHED, arg="/music.js")
    if 1 not in zoe.position["waiting"]:
        plain = next(way["move"] for way in zoe.view(0)["choices"] if not way["landing"])
        zoe.does("move", **zoe.answer(0, move=plain))
    granny.read_tips()
    expect(page.locator(".bubble.tip")).to_contain_text(FIRST_TIPS[game][1])
    granny.move()
    assert 100_000 < sum(sizes) <= MOST_BYTES
    assert FIRST_TIPS[game][0] in page.evaluate("tips[0]")


def test_known_people_just_press_the_button_and_can_share_a_device(visit, server):
    address, zoe = invite(server, "goofy", "human", "open", "open", "open")
    tablet = visit(size=TABLET, touch=True).open()
    tablet.add_person("Granny", age="grown")
    tablet.add_person("Grandpa", age="grown")
    expect(tablet.open(address).page.get_by_text("You are invited to A Goofy")).to_be_visible()
    expect(tablet.button("Join as Granny")).to_be_visible()
    assert tablet.violations() == []
    tablet.button("Grandpa").tap()
    tablet.double_tap(tablet.button("Join as Grandpa"))
    expect(news(tablet)).to_contain_text("Waiting for 2 more players")
    tablet.page.reload()
    tablet.button("Add a player on this device").tap()
    tablet.button("Join as Granny").tap()
    expect(news(tablet)).to_contain_text("You\u2019re in, Grandpa and Granny!")
    assert names_at(zoe) == ["", "Grandpa", "Granny", ""]

    tablet.button("Give up Grandpa\u2019s seat").tap()
    tablet.button("Leave").tap()
    expect(news(tablet)).to_contain_text("You\u2019re in, Granny!")
    assert names_at(zoe) == ["", "", "Granny", ""]
    for seat in (3, 1):
        zoe.does("remove_seat", seat=seat)
    expect(news(tablet)).to_contain_text("Waiting for whoever invited you to start")
    zoe.socket.close()
    tablet.button("Start").tap()
    expect(tablet.page.locator(".bubble.tip")).to_contain_text("Granny")
    expect(tablet.page.locator(".notice")).to_have_count(0)


@pytest.mark.parametrize("free", [1, 2])
def test_whoever_is_beaten_to_a_seat_gets_the_next_or_is_told(visit, server, free):
    address, zoe = invite(server, "goofy", ZOE, *["open"] * free)
    granny = visit(size=PHONE)
    granny.context.add_init_script(HOLD_SITTING)
    granny.open(address).page.get_by_label("Name", exact=True).fill("Granny")
    zoe.does("set_seat", seat=0, face=2)
    expect(granny.page.locator('.company [data-face="2"]')).to_be_visible()
    granny.button("Join the game").click()
    granny.page.wait_for_function("() => 'release' in window")
    Device(server).join(zoe.table["id"]).does("sit", seat=1, name="Ben")
    granny.page.evaluate("release()")
    expect(news(granny)).to_contain_text(
        "You\u2019re in" if free > 1 else "just taken the last seat"
    )
    if free == 1:
        expect(news(granny)).to_contain_text("ask Zoë to make room")
        zoe.does("add_seat", player="open")
        granny.button("Join as Granny").click()
        expect(news(granny)).to_contain_text("You\u2019re in")
    assert names_at(zoe) == ["Zoë", "Ben", "Granny"]
    expect(granny.page.locator(".notice")).to_have_count(0)


def test_a_name_pasted_with_unseen_marks_takes_one_seat(visit, server):
    address, zoe = invite(server, "goofy", ZOE, "open", "open")
    granny = visit(size=PHONE).open(address)
    granny.introduce("\u202aGran\xadny\u202c \u200e", age=None)
    expect(news(granny)).to_contain_text("You\u2019re in, Granny!Waiting for one more")
    assert names_at(zoe) == ["Zoë", "Granny", ""]
    assert granny.call("people", "m.family().map(({ name }) => name)") == ["Granny"]


def test_awaited_guests_say_which_they_are_and_a_latecomer_is_told_why_they_watch(visit, server):
    awaited = [{"player": "open", "name": name} for name in ("Papi", "Mamie")]
    address, zoe = invite(server, "disneyland", ZOE, *awaited)
    mamie = visit(size=DESKTOP, locale="fr-FR").open(address)
    expect(mamie.page.get_by_text("Zoë t\u2019invite à jouer à Euro Disneyland")).to_be_visible()
    mamie.button("Mamie").click()
    mamie.page.get_by_label("Nom", exact=True).fill("Mamie Jo")
    assert mamie.violations() == []
    mamie.page.keyboard.press("Enter")
    expect(news(mamie)).to_contain_text("On attend encore Papi.")
    assert names_at(zoe) == ["Zoë", "Papi", "Mamie Jo"]

    zoe.does("remove_seat", seat=1)
    late = visit(size=PHONE).open(address)
    expect(news(late)).to_contain_text("Every seat is taken")
    assert late.violations() == []
    zoe.does("start")
    expect(late.page.locator(".whereabouts")).to_contain_text("has begun")
