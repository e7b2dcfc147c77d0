"""A shared device draws a secret only for whoever last said that they hold it."""

import os
import time
from random import Random

import pytest
from playwright.sync_api import expect

import daytrip
from tests.browser.positions import hand
from tests.browser.visitor import MUTE_VOICE, PATIENCE_MS, PHONE
from tests.browser.wire import cut, mend, wired
from tests.server.devices import Device
from tests.server.positions import at

NAMES = ["Zoë", "Papa", "Mamie"]
# Each walk takes some seconds: ask for more after a change to the table's page.
WALKS = int(os.environ.get("DAYTRIP_WALKS", "1"))

# Learns each seat's secrets from the socket, and who holds the device from the cover's button.
# After every change to the page, and at every word read aloud, it looks for anyone else's.
WITNESS = """{
  const named = (card) => `${card.number} ${card.colour}`;
  const [secrets, revealed] = [new Map(), new Set()];
  let holder = JSON.parse(sessionStorage.alone ?? "null");
  let own = [];
  window.seen = 0;
  const hear = ({ data }) => {
    const { seats = [], view, table, events = [] } = JSON.parse(data);
    if (table) own = table.seats.filter(({ mine }) => mine);
    for (const event of events) event.cards?.forEach((card) => revealed.add(named(card)));
    for (const { players } of [view ?? [], seats.map((held) => held.view)].flat())
      for (const { played } of players) if (played) revealed.add(named(played));
    for (const { seat, view } of seats) {
      const { hand, chosen } = view.players[seat];
      for (const card of [...hand, chosen ?? []].flat()) secrets.set(named(card), seat);
    }
  };
  window.WebSocket = new Proxy(WebSocket, {
    construct(Real, [url]) {
      const socket = new Real(url);
      socket.addEventListener?.("message", hear);
      return socket;
    },
  });
  addEventListener("click", ({ target }) => {
    if (!target.closest(".hand-over button")) return;
    holder = +target.closest(".hand-over").dataset.seat;
    if (own.length === 1) sessionStorage.alone = holder;
  }, { capture: true });
  window.lent = () => own.filter((seat) => seat.stand_in).length;
  window.putDown = () => { if (own.filter((seat) => !seat.stand_in).length > 1) holder = null; };
  const search = (text, allowed) => {
    for (const [card, seat] of secrets)
      if (!revealed.has(card) && new RegExp(`\\\\b${card}`).test(text)) {
        if (seat === allowed) seen++;
        else console.error(`Seat ${seat}'s ${card} is out while ${allowed} holds the device.`);
      }
  };
  window.look = () => search(document.body.innerHTML, holder);
  new MutationObserver(() => document.body && look())
    .observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  speechSynthesis.speak = ({ text }) => {
    if (own.length > 1 && /blue|pink|orange|green/.test(text) && document.querySelector(".g-held"))
      if (own.filter((seat) => !seat.stand_in).length > 1) console.error(`Read aloud: ${text}`);
    search(text, own.length > 1 ? null : holder);
  };
}"""
HAS_REACHED = """(rev) =>
  document.querySelector('.bar[data-rev]:not([data-state="busy"])')?.dataset.rev >= rev"""


