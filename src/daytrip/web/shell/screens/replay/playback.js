// Steps or scrubs through a game's frames, with every secret shown.

import { t } from "../../../text/index.js";
import { playersOf } from "../../net/registry.js";
import { readOnlyContext } from "../../read-only-context.js";
import { inWords, playStep } from "../../step.js";
import { iconButton } from "../../ui/controls.js";
import { fill, h, set } from "../../ui/dom.js";
import { draw } from "../../ui/draw.js";
import { icon } from "../../ui/icons.js";
import { pause, skip, stopSkipping } from "../../ui/motion.js";
import { announce } from "../../ui/voice.js";

/** @import { Replay } from "../../net/protocol.js" */
/** @import { Box } from "../../net/registry.js" */

const BETWEEN_STEPS_MS = 300;
const REPEATS = { "data-repeats": true };

export class Playback {
  #at = 0;
  #running = false;
  /** Ends when the step being played has been drawn. */
  #settled = Promise.resolve();
  #caption = h("p", { class: "caption" });
  #root = h("div", { class: "board" });
  #run = iconButton("play", t("shell.replay.run"), () => this.#toggle(), { look: "primary" });
  #slider;

  /** @param {Box} box @param {Replay} replay @param {AbortSignal} left */
  constructor(box, { frames, seats, edition, house_rules }, left) {
    this.frames = frames;
    this.game = box.game;
    const history = () => frames.slice(0, this.#at + 1).flatMap(({ events }) => events);
    this.context = readOnlyContext("replay", edition, playersOf(box, seats), house_rules, history);
    this.context.photo = box.photo;
    this.stage = h("main", { class: "stage" }, this.#root);
    this.left = left;
    const range = { type: "range", min: 0, max: frames.length - 1, value: 0 };
    this.#slider = h("input", { ...range, "aria-label": t("shell.replay.scrub") });
    this.#slider.addEventListener("input", () => this.seek(this.#slider.valueAsNumber));
    this.controls = h(
      "footer",
      { class: "transport" },
      this.#caption,
      iconButton("back", t("shell.replay.back"), () => this.seek(this.#at - 1), REPEATS),
      this.#run,
      iconButton(
        "next",
        t("shell.replay.next"),
        () => this.#interrupt(() => this.#forward()),
        REPEATS,
      ),
      this.#slider,
    );
  }

  /** Mount the board, once the stage is in the page. */
  start() {
    const board = this.game.mount(this.#root, this.context);
    this.board = board;
    this.left.addEventListener("abort", () => board.destroy());
    this.seek(0);
  }

  /** Show a frame at once. @param {number} index */
  seek(index) {
    this.#at = Math.max(0, Math.min(this.frames.length - 1, index));
    const wanted = this.#at;
    this.#interrupt(async () => {
      // Scrubbing asks for frames faster than they are drawn: only the last one matters.
      if (this.#at !== wanted) return;
      this.#mark();
      fill(this.#caption, inWords(this, this.frames[wanted].events).slice(0, 2).join(" ") || null);
      skip();
      await this.#draw();
    });
  }

  /** Cut short whatever is playing, then do something else. @param {() => Promise<void>} then */
  #interrupt(then) {
    this.#setRunning(false);
    skip();
    this.#settled = this.#settled
      .then(() => {
        stopSkipping();
        if (!this.left.aborted) return then();
      })
      .catch(reportError);
  }

  async #forward() {
    const { board, game, context, stage } = this;
    if (!board || this.#ended()) return;
    const frame = this.frames[++this.#at];
    this.#mark();
    await playStep({ board, game, context, stage }, frame, frame.view, (line) => {
      fill(this.#caption, line);
      announce(line);
    });
    if (!this.left.aborted) await this.#draw();
  }

  async #draw() {
    const { view } = this.frames[this.#at];
    this.board?.draw(view, null);
    if (this.#ended() && view.result) await this.board?.finale(view);
  }

  #toggle() {
    if (this.#running) return this.#interrupt(async () => {});
    if (this.#ended()) this.seek(0);
    this.#interrupt(async () => {
      while (this.#running && !this.#ended() && !this.left.aborted) {
        await this.#forward();
        await pause(BETWEEN_STEPS_MS);
        // With animation off, each step still gets a frame of its own.
        await new Promise(requestAnimationFrame);
      }
      if (this.#ended()) this.#setRunning(false);
    });
    this.#setRunning(true);
  }

  /** @param {boolean} running */
  #setRunning(running) {
    this.#running = running;
    const label = t(running ? "shell.replay.pause" : "shell.replay.run");
    draw(set(this.#run, { "aria-label": label, title: label }), icon(running ? "pause" : "play"));
  }

  #ended() {
    return this.#at === this.frames.length - 1;
  }

  #mark() {
    this.#slider.valueAsNumber = this.#at;
    this.#slider.ariaValueText = t("shell.replay.at", { at: this.#at, of: this.frames.length - 1 });
  }
}
