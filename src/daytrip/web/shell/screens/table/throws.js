// A person's die lies still until they tap it. The table has rolled it already: this is for the fun.

import { t } from "../../../text/index.js";
import { settings } from "../../settings.js";
import { TUMBLE_MS } from "../../ui/die.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { pause, stopSkipping } from "../../ui/motion.js";
import { stopSpeaking } from "../../ui/voice.js";
import { stepOf, TOY_SEEN } from "./in-step.js";

/** @import { Turns } from "../../step.js" */
/** @import { Bar } from "./bar.js" */
/** @import { Mark } from "./in-step.js" */
/** @import { Play } from "./play.js" */

export class Throws {
  /** The step at which the die of the event that is playing has landed. @type {Mark} */
  #landing = { rev: 0, step: 0 };
  /** While the page is catching up with the table, no die waits. */
  #hurried = false;
  /** @type {{seat: number, go(): void} | undefined} */
  #offered;
  #play;
  #bar;

  /** @param {Play} play @param {Bar} bar */
  constructor(play, bar) {
    this.#play = play;
    this.#bar = bar;
  }

  /** For an update that is about to play. @param {number} rev @returns {Turns} */
  turns(rev) {
    const { inStep } = this.#play;
    return {
      beforeToy: (seat) => inStep.after(seat, { rev, step: TOY_SEEN }),
      afterToy: () => inStep.advanceTo({ rev, step: TOY_SEEN }),
      beforeEvent: async (index, { seat, weight }) => {
        const begun = { rev, step: stepOf(index) };
        this.#landing = { rev, step: begun.step + 1 };
        if (seat !== undefined && weight !== "bookkeeping") await inStep.pass(seat, begun);
      },
    };
  }

  /** Resolves when the die may tumble. @param {number} seat @param {HTMLElement} die */
  async wait(seat, die) {
    const { context, director, inStep } = this.#play;
    const landing = this.#landing;
    if (context.holds(seat)) {
      if (settings.speed) await this.#offer(seat, die);
      pause(TUMBLE_MS).then(() => inStep.advanceTo(landing));
    } else if (inStep.follows(seat)) await inStep.after(seat, landing);
    else return;
    director.rest();
  }

  /** A die waits no longer once another tab has thrown it, or its seat has changed hands. */
  review() {
    const { context, inStep } = this.#play;
    const { seat = 0, go } = this.#offered ?? {};
    if (!context.holds(seat) || inStep.hasReached(seat, this.#landing)) go?.();
  }

  /** @param {boolean} hurried */
  hurry(hurried) {
    this.#hurried = hurried;
    if (hurried) this.#offered?.go();
  }

  /** @param {number} seat @param {HTMLElement} die */
  async #offer(seat, die) {
    const { director, inStep, context } = this.#play;
    await director.read;
    if (this.#hurried || inStep.hasReached(seat, this.#landing)) return;
    // Skip is for other players' turns.
    stopSkipping();
    const label = t("shell.asked", { name: context.players[seat].name, text: t("shell.roll") });
    const tap = () => this.#offered?.go();
    const button = h(
      "button",
      { class: "die-throw", "aria-label": label, onclick: tap },
      icon("tap"),
    );
    die.append(button);
    button.focus({ preventScroll: true });
    this.#bar.awaitThrow(seat);
    await new Promise((go) => {
      this.#offered = { seat, go: () => go(undefined) };
    });
    this.#offered = undefined;
    stopSpeaking();
    button.remove();
    this.#bar.busy();
  }
}
