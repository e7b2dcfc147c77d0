// Beside the park: a card for each player, and the tray that holds the buttons for a move.

import { bubble } from "../../../shell/ui/bubble.js";
import { pips } from "../../../shell/ui/die.js";
import { h } from "../../../shell/ui/dom.js";
import { draw, keep, memo } from "../../../shell/ui/draw.js";
import { headStartBadge } from "../../../shell/ui/head-start.js";
import { icon } from "../../../shell/ui/icons.js";
import { seatName, seatStyle } from "../../../shell/ui/seats.js";
import { t } from "../../../text/index.js";
import { emblem, PRIZES, portrait } from "../art/pictures.js";
import { aboutPlayer, headingFor } from "../words.js";

/** @import { Child } from "../../../shell/ui/dom.js" */
/** @import { Standing, Context, View } from "../types.js" */

export class Panels {
  element = h("ul", { class: "park-players" });
  #context;
  #slots;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
    this.#slots = context.players.map(({ seat }) => context.slot(seat));
  }

  /** @param {Standing} standing @param {number} turn @param {number[]} [secondTries] */
  show(standing, turn, secondTries) {
    const panels = this.#context.players.map((player) => {
      const { seat, name } = player;
      const tries = secondTries?.[seat] ?? 0;
      const won = standing.souvenirs[seat];
      const about = `${aboutPlayer(seat, standing, this.#context)} (${seatName(seat)})${tries ? `, ${t("disneyland.headStart", { count: tries })}` : ""}`;
      const souvenirs = Object.values(PRIZES).map((prize) =>
        h(
          "span",
          { class: won.includes(prize) && "won", "data-souvenir": prize },
          memo(emblem, prize),
        ),
      );
      const card = h(
        "button",
        {
          class: "park-player",
          "aria-label": about,
          "aria-current": seat === turn,
          onclick: ({ currentTarget }) => bubble(/** @type {Element} */ (currentTarget), about),
        },
        memo(portrait, player, won),
        h("b", {}, name),
        h("span", { class: "park-souvenirs" }, souvenirs),
        tries > 0 && headStartBadge("disneyland", "redo", tries),
      );
      return h("li", { style: seatStyle(seat) }, card, keep(this.#slots[seat]));
    });
    draw(this.element, panels);
  }
}

export class Tray {
  element = h("div", { class: "park-tray" });

  /** @param {string} caption @param {Child[]} controls */
  show(caption, ...controls) {
    draw(
      this.element,
      h("p", { class: "passing" }, caption),
      h("div", { class: "park-controls" }, ...controls),
    );
  }

  /** Words that stay while events play, as they tell why. @param {string} reason */
  explain(reason) {
    draw(this.element, h("p", {}, reason));
  }

  /** @param {string} key */
  control(key) {
    return this.element.querySelector(`[data-key="${key}"]`) ?? undefined;
  }

  /** Between moves: what a player is after. @param {View} view @param {number} seat @param {Context} context */
  rest(view, seat, context) {
    const wanted = view.goals[seat].map((space) =>
      memo(emblem, context.edition.park.spaces[space].kind),
    );
    const pawn = memo(portrait, context.players[seat], view.souvenirs[seat]);
    this.show(headingFor(view, seat, context), pawn, icon("next"), wanted);
  }
}

/** The pips to spend. @param {number} roll */
export function dieFace(roll) {
  const label = t("disneyland.rolled", { count: roll });
  return h("span", { class: "park-die", role: "img", "aria-label": label }, pips(roll));
}

/** The button that makes the move. @param {string} label @param {(() => void) | null} onclick */
export function confirmButton(label, onclick) {
  const attributes = { class: "button primary park-confirm", "data-key": "confirm" };
  return h(
    "button",
    { ...attributes, "data-confirm": !!onclick, disabled: !onclick, onclick },
    label,
  );
}

/**
 * A button with a picture above a word or two.
 * @param {string} control a name that lasts while its label changes
 * @param {Child} picture
 * @param {string} label
 * @param {() => void} onclick
 */
export function optionButton(control, picture, label, onclick) {
  const attributes = { class: "button park-option", "data-key": control, onclick };
  return h("button", attributes, picture, h("span", {}, label));
}
