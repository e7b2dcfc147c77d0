// Beside the park: a card for each player, and the tray that holds the buttons for a move.

import { bubble } from "../../../shell/ui/bubble.js";
import { pips } from "../../../shell/ui/die.js";
import { fill, h, set } from "../../../shell/ui/dom.js";
import { icon } from "../../../shell/ui/icons.js";
import { seatName, seatStyle } from "../../../shell/ui/seats.js";
import { t } from "../../../text/index.js";
import { emblem, PRIZES, portrait } from "../art/pictures.js";
import { aboutPlayer, headingFor } from "../words.js";

/** @import { Child } from "../../../shell/ui/dom.js" */
/** @import { Standing, Context, View } from "../types.js" */

export class Players {
  element = h("ul", { class: "park-players" });
  #table;

  /** @param {Context} table */
  constructor(table) {
    this.#table = table;
    this.cards = table.players.map(({ seat }) => {
      const card = h("button", { class: "park-player" });
      card.addEventListener("click", () => bubble(card, card.ariaLabel ?? ""));
      this.element.append(h("li", { style: seatStyle(seat) }, card, table.slot(seat)));
      return card;
    });
  }

  /** @param {Standing} standing @param {number} turn */
  show(standing, turn) {
    for (const { seat, name, character } of this.#table.players) {
      const won = standing.souvenirs[seat];
      const card = set(this.cards[seat], {
        "aria-label": `${aboutPlayer(seat, standing, this.#table)} (${seatName(seat)})`,
        "aria-current": seat === turn,
      });
      const shown = [name, ...won].join();
      if (card.dataset.shown === shown) continue;
      card.dataset.shown = shown;
      const shelf = Object.values(PRIZES).map((prize) =>
        h("span", { class: won.includes(prize) && "won", "data-souvenir": prize }, emblem(prize)),
      );
      fill(
        card,
        portrait(character, seat, won),
        h("b", {}, name),
        h("span", { class: "park-shelf" }, shelf),
      );
    }
  }
}

export class Tray {
  #caption = h("p");
  #controls = h("div", { class: "park-controls" });
  element = h("div", { class: "park-tray" }, this.#caption, this.#controls);

  /** @param {string} caption @param {Child[]} controls */
  show(caption, ...controls) {
    const focused = this.#controls.querySelector(":focus")?.getAttribute("data-control");
    fill(this.#caption, caption);
    fill(this.#controls, ...controls);
    const again = this.#controls.querySelector(`[data-control="${focused}"]`);
    if (again instanceof HTMLElement) again.focus();
  }

  /** Between moves: what a player is after. @param {View} view @param {number} seat @param {Context} table */
  rest(view, seat, table) {
    const wanted = view.goals[seat].map((space) => emblem(table.edition.park.spaces[space].kind));
    const { character } = table.players[seat];
    const pawn = portrait(character, seat, view.souvenirs[seat]);
    this.show(headingFor(view, seat, table), pawn, icon("next"), wanted);
  }
}

/** The pips to spend. @param {number} roll */
export function dieFace(roll) {
  const label = t("disneyland.rolled", { count: roll });
  return h("span", { class: "park-die", role: "img", "aria-label": label }, pips(roll));
}

/** The button that makes the move. @param {string} label @param {(() => void) | null} onclick */
export function confirmButton(label, onclick) {
  const attributes = { class: "button primary park-confirm", "data-control": "confirm" };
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
  const attributes = { class: "button park-option", "data-control": control, onclick };
  return h("button", attributes, picture, h("span", {}, label));
}
