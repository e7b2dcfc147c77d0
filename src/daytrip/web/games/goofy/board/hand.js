// The cards of whoever is looking, and any open hands. With nobody's to show, a reminder of what the spaces do.

import { bubble, whyNot } from "../../../shell/ui/bubble.js";
import { h, picture, set } from "../../../shell/ui/dom.js";
import { draw, memo } from "../../../shell/ui/draw.js";
import { icon } from "../../../shell/ui/icons.js";
import { seatBadge, seatStyle } from "../../../shell/ui/seats.js";
import { target } from "../../../shell/ui/target.js";
import { cardFace, PAINT } from "../art/cards.js";
import { spaceFace } from "../art/spaces.js";
import { emblem } from "../art/sticker.js";
import { cardMeaning, cardName, say } from "../words.js";

/** @import { Piece } from "../../../shell/game.js" */
/** @import { Asked, Card, Space, Context, View } from "../types.js" */

/** @param {Card} a @param {Card | null | undefined} b */
export function sameCard(a, b) {
  return a.number === b?.number && a.colour === b.colour;
}

export class Hand {
  /** The card lifted from the hand, which a second tap plays. @type {Card | null} */
  lifted = null;
  #cards = h("div", { class: "g-cards" });
  #ribbon = h("span", { class: "g-ribbon", "aria-hidden": true }, icon("check"), say("play"));
  #owners = h("div", { class: "g-owners" });
  element = h("div", { class: "g-hand", role: "group" }, this.#owners, this.#cards);
  /** @type {View | undefined} */
  #view;
  #context;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
  }

