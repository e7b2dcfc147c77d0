// Each player's page of the scrapbook: their card on the table, photos, tokens and score so far.

import { h, set } from "../../../shell/ui/dom.js";
import { draw, memo } from "../../../shell/ui/draw.js";
import { headStartBadge } from "../../../shell/ui/head-start.js";
import { animate } from "../../../shell/ui/motion.js";
import { seatBadge, seatName, seatStyle } from "../../../shell/ui/seats.js";
import { cardBack, cardFace, tokenPicture } from "../art/cards.js";
import { pawnPicture } from "../art/pawn.js";
import { emblem } from "../art/sticker.js";
import { cardName, KINDS, say } from "../words.js";
import { SET_SIZES, sets } from "./sets.js";

/** @import { Player as Seated } from "../../../shell/game.js" */
/** @import { Card, Kind, Context, View } from "../types.js" */

export class Panel {
  /** Where this round's card lies; the pawn's picture until it does. */
  spot = h("span", { class: "g-spot", "aria-hidden": true });
  tokens = h("span", { class: "g-tokens", "aria-hidden": true });
  score = h("span", { class: "g-score", "aria-hidden": true });
  #kinds = KINDS.map((kind) => h("span", { class: "g-kind", "data-slots": SET_SIZES[kind] }));
  #scored = Infinity;
  #button;
  #player;

  /** @param {Context} context @param {Seated} player @param {() => void} open */
  constructor(context, player, open) {
    const { seat, name } = player;
    this.#player = player;
    const own = context.players.every((each) => context.holds(each.seat) === (each === player));
    this.#button = h("button", { class: "g-cover", "aria-haspopup": "dialog", onclick: open });
    const page = h(
      "div",
      { class: "g-page" },
      this.spot,
      h(
        "span",
        { class: "g-head" },
        seatBadge(seat),
        h("b", { class: "g-name" }, name),
        context.slot(seat),
        this.score,
      ),
      h("span", { class: "g-kinds", "aria-hidden": true }, this.#kinds, this.tokens),
    );
    this.element = h(
      "div",
      { class: "g-panel", "data-seat": seat, "data-own": own, style: seatStyle(seat) },
      page,
      this.#button,
    );
  }

  /** @param {View} view */
  draw(view) {
    const { seat, name } = this.#player;
    if (!view.players[seat]) return;
    const {
      scrapbook,
      tokens,
      score,
      played,
      chosen,
      face_down,
      head_start: start = 0,
    } = view.players[seat];
    // Only a replay, which is nobody's view, turns a face-down card over.
    const shown = played ?? (view.seat === null ? chosen : null);
    const turn = played && drivingTurn(view, seat);
    if (start && !this.element.querySelector(".head-start"))
      this.score.before(headStartBadge("goofy", "star", start));
    const order = turn ? h("b", { class: "g-order" }, say(`order.${turn}`)) : null;
    draw(this.spot, memo(lying, this.#player, shown, face_down), order);
    draw(
      this.tokens,
      tokens.map((token) => memo(tokenPicture, token)),
    );
    if (score > this.#scored) animate(this.score, { scale: [1, 1.6, 1] }, 450);
    this.#scored = score;
    draw(this.score, h("b", {}, score), h("small", {}, say("pts", { count: score })));
    KINDS.forEach((kind, i) => {
      const count = scrapbook[kind];
      draw(
        this.#kinds[i],
        SET_SIZES[kind] ? memo(latestSet, kind, count) : memo(emblem, kind),
        h("b", {}, count),
      );
      set(this.#kinds[i], { "data-none": !count, "data-bonus": tokens.includes(kind) });
    });
    const card = shown ? say("panel.played", { card: cardName(shown) }) : "";
    const about = say("panel", { name, badge: seatName(seat), count: score });
    set(this.#button, {
      "aria-label": [about, start && `${say("headStart", { count: start })}.`, card]
        .filter(Boolean)
        .join(" "),
    });
    this.element.classList.toggle("g-turn", view.waiting.includes(seat));
  }

  /** Where a photo goes: its own place, if the panel has room for those. @param {Kind} kind */
  kind(kind) {
    const pocket = this.#kinds[KINDS.indexOf(kind)];
    return pocket.offsetWidth ? pocket : this.score;
  }
}

/** @param {Seated} player @param {Card | null} card @param {boolean} faceDown */
function lying(player, card, faceDown) {
  if (card) return cardFace(card, player);
  return faceDown ? cardBack(player) : pawnPicture(player);
}

/** A set that has just been made stays on show until the next is begun. @param {Kind} kind @param {number} count */
function latestSet(kind, count) {
  return sets(kind, count)[Math.floor(Math.max(0, count - 1) / (SET_SIZES[kind] ?? 1))];
}

/** Which to drive this round a seat is, from 1; 0 once it has. @param {View} view @param {number} seat */
function drivingTurn({ players, waiting, to_move }, seat) {
  const toCome = to_move.indexOf(seat) + 1;
  return toCome || waiting.includes(seat) ? players.length - to_move.length + toCome : 0;
}
