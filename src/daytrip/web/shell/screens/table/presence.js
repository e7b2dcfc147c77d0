// Beside each player: whether they are a bot or away.

import { t } from "../../../text/index.js";
import { h, set } from "../../ui/dom.js";
import { draw } from "../../ui/draw.js";
import { icon } from "../../ui/icons.js";
import { announce } from "../../ui/voice.js";

/** @import { Player } from "../../game.js" */
/** @import { SeatState, TableState } from "../../net/protocol.js" */

/** @param {SeatState} seat */
export function standing({ player, stand_in, connected, mine, left }) {
  if (player !== "human") return "bot";
  if (left) return "left";
  if (stand_in) return "standIn";
  if (mine) return "here";
  return connected ? "connected" : "away";
}

const ICONS = /** @type {const} */ ({
  here: "person",
  bot: "bot",
  standIn: "bot",
  connected: "online",
  away: "away",
  left: "person",
});

export class Presence {
  #players;

  /** @param {Player[]} players */
  constructor(players) {
    this.#players = players;
    this.slots = players.map(() => h("span", { class: "presence", role: "img", hidden: true }));
  }

  /** @param {TableState} table */
  show({ seats }) {
    this.slots.forEach((slot, seat) => {
      const now = standing(seats[seat]);
      const label = t(`shell.standing.${now}`);
      if (slot.dataset.standing && slot.dataset.standing !== now)
        announce(t("shell.asked", { name: this.#players[seat].name, text: label }), { open: true });
      set(slot, { "data-standing": now, "aria-label": label, title: label, hidden: false });
      draw(slot, icon(ICONS[now]));
    });
  }
}
