// Cheering. One button in the bar sends a cheer and shows everybody's, so none covers the game.

import { t } from "../../../text/index.js";
import { button, closeSheet, sheet } from "../../ui/controls.js";
import { art, fill, h, picture, set } from "../../ui/dom.js";
import { draw } from "../../ui/draw.js";
import { icon } from "../../ui/icons.js";
import { seatStyle } from "../../ui/seats.js";
import { sound } from "../../ui/sound.js";
import { announce } from "../../ui/voice.js";

/** @import { Play } from "./play.js" */

/** The table takes one a second, and would answer a drumming finger with an error. */
const BETWEEN_MS = 1100;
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

export class Cheers {
  button = h("button", { class: "button round cheer", onclick: () => this.#send("well_done") });
  #sentAt = -BETWEEN_MS;
  #timer = 0;
  #play;

  /** @param {Play} play */
  constructor(play) {
    this.#play = play;
    set(this.button, { "aria-label": t("shell.cheer"), title: t("shell.cheer") });
    this.#rest();
  }

  /** @param {number | null} seat @param {string} reaction */
  show(seat, reaction) {
    const name = seat === null ? t("shell.spectator") : this.#play.context.players[seat].name;
    const text = t(`shell.reaction.${reaction}`);
    const words = h("span", { class: "reaction-words" }, h("small", {}, name), h("b", {}, text));
    const style = seat === null ? null : seatStyle(seat);
    const shown = { class: "reaction", "aria-hidden": true, style };
    // A new element each time, so that it bounces again.
    fill(this.button, h("span", shown, face(reaction), words));
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#rest(), SHOWN_MS);
    sound("pop");
    announce(t("shell.asked", { name, text }), { open: true });
  }

  openChoices() {
    const choices = this.#play.box.status.reactions.map((reaction) =>
      button([face(reaction), t(`shell.reaction.${reaction}`)], () => {
        this.#send(reaction);
        closeSheet();
      }),
    );
    sheet(t("shell.react"), h("div", { class: "reactions" }, choices));
  }

  #rest() {
    draw(this.button, icon("smile"), h("span", { class: "cheer-words" }, t("shell.cheer")));
  }

  /** @param {Play["box"]["status"]["reactions"][number]} reaction */
  #send(reaction) {
    const { send, state, turn } = this.#play;
    if (reaction === "well_done" && performance.now() - this.#sentAt < BETWEEN_MS) return;
    this.#sentAt = performance.now();
    const own = state.seats.findIndex(({ mine }) => mine);
    send({ type: "react", reaction, seat: turn?.seat ?? (own < 0 ? undefined : own) });
  }
}
