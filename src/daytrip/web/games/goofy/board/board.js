// The whole board: lays out its parts, draws a view on them and offers its moves.

import { fill, h, set } from "../../../shell/ui/dom.js";
import { draw, keepFocus } from "../../../shell/ui/draw.js";
import { rest } from "../../../shell/ui/moods.js";
import { markHint } from "../../../shell/ui/target.js";
import { react, reactAfter, settle } from "../art/reactions.js";
import { offerCards, offerJoker, offerTokens } from "../choices/cards.js";
import { offerDrive } from "../choices/drive.js";
import { introduce, playEvent } from "../events/animate.js";
import { Showdown } from "../events/showdown.js";
import { aboutHint, say } from "../words.js";
import { Hand } from "./hand.js";
import { RoadMap } from "./map.js";
import { Panel } from "./panels.js";
import { TALL_PHONE } from "./paper.js";
import { Signpost } from "./signpost.js";
import { Slots } from "./slots.js";
import { Track } from "./track.js";

/** @import { Card, Edition, Event, Reason, Context, View } from "../types.js" */
/** @typedef {(move: string) => void} Play */
/** @typedef {{hint(move: string): Element | undefined}} Offer `hint` gives what stands for a move */

const OFFERS = {
  play_card: offerCards,
  move: offerDrive,
  choose_token: offerTokens,
  use_joker: offerJoker,
};

export class Board {
  slots = new Slots();
  /** Lies over the map: the die, a banner, the tokens to choose from. */
  overlay = h("div", { class: "g-overlay" });
  /** The card that this device last laid down. @type {Card | null} */
  laid = null;
  #round = h("span", { class: "g-round" });
  /** Takes the hand's place while a drive waits to be confirmed. */
  tray = h("div", { class: "g-tray" });
  /** The move selected but not yet confirmed: it outlasts a redrawing of the same view. */
  selected = /** @type {string | null} */ (null);
  /** Each ends one of the targets on offer. @type {(() => void)[]} */
  releases = [];
  /** @type {Offer | null} */
  #offer = null;
  /** Makes the offer that stands again. @type {(() => void) | null} */
  #repeatOffer = null;
  /** @type {HTMLDialogElement | undefined} */
  #album;
  /** @type {import("../events/finale.js").Concert | undefined} */
  #concert;
  /** The view whose finale is wanted, while that loads. @type {View | undefined} */
  #ending;
  /** Those played since the last drawing, which the table's history may not have yet. @type {Event[]} */
  #latest = [];

  /** @param {HTMLElement} root @param {Context} context */
  constructor(root, context) {
    this.context = context;
    /** The view as far as its events have played. */
    this.shown = unopened(context.edition);
    this.map = new RoadMap(context, this.shown);
    this.track = new Track(context);
    this.hand = new Hand(context);
    this.signpost = new Signpost(context, this.map);
    this.showdown = new Showdown(context);
    this.panels = context.players.map(
      (player) => new Panel(context, player, () => this.openAlbum(player.seat)),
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
        this.signpost.element,
        this.showdown.element,
        this.overlay,
      ),
      this.track.element,
      h(
        "div",
        { class: "g-side" },
        h("div", { class: "g-panels", "data-count": pages.length }, pages),
        this.tray,
        this.hand.element,
      ),
    );
    root.append(this.element);
    this.refresh();
    this.map.label();
    TALL_PHONE.addEventListener("change", this.#turnMap);
  }

