// Each player's page of the scrapbook: their card on the table, photos, tokens and score so far.

import { h, set } from "../../../shell/ui/dom.js";
import { draw, memo } from "../../../shell/ui/draw.js";
import { face } from "../../../shell/ui/faces.js";
import { headStartBadge } from "../../../shell/ui/head-start.js";
import { animate } from "../../../shell/ui/motion.js";
import { seatBadge, seatName, seatStyle } from "../../../shell/ui/seats.js";
import { cardBack, cardFace, tokenPicture } from "../art/cards.js";
import { pawnPicture } from "../art/pawn.js";
import { emblem } from "../art/sticker.js";
import { cardName, KINDS, say } from "../words.js";
import { SET_SIZES, sets } from "./sets.js";

/** @import { Player as Seated } from "../../../shell/game.js" */
/** @import { Kind, Context, View } from "../types.js" */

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
    this.#button = h("button", { class: "g-cover", "aria-haspopup": "dialog", onclick: open });
    const page = h(
      "div",
      { class: "g-page" },
      this.spot,
      h(
        "span",
        { class: "g-head" },
        h(
          "span",
          { class: "g-face" },
          typeof player.face === "number"
            ? face({ ...player, face: player.face })
            : emblem(`character-${player.character}`),
        ),
        seatBadge(seat),
        h("b", { class: "g-name" }, name),
        context.slot(seat),
        this.score,
      ),
      h("span", { class: "g-kinds", "aria-hidden": true }, this.#kinds, this.tokens),
    );
    this.element = h(
      "div",
      { class: "g-panel", "data-seat": seat, style: seatStyle(seat) },
      page,
      this.#button,
    );
  }

  /** @param {View} view */
  draw(view) {
    const { seat, character, name } = this.#player;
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
    const lying = () => {
      if (shown) return cardFace(shown, character);
      return face_down ? cardBack(character, seat) : pawnPicture(this.#player);
    };
    // A card that is face up needs all its room: its foot says how far it drives.
    const ahead = start > 0 && !shown && headStartBadge("goofy", "star", start);
    const order = turn ? h("b", { class: "g-order" }, say(`order.${turn}`)) : null;
    draw(this.spot, memo([shown, face_down], lying), order, ahead);
    draw(
      this.tokens,
      tokens.map((token) => memo(token, () => tokenPicture(token))),
    );
    if (score > this.#scored) animate(this.score, { scale: [1, 1.6, 1] }, 450);
    this.#scored = score;
    draw(this.score, h("b", {}, score), h("small", {}, say("pts", { count: score })));
    KINDS.forEach((kind, i) => {
      const count = scrapbook[kind];
      const size = SET_SIZES[kind];
      // A set that has just been made stays on show until the next is begun.
      const slots = () => sets(kind, count)[Math.floor(Math.max(0, count - 1) / (size ?? 1))];
      draw(
        this.#kinds[i],
        size ? memo([kind, count], slots) : memo(kind, () => emblem(kind)),
        memo(count, () => h("b", {}, count)),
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

  /** @param {Kind} kind */
  kind(kind) {
    return this.#kinds[KINDS.indexOf(kind)];
  }
}

/** Which to drive this round a seat is, from 1; 0 once it has. @param {View} view @param {number} seat */
function drivingTurn({ players, waiting, to_move }, seat) {
  const toCome = to_move.indexOf(seat) + 1;
  return toCome || waiting.includes(seat) ? players.length - to_move.length + toCome : 0;
}