class Family:
    """Three people round one device, and what they may do to it next."""

    def __init__(self, tablet, luck):
        self.tablet, self.page, self.luck = tablet, tablet.page, luck
        self.elsewhere = {}
        self.secrets_seen = 0

    def settle(self):
        """Wait until the page shows the table's position, playing for the seats that have moved."""
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while True:
            assert time.monotonic() < deadline, "The table did not come to rest."
            table = self.tablet.device.get(f"/api/tables/{self.tablet.table_id}")
            self.seats = table["table"]["seats"]
            here = [n for n in table["waiting"] if n not in self.elsewhere]
            bots = [n for n in table["waiting"] if self.seats[n]["stand_in"]]
            if not table["waiting"] or (here and not bots):
                self.page.wait_for_function(HAS_REACHED, arg=table["rev"])
                # The page is ahead if its latest move had yet to reach the table.
                if self.tablet.laid_out().rev == table["rev"]:
                    return bool(table["waiting"])
                continue
            for link in self.elsewhere.values():
                link.catch_up()
                for seat in link.asked():
                    link.tries("move", **link.first_move(seat))

    def state(self):
        return self.page.get_attribute(".bar", "data-state")

    def playing_here(self):
        here = (n for n in range(len(NAMES)) if n not in self.elsewhere)
        return [n for n in here if not self.seats[n]["stand_in"]]

    def from_the_menu(self, label):
        """Do this to one of the seats here, unless it is the last."""
        if len(self.playing_here()) < 2:
            return None
        seat = self.luck.choice(self.playing_here())
        self.tablet.button("Menu").click()
        self.tablet.button("Players").click()
        self.page.get_by_role("region", name=NAMES[seat]).last.get_by_text(label).click()
        return seat

    def press(self):
        self.tablet.press()

    def play(self):
        self.tablet.move()

    def hold_enter(self):
        self.tablet.hold("Enter", repeats=5)

    def ask_for_a_hint(self):
        if self.state() == "covered":
            self.tablet.press()
        if self.tablet.button("Hint").count():
            self.tablet.button("Hint").click()
            self.page.wait_for_selector(".bubble.tip, .notice")
            self.page.keyboard.press("Shift")

    def change_a_card(self):
        change = self.page.locator('.bar [data-key="undo"]')
        if change.count():
            before = self.tablet.rev
            change.click()
            for choice in self.page.locator(".sheet[open] .sheet-body button").all()[:1]:
                choice.click()
            self.page.wait_for_selector(f'.bar:not([data-rev="{before}"])')

    def reload(self):
        self.secrets_seen += self.page.evaluate("seen")
        self.page.reload()

    def play_with_the_link_cut(self):
        cut(self.tablet)
        while self.state() != "busy" and self.page.locator(".hand-over, .target").count():
            self.tablet.press()
        if self.state() == "busy":
            self.page.evaluate("putDown(), look()")
        mend(self.tablet)
        self.page.wait_for_selector('.bar:not([data-state="busy"])')

    def let_a_bot_play(self):
        before = self.page.evaluate("lent()")
        if self.from_the_menu("Let a bot play") is not None:
            self.page.wait_for_function("(before) => lent() > before", arg=before)
            expect(self.tablet.button("Take my seat back")).to_be_visible()

    def take_seats_back(self):
        if self.tablet.button("Take my seat back").count():
            self.tablet.button("Take my seat back").click()
            expect(self.tablet.button("Take my seat back")).to_be_hidden()

    def move_a_seat(self):
        if (seat := self.from_the_menu("Move to another device")) is not None:
            key = self.page.input_value(".address").rpartition("/")[2]
            self.elsewhere[seat] = Device(self.tablet.server).join(self.tablet.table_id)
            self.elsewhere[seat].does("claim", key=key)
            expect(self.page.locator(".address")).to_have_count(0)


DEEDS = [Family.press] * 5 + [Family.play] * 3 + [Family.move_a_seat, Family.let_a_bot_play] * 2
DEEDS += [Family.hold_enter, Family.ask_for_a_hint, Family.change_a_card, Family.reload]
DEEDS += [Family.play_with_the_link_cut, Family.take_seats_back]


@pytest.mark.parametrize("seed", range(WALKS))
def test_no_order_of_play_menus_reloads_and_cut_links_lets_a_secret_out(visit, seed):
    tablet, luck = wired(visit(size=PHONE, readAloud=True)), Random(seed)
    tablet.page.add_init_script(WITNESS)
    seats = [{"player": "human", "name": name} for name in NAMES]
    family = Family(tablet.resume(daytrip.new("goofy", players=3, seed=seed), *seats), luck)
    for deed in luck.sample(DEEDS, len(DEEDS)):
        if family.settle():
            deed(family)
        assert tablet.faults == [], deed.__name__
    assert family.secrets_seen + tablet.page.evaluate("seen") > 0


def test_a_held_key_opens_no_hand_and_a_hint_is_not_read_to_the_room(visit):
    game = daytrip.new("goofy", players=2, seed=1)
    tablet = visit(size=PHONE, readAloud=True)
    tablet.page.add_init_script(MUTE_VOICE)
    tablet.resume(game, "human", "human").button("I am Max").press("Enter")
    tablet.button("Hint").click()
    reason = tablet.page.locator(".bubble.tip").text_content()
    expect(tablet.page.locator("#live")).to_contain_text(reason)
    assert (
        tablet.page.evaluate("said")[-1] == "Max: " + tablet.prompt.locator("span").text_content()
    )

    tablet.page.locator(".target").first.press("Enter")
    tablet.hold("Enter")
    expect(tablet.page.locator(".hand-over h2")).to_be_focused()
    tablet.hold("Enter")
    expect(tablet.button("I am Roxanne")).to_be_visible()
    assert not any(card in tablet.page.content() for card in hand(game, 0) | hand(game, 1))


def test_laid_bottles_are_hidden_at_once_even_with_the_link_cut(visit):
    tablet = wired(visit(size=PHONE)).resume(at("disneyland", "lay_bottles"), "human", "human")
    maze = tablet.page.locator(".maze .camera > svg")
    hidden = maze.inner_html()
    tablet.press()
    assert maze.inner_html() != hidden
    cut(tablet)
    lay = "(maze) => (document.querySelector('[data-confirm]').click(), maze.innerHTML)"
    assert maze.evaluate(lay) == hidden
    tablet.laid_out()  # by when the board has been put away
    assert maze.inner_html() == hidden
