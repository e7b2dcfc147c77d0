// Beside each player: whether they are a bot or away, and their reactions.

import { t } from "../../../text/index.js";
import { button, closeSheet, sheet } from "../../ui/controls.js";
import { art, h, picture, set } from "../../ui/dom.js";
import { draw } from "../../ui/draw.js";
import { icon } from "../../ui/icons.js";
import { sound } from "../../ui/sound.js";
import { announce } from "../../ui/voice.js";

/** @import { Player } from "../../game.js" */
/** @import { SeatState, TableState } from "../../net/protocol.js" */
/** @import { Play } from "./play.js" */

const SHOWN_MS = 3000;

/** The eyes and mouth of each reaction's face. @type {Record<string, string>} */
const FACES = {
  hello: "M-5-4v2M5-4v2M-6 3q6 7 12 0",
  well_done: "M-8-2q3-5 6 0M2-2q3-5 6 0M-7 3h14q-7 12-14 0",
  wow: "M-5-6v3M5-6v3M-3 5a3 4 0 1 0 6 0 3 4 0 1 0-6 0",
  oops: "M-8-6l5 3-5 3M8-6 3-3l5 3M-6 7l3-2 3 2 3-2 3 2",
  hurry: "M-8-3h5v2M3-3h5v2M-4 6h8",
  thanks: "M-8-3q3 4 6 0M2-3q3 4 6 0M-5 4q5 5 10 0",
  good_game: "M-5-5v3M2-3h6M-7 3q8 9 14-1",
};

/** @param {string} reaction */
function face(reaction) {
  const drawing = art`<g stroke="#3b2a20" stroke-width="1.8" stroke-linecap="round" stroke-linejoin="round">
    <circle r="14" fill="#ffcf3f"/><path d="${FACES[reaction]}" fill="none"/></g>`;
  return set(picture("-15 -15 30 30", drawing), { class: "face" });
}

/** @param {SeatState} seat */
export function standing({ player, stand_in, connected, mine }) {
  if (player !== "human") return "bot";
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

  /** @param {number | null} seat @param {string} reaction */
  react(seat, reaction) {
    const name = seat === null ? t("shell.spectator") : this.#players[seat].name;
    const text = t(`shell.reaction.${reaction}`);
    const words = h("span", {}, h("small", {}, name), text);
    const balloon = h("p", { class: "reaction", "aria-hidden": true }, face(reaction), words);
    document.getElementById("screen")?.append(balloon);
    const at = this.slots[seat ?? -1]?.getBoundingClientRect() ?? new DOMRect(innerWidth / 2, 60);
    const { offsetWidth, offsetHeight } = balloon;
    balloon.style.left = `${Math.max(4, Math.min(at.x - 20, innerWidth - offsetWidth - 4))}px`;
    balloon.style.top = `${Math.min(at.bottom + 4, innerHeight - offsetHeight - 4)}px`;
    setTimeout(() => balloon.remove(), SHOWN_MS);
    sound("pop");
    announce(t("shell.asked", { name, text }), { open: true });
  }
}

/** @param {Play} play */
export function openReactions({ box, send, state, turn }) {
  const own = state.seats.findIndex(({ mine }) => mine);
  const seat = turn?.seat ?? (own < 0 ? undefined : own);
  const choices = box.status.reactions.map((reaction) =>
    button([face(reaction), t(`shell.reaction.${reaction}`)], () => {
      send({ type: "react", reaction, seat });
      closeSheet();
    }),
  );
  sheet(t("shell.react"), h("div", { class: "reactions" }, choices));
}
