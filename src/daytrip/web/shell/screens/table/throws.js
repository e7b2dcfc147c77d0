// A person's die lies still until they tap it. The table has rolled it already: this is for the fun.

import { t } from "../../../text/index.js";
import { settings } from "../../settings.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { pause, stopSkipping } from "../../ui/motion.js";
import { stopSpeaking } from "../../ui/voice.js";
import { standing } from "./presence.js";

/** @import { Bar } from "./bar.js" */
/** @import { Play } from "./play.js" */

/** Other devices wait this long for the tap, and then show the roll. */
const PATIENCE_MS = 8000;

export class Throws {
  /** The update that is playing. */
  rev = 0;
  /** While the page is catching up with the table, no die waits. */
  #hurried = false;
  /** By seat, the last update whose die was thrown. @type {number[]} */
  #thrown = [];
  /** @type {{seat: number, go(): void} | undefined} */
  #waiting;
  #play;
  #bar;

  /** @param {Play} play @param {Bar} bar */
  constructor(play, bar) {
    this.#play = play;
    this.#bar = bar;
  }

  /** Resolves when the die may tumble. @param {number} seat @param {HTMLElement} die */
  async wait(seat, die) {
    const { table, state, send, director } = this.#play;
    if (table.holds(seat)) {
      if (settings.speed) await this.#offer(seat, die);
      const { spectators, big_screen, seats } = this.#play.state;
      if (spectators || big_screen || seats.some((other) => standing(other) === "connected"))
        send({ type: "throw", seat, rev: this.rev });
    } else if (standing(state.seats[seat]) === "connected") {
      if (!(this.#thrown[seat] >= this.rev)) await pause(PATIENCE_MS, this.#thrownBy(seat));
    } else return;
    director.rest();
  }

  /** @param {{seat: number, rev: number}} thrown on another device, or in another tab */
  hear({ seat, rev }) {
    this.#thrown[seat] = rev;
    if (seat === this.#waiting?.seat && rev >= this.rev) this.#waiting.go();
  }

  /** Seats have changed hands: a die whose player has gone waits no longer. */
  reseat() {
    const held = this.#waiting && this.#play.state.seats[this.#waiting.seat];
    if (held && !["here", "connected"].includes(standing(held))) this.#waiting?.go();
  }

  /** @param {boolean} hurried */
  hurry(hurried) {
    this.#hurried = hurried;
    if (hurried) this.#waiting?.go();
  }

  /** @param {number} seat @returns {Promise<void>} */
  #thrownBy(seat) {
    return new Promise((go) => {
      this.#waiting = { seat, go };
    });
  }

  /** @param {number} seat @param {HTMLElement} die */
  async #offer(seat, die) {
    await this.#play.director.read;
    if (this.#hurried || this.#thrown[seat] >= this.rev) return;
    // Skip is for other players' turns.
    stopSkipping();
    const label = t("shell.asked", {
      name: this.#play.table.players[seat].name,
      text: t("shell.roll"),
    });
    const tap = () => this.#waiting?.go();
    const button = h(
      "button",
      { class: "die-throw", "aria-label": label, onclick: tap },
      icon("tap"),
    );
    die.append(button);
    button.focus({ preventScroll: true });
    this.#bar.awaitThrow(seat);
    await this.#thrownBy(seat);
    stopSpeaking();
    button.remove();
    this.#bar.busy();
  }
}
