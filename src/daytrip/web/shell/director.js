// Decides what gets the time of the people at this device.
//
// Bookkeeping happens at once and in silence. A glance is brisk and goes without its flourishes. A
// moment plays in full. A caption stands until a young reader has read it, while play goes on.

import { settings } from "./settings.js";
import { instant, now, paced, pause, readingMs } from "./ui/motion.js";
import { speak } from "./ui/voice.js";

/** @import { Context, Cue } from "./game.js" */

/** After this much of others' doings in a row, those without a caption become bookkeeping. */
const PATIENCE_MS = 13_000;

export class Director {
  /** Resolves when the caption on show has been read. */
  read = Promise.resolve();
  /** The cue whose caption is being read. @type {Cue | undefined} */
  #reading;
  /** Whose event is playing. @type {number | undefined} */
  #acting;
  #watchedMs = 0;
  #context;
  #show;

  /** @param {Context} context @param {(cue: Pick<Cue, "seat" | "caption" | "picture">) => void} show */
  constructor(context, show) {
    this.#context = context;
    this.#show = show;
  }

  /** Whether someone here has been kept waiting for long enough. */
  get impatient() {
    const { players, holds } = this.#context;
    return this.#watchedMs > PATIENCE_MS && players.some(({ seat }) => holds(seat));
  }

  /** A person is about to act, so the wait is over. */
  rest() {
    this.#watchedMs = 0;
  }

  /** @param {Cue} cue @param {() => Promise<unknown>} animate */
  async play(cue, animate) {
    const { weight, caption, suspense, seat, picture } = cue;
    if (weight === "bookkeeping" || (weight === "glance" && !caption && this.impatient))
      return paced("bookkeeping", animate);
    if (caption && !suspense) await this.#caption(cue);
    this.#acting = seat;
    if (!this.#reading) this.#show({ seat, picture: caption ? undefined : picture });
    if (weight === "moment") await animate();
    else await this.watch(() => paced(weight, animate));
    if (picture && !caption && !this.#reading) this.#show({ seat });
    if (caption && suspense) await this.#caption(cue);
  }

  /** Show something that another player does. @param {() => Promise<unknown>} show */
  async watch(show) {
    const start = now();
    await show();
    this.#watchedMs += (now() - start) * settings.speed;
  }

  /** @param {Cue} cue */
  async #caption(cue) {
    const { caption = "", seat } = cue;
    await this.read;
    [this.#reading, this.#acting] = [cue, seat];
    this.#show(cue);
    if (!instant() || !settings.speed) speak(caption);
    this.read = pause(readingMs(caption)).then(() => {
      this.#reading = undefined;
      if (this.#acting !== seat) this.#show({ seat: this.#acting });
    });
  }
}