  /** @param {View} view */
  draw(view) {
    if (view.seat !== this.#view?.seat || view.round !== this.#view.round) this.lifted = null;
    this.#view = { ...view };
    const own = view.seat === null ? null : view.players[view.seat];
    const shows = own ? "own" : view.players.some(({ hand }) => hand) ? "all" : "key";
    set(this.element, { "data-shows": shows });
    this.#drawOwners(view);
    if (!own) return draw(this.#cards, shows === "all" ? this.#everyHand(view) : key());
    const cards = [...(own.hand ?? []), ...(own.chosen ? [own.chosen] : [])];
    const owner = this.#context.players[view.seat ?? 0];
    const held = (/** @type {Card} */ card) =>
      memo(heldCard, card, owner, sameCard(card, own.chosen), this.#explain);
    return draw(this.#cards, cards.sort((a, b) => a.number - b.number).map(held));
  }

  /**
   * One tap lifts a card and says what it would do; the next plays it.
   * @param {Asked<"play_card">} view
   * @param {(move: string) => void} play
   * @param {(card: Card) => void} onLift
   * @returns {{buttons: Element[], releases: (() => void)[]}}
   */
  offer(view, play, onLift) {
    // A move that was refused leaves its card looking laid.
    const places = view.choices.map(({ card }) => set(this.place(card), { "data-down": false }));
    const buttons = places.map((place) => place.querySelector("button") ?? place);
    const lift = (/** @type {number} */ index) => {
      const { card } = view.choices[index];
      this.lifted = card;
      buttons.forEach((button, i) => {
        const name = cardName(view.choices[i].card);
        const label = `${i === index ? say("play.card", { card: name }) : name}. ${cardMeaning(view.choices[i].card, view)}`;
        set(button, {
          "aria-pressed": i === index,
          "data-confirm": i === index,
          "aria-label": label,
        });
      });
      places[index].append(this.#ribbon);
      onLift(card);
    };
    const releases = view.choices.map(({ card, move }, i) =>
      target(buttons[i], `${cardName(card)}. ${cardMeaning(card, view)}`, () =>
        sameCard(card, this.lifted) ? play(move) : lift(i),
      ),
    );
    const kept = view.choices.findIndex(({ card }) => sameCard(card, this.lifted));
    if (kept >= 0) lift(kept);
    return { buttons, releases };
  }

  withdraw() {
    this.#ribbon.remove();
    for (const button of this.#cards.querySelectorAll("button"))
      set(button, { "aria-pressed": null, "data-confirm": null });
  }

  /** Where a card lies in the hand. @param {Card} card */
  place({ number, colour }) {
    return (
      this.#cards.querySelector(`[data-card="${number} ${colour}"]`)?.parentElement ?? this.#cards
    );
  }

  /** Why a card that was tapped cannot be played. */
  #explain = (/** @type {Card} */ card, /** @type {HTMLElement} */ button) => {
    const view = this.#view;
    if (!view || button.matches(".target")) return;
    const meaning = cardMeaning(card, view);
    const down = view.seat !== null && view.players[view.seat].face_down;
    if (button.parentElement?.hasAttribute("data-down"))
      bubble(button, `${say("card.down")} ${meaning}`);
    else if (view.prompt === "play_card" && view.legal.length) whyNot(button, say("whyNot.spared"));
    else whyNot(button, `${say(down ? "whyNot.down" : "whyNot.later")} ${meaning}`);
  };

  /** With open hands: whose cards these are, and the others' in small. @param {View} view */
  #drawOwners({ seat: own, players }) {
    const open = this.#context.players.filter(({ seat }) => players[seat]?.hand);
    const shared = own !== null && open.length > 1;
    const whose = (/** @type {number} */ seat) =>
      say("hand.of", { name: this.#context.players[seat].name });
    const label = shared ? whose(own) : say("hand");
    set(this.element, {
      "aria-label": label,
      "data-open": shared,
      style: shared ? seatStyle(own) : null,
    });
    const others = open.map(({ seat }) => {
      const cards = [...(players[seat].hand ?? [])].sort((a, b) => a.number - b.number);
      const about = `${whose(seat)}: ${cards.map(cardName).join(", ")}`;
      const row = { class: "g-beside", role: "img", "aria-label": about, style: seatStyle(seat) };
      return seat !== own && h("span", row, seatBadge(seat), cards.map(chip));
    });
    draw(this.#owners, shared && [h("b", {}, seatBadge(own), h("bdi", {}, label)), others]);
  }

  /** A replay shows every hand. @param {View} view */
  #everyHand({ players }) {
    return players.map(({ hand }, seat) => {
      const label = `${this.#context.players[seat].name}: ${hand?.map(cardName).join(", ")}`;
      const cards = hand?.map((card) => memo(cardFace, card, this.#context.players[seat]));
      return h(
        "span",
        { class: "g-open-hand", role: "img", "aria-label": label, style: seatStyle(seat) },
        seatBadge(seat),
        cards,
      );
    });
  }
}

/**
 * @param {Card} card
 * @param {Piece} owner
 * @param {boolean} down
 * @param {(card: Card, button: HTMLElement) => void} tapped
 */
function heldCard(card, owner, down, tapped) {
  const button = h("button", { class: "g-cover", "aria-label": cardName(card) });
  button.addEventListener("click", () => tapped(card, button));
  return h("span", { class: "g-held", "data-down": down }, cardFace(card, owner), button);
}

/** @param {Card} card */
function chip({ number, colour }) {
  const look = { "data-card": `${number} ${colour}`, style: { "--tint": PAINT[colour].tint } };
  return h("i", look, number, memo(emblem, colour));
}

function key() {
  /** @type {Pick<Space, "kind" | "colour">[]} */
  const spaces = [{ kind: "pin", colour: "pink" }, { kind: "die" }, { kind: "bonus" }];
  return spaces.map((space) => {
    const face = memo(spaceFace, space, space.kind === "bonus" ? [null, null] : []);
    return h(
      "span",
      { class: "g-key" },
      picture("-32 -32 64 64", face),
      h("b", {}, "="),
      say(`key.${space.kind}`),
    );
  });
}
