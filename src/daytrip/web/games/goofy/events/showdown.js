// The reveal: the cards turn over side by side, gather by colour, and the highest of each wins.

import { fill, h } from "../../../shell/ui/dom.js";
import { animate, inFull, pause } from "../../../shell/ui/motion.js";
import { seatBadge } from "../../../shell/ui/seats.js";
import { sound } from "../../../shell/ui/sound.js";
import { cardBack, cardFace, PAINT } from "../art/cards.js";
import { emblem } from "../art/sticker.js";
import { COLOURS } from "../words.js";

/** @import { Card, Colour, Context } from "../types.js" */

/**
 * Turn a card over.
 * @param {HTMLElement} holder
 * @param {Element} face what it holds afterwards
 */
async function flip(holder, face) {
  await animate(holder, { scale: ["1 1", "0 1.1"] }, 130, { easing: "ease-in" });
  fill(holder, face);
  sound("flip");
  await animate(holder, { scale: ["0 1.1", "1 1"] }, 130, { easing: "ease-out" });
}

export class Showdown {
  element = h("div", { class: "g-showdown", "aria-hidden": true, hidden: true });
  /** By seat. @type {HTMLElement[]} */
  #entries = [];
  /** @type {Map<Colour, HTMLElement>} */
  #groups = new Map();
  #context;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
    this.element.style.setProperty("--players", `${context.players.length}`);
  }

  /** @param {Card[]} cards by seat @param {Element[]} spots where each lay face down */
  async reveal(cards, spots) {
    const { players } = this.#context;
    const holders = players.map((player) => h("span", {}, cardBack(player)));
    const entries = players.map(({ seat, name }) =>
      h("span", { class: "g-entry" }, holders[seat], h("b", {}, seatBadge(seat), name)),
    );
    this.#entries = entries;
    fill(this.element, entries).hidden = false;
    await glide(
      entries,
      spots.map((spot) => spot.getBoundingClientRect()),
    );
    await Promise.all(
      cards.map(async (card, seat) => {
        await pause(seat * 90);
        await flip(holders[seat], cardFace(card, players[seat]));
      }),
    );
    await pause(150);
    const before = entries.map((entry) => entry.getBoundingClientRect());
    this.#groups.clear();
    for (const colour of COLOURS) {
      const seats = [...cards.keys()].filter((seat) => cards[seat].colour === colour);
      const ranked = seats
        .sort((a, b) => cards[b].number - cards[a].number)
        .map((seat) => entries[seat]);
      const style = { "--strong": PAINT[colour].strong, "--tint": PAINT[colour].tint };
      if (ranked.length) this.#groups.set(colour, h("span", { class: "g-rivals", style }, ranked));
    }
    fill(this.element, [...this.#groups.values()]);
    await glide(entries, before);
  }

  /** Show who won a colour. @param {number} seat @param {Colour} colour @param {number[]} beaten */
  async crown(seat, colour, beaten) {
    const winner = this.#entries[seat];
    if (!winner) return;
    for (const [each, group] of this.#groups) group.classList.toggle("g-lit", each === colour);
    for (const loser of beaten) this.#entries[loser].classList.add("g-beaten");
    const trophy = h("span", { class: "g-trophy" }, emblem("trophy", true));
    winner.append(trophy);
    sound("pop");
    animate(winner, { scale: [1, 1.15, 1] }, 350);
    animate(trophy, { scale: [0, 1.4, 1] }, 350);
    if (beaten.length || inFull()) await pause(beaten.length ? 700 : 350);
  }

  /** @param {number} seat */
  entry(seat) {
    return this.#entries.at(seat);
  }

  close() {
    this.#entries = [];
    this.#groups.clear();
    fill(this.element).hidden = true;
  }
}

/** Slide elements to where they now are. @param {HTMLElement[]} elements @param {DOMRect[]} from */
function glide(elements, from) {
  const slides = elements.map((element, i) => {
    const [a, b] = [from[i], element.getBoundingClientRect()];
    const shift = `${a.x + a.width / 2 - b.x - b.width / 2}px ${a.y + a.height / 2 - b.y - b.height / 2}px`;
    return animate(element, { translate: [shift, "0 0"], scale: [a.width / b.width, 1] }, 300);
  });
  return Promise.all(slides);
}