  #turnMap = () => {
    const repeat = this.#repeatOffer;
    keepFocus(this.element, () => {
      if (repeat) this.withdraw();
      this.map.turn();
      this.signpost.draw(this.shown);
      repeat?.();
    });
  };

  /** @param {View} view */
  draw(view) {
    this.withdraw();
    this.showdown.close();
    this.#concert?.close();
    [this.#ending, this.#latest] = [undefined, []];
    // An open scrapbook may show the tokens of whoever has just handed the device on.
    if (view.seat !== this.shown.seat) this.#album?.remove();
    if (view.prompt !== "move" && view.prompt !== this.shown.prompt) this.map.showAll();
    if (`${view.round} ${view.waiting}` !== `${this.shown.round} ${this.shown.waiting}`)
      this.selected = null;
    this.shown = structuredClone(view);
    // A view keeps the tokens that its seat saw and left, but remembering is the player's skill.
    for (const player of view.result ? [] : this.shown.players)
      if (!player.hand) player.tokens.fill(null);
    this.refresh();
    this.signpost.draw(this.shown);
    this.map.label();
  }

  /** Bring every part up to date with `shown`. */
  refresh() {
    const { round, last_round } = this.shown;
    for (const part of [this.slots, this.map, this.track, this.hand, ...this.panels]) {
      part.draw(this.shown);
    }
    settle(this.shown);
    const last = round === last_round;
    draw(this.#round, say(last ? "round.last" : "round", { round }));
    set(this.#round, { hidden: !round, "data-last": last });
  }

  /** @param {Event} event @param {View} after */
  async animate(event, after) {
    // Others lay their cards while this player is still choosing.
    if (event.type !== "face_down") this.withdraw();
    this.selected = null;
    this.#latest.push(event);
    if (event.type === "move") this.signpost.follow(event.seat, after);
    // Fetched in good time: the game's end should not wait on the network.
    if (event.type === "reveal") loadFinale().catch(() => {});
    react(event, this.shown, this.context);
    await playEvent(this, event, after);
    reactAfter(event, this.context);
  }

  /** What has happened, in order. */
  events() {
    return new Set([.../** @type {Event[]} */ (this.context.history()), ...this.#latest]);
  }

  /** @param {number} seat */
  async openAlbum(seat) {
    const { openAlbum, styled } = await import("./album.js");
    await styled;
    if (this.element.isConnected) this.#album = openAlbum(this, seat);
  }

  /** @param {View} view @param {number} seat @param {Play} play */
  offer(view, seat, play) {
    if (!view.prompt || !view.choices.length) return;
    // Its road would part from the one that the hand points along.
    if (!this.context.lesson) this.signpost.advise(view, seat);
    this.#offer = OFFERS[view.prompt](this, /** @type {never} */ (view), seat, play);
    this.#repeatOffer = () => this.offer(view, seat, play);
  }

  introduce() {
    return introduce(this);
  }

  /** @param {string} move @param {unknown} reason */
  hint(move, reason) {
    const mark = this.#offer?.hint(move);
    if (mark) markHint(mark);
    return aboutHint(/** @type {Reason} */ (reason));
  }

  /** @param {View} view */
  async finale(view) {
    this.#ending = view;
    const { Concert } = await loadFinale();
    if (this.#ending !== view) return;
    this.#concert ??= new Concert(this);
    await this.#concert.play(view);
  }

  destroy() {
    TALL_PHONE.removeEventListener("change", this.#turnMap);
    this.withdraw();
    this.#ending = undefined;
    this.#concert?.close();
    for (const part of [this, this.#concert]) part?.element.remove();
    rest({});
  }

  /** Take back whatever is on offer. */
  withdraw() {
    for (const release of this.releases.splice(0)) release();
    [this.#offer, this.#repeatOffer] = [null, null];
    this.slots.choosing = false;
    this.slots.spotlight(null);
    this.map.withdraw();
    this.signpost.withdraw();
    this.hand.withdraw();
    fill(this.overlay);
    fill(this.tray);
  }
}

async function loadFinale() {
  const finale = await import("../events/finale.js");
  await finale.styled;
  return finale;
}

/** The board as it comes out of the box, which is all that a preview shows.
 * @param {Edition} edition @returns {View} */
function unopened({ scrapbook, map }) {
  return {
    game: "goofy",
    seat: null,
    round: 0,
    last_round: null,
    prompt: null,
    waiting: [],
    to_move: [],
    legal: [],
    choices: [],
    can_take_back: false,
    result: null,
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
