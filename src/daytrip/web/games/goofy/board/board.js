// The whole board: lays out its parts, draws a view on them and offers its moves.

import { fill, h, set } from "../../../shell/ui/dom.js";
import { markHint, target } from "../../../shell/ui/target.js";
import { tokenPicture } from "../art/cards.js";
import { playEvent } from "../events/animate.js";
import { Concert } from "../events/finale.js";
import { Showdown } from "../events/showdown.js";
import { aboutHint, cardMeaning, inSlot, say } from "../words.js";
import { openAlbum, tokenMeaning } from "./album.js";
import { Hand } from "./hand.js";
import { RoadMap } from "./map.js";
import { Panel } from "./panels.js";
import { Slots } from "./slots.js";
import { Track } from "./track.js";

/** @import { Card, Edition, Event, Reason, Context, View } from "../types.js" */
/** @typedef {(move: string) => void} Play */

export class Board {
  slots = new Slots();
  /** Lies over the map: the die, a banner, the tokens to choose from. */
  overlay = h("div", { class: "g-overlay" });
  /** The card that this device last laid down. @type {Card | null} */
  laid = null;
  #round = h("span", { class: "g-round" });
  /** What to tap for each offered move. @type {Map<string, Element>} */
  #offered = new Map();
  /** @type {(() => void)[]} */
  #releases = [];
  /** @type {HTMLDialogElement | undefined} */
  #album;
  #concert;

  /** @param {HTMLElement} root @param {Context} context */
  constructor(root, context) {
    this.context = context;
    /** The view as far as its events have played. */
    this.shown = unopened(context.edition);
    this.map = new RoadMap(context);
    this.track = new Track(context);
    this.hand = new Hand(context);
    this.showdown = new Showdown(context);
    this.panels = context.players.map(
      (player) =>
        new Panel(context, player, () => {
          this.#album = openAlbum(player.name, this.shown.players[player.seat]);
        }),
    );
    const pages = this.panels.map(({ element }) => element);
    this.element = h(
      "div",
      { class: "g-board", "data-mode": context.mode },
      this.slots.element,
      h(
        "div",
        { class: "g-map" },
        this.map.element,
        this.#round,
        this.showdown.element,
        this.overlay,
      ),
      this.track.element,
      h(
        "div",
        { class: "g-side" },
        h("div", { class: "g-panels", "data-count": pages.length }, pages),
        this.hand.element,
      ),
    );
    this.#concert = new Concert(context, this.element);
    root.append(this.element, this.#concert.element);
    this.refresh();
  }

  /** @param {View} view */
  draw(view) {
    this.#withdraw();
    this.showdown.close();
    this.#concert.close();
    // An open scrapbook may show the tokens of whoever has just handed the device on.
    if (view.seat !== this.shown.seat) this.#album?.remove();
    if (view.prompt !== "move" && view.prompt !== this.shown.prompt) this.map.showAll();
    this.shown = structuredClone(view);
    this.refresh();
  }

  /** Bring every part up to date with `shown`. */
  refresh() {
    const { round, last_round } = this.shown;
    for (const part of [this.slots, this.map, this.track, this.hand, ...this.panels]) {
      part.draw(this.shown);
    }
    const last = round === last_round;
    fill(this.#round, say(last ? "round.last" : "round", { round }));
    set(this.#round, { hidden: !round, "data-last": last });
  }

  /** @param {Event} event @param {View} after */
  animate(event, after) {
    // Others lay their cards while this player is still choosing.
    if (event.type !== "face_down") this.#withdraw();
    return playEvent(this, event, after);
  }

  /** @param {View} view @param {number} seat @param {Play} play */
  offer(view, seat, play) {
    const offers = {
      play_card: () => this.#offerCards(view, play),
      move: () => this.map.offer(view, seat, play),
      choose_token: () => this.#offerTokens(view, play),
      use_joker: () => this.#offerSlots(view, play),
    };
    if (!view.prompt || !view.choices.length) return;
    const marks = offers[view.prompt]();
    this.#offered = new Map(view.choices.map(({ move }, i) => [move, marks[i]]));
    const anchors = {
      play_card: this.hand.element,
      move: this.panels[seat].spot,
      choose_token: this.overlay.firstElementChild,
      use_joker: this.slots.element,
    };
    this.context.tip(view.prompt, say(`tip.${view.prompt}`), anchors[view.prompt] ?? undefined);
  }

  /** @param {string} move @param {unknown} reason */
  hint(move, reason) {
    const mark = this.#offered.get(move);
    if (mark) markHint(mark);
    return aboutHint(/** @type {Reason} */ (reason));
  }

  /** @param {View} view */
  finale(view) {
    return this.#concert.play(view);
  }

  destroy() {
    this.#withdraw();
    this.#concert.close();
    for (const part of [this, this.#concert]) part.element.remove();
  }

  /** @param {View} view @param {Play} play */
  #offerCards(view, play) {
    const lay = (/** @type {string} */ move) => {
      this.laid = this.hand.lifted;
      this.hand.lifted = null;
      this.#withdraw();
      if (this.laid) this.hand.place(this.laid).setAttribute("data-down", "");
      play(move);
    };
    const { buttons, releases } = this.hand.offer(view, lay, (card) => {
      this.slots.spotlight(card.colour);
      // A phone's bar has no room for this, and the card's own label says it to a screen reader.
      fill(this.overlay, h("p", { class: "g-note", "aria-hidden": true }, cardMeaning(card, view)));
      this.context.instruct(say("prompt.again"));
      this.context.tip("again", say("tip.again"), this.hand.place(card));
    });

    this.#releases.push(...releases);
    return buttons;
  }

  /** @param {View} view @param {Play} play */
  #offerTokens({ choices }, play) {
    const buttons = choices.map(({ token, move }) => {
      const button = h("button", {}, tokenPicture(token), h("span", {}, tokenMeaning(token)));
      target(button, tokenMeaning(token), () => {
        fill(this.overlay);
        play(move);
      });
      return button;
    });
    fill(this.overlay, h("div", { class: "g-caps" }, buttons));
    return buttons;
  }

  /** @param {View} view @param {Play} play */
  #offerSlots(view, play) {
    this.slots.choosing = true;
    return view.choices.map(({ colour, move }) => {
      const slot = this.slots.button(colour);
      const label = say("joker.take", { colour, kind: inSlot(view, colour) });
      this.#releases.push(
        target(slot, label, () => {
          this.#withdraw();
          play(move);
        }),
      );
      return slot;
    });
  }

  #withdraw() {
    for (const release of this.#releases.splice(0)) release();
    this.#offered.clear();
    this.slots.choosing = false;
    this.slots.spotlight(null);
    this.map.withdraw();
    this.hand.withdraw();
    fill(this.overlay);
  }
}

/** The board as it comes out of the box, which is all that a preview shows.
 * @param {Edition} edition @returns {View} */
function unopened({ scrapbook, map }) {
  return {
    seat: null,
    round: 0,
    last_round: null,
    prompt: null,
    waiting: [],
    to_move: [],
    legal: [],
    choices: [],
    slots: [null, null, null, null],
    deck: Object.values(scrapbook).reduce((sum, count) => sum + count),
    goofy: "blue",
    powerline: 0,
    piles: map.spaces.flatMap(({ kind }, space) =>
      kind === "bonus" ? [{ space, tokens: [null, null] }] : [],
    ),
    players: [],
    sheet: null,
  };
}
