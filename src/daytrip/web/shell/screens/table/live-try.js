// A person's try at a toy, shown over the board to the whole table as it happens.

import { settings } from "../../settings.js";
import { still, stopSkipping } from "../../ui/motion.js";
import { TOY_SEEN } from "./in-step.js";

/** @import { LiveToy } from "../../game.js" */
/** @import { Position, ToyMoved } from "../../net/protocol.js" */
/** @import { Play } from "./play.js" */

export class LiveTry {
  /** @type {LiveToy | undefined} */
  toy;
  /** The position that the toy was opened for, and whether it was this device's to play. */
  #opened = { rev: 0, seat: 0, mine: false };
  #play;
  #left;

  /** @param {Play} play @param {AbortSignal} left */
  constructor(play, left) {
    this.#play = play;
    this.#left = left;
    left.addEventListener("abort", () => this.toy?.close());
  }

  /** A page that would get to the end sooner than the player's own waits for it. @param {ToyMoved} moved */
  async move({ seat, frames, toy, decided }) {
    const { inStep } = this.#play;
    const theirs = inStep.speedOf(seat);
    if (decided && theirs && (still() || settings.speed > theirs))
      await inStep.after(seat, { rev: this.#opened.rev + 1, step: TOY_SEEN });
    this.toy?.receive(frames, toy);
  }

  /**
   * Put the toy away, showing its result if there is one, unless the same try goes on.
   * @param {Position} position
   * @param {string | null} outcome
   */
  async end({ rev, toy }, outcome) {
    const { context, inStep } = this.#play;
    if (toy && rev === this.#opened.rev && context.holds(toy.seat) === this.#opened.mine) return;
    const seen = () => inStep.pass(this.#opened.seat, { rev, step: TOY_SEEN });
    if (outcome) await this.toy?.finish(outcome, seen);
    else this.toy?.close();
    this.toy = undefined;
  }

  /** After a lost link, a try that goes on jumps to where it has got. @param {Position} position */
  async resume(position) {
    await this.end(position, null);
    this.toy?.receive([], position.toy);
  }

  /** @param {Position} position */
  async begin({ rev, toy, seats }) {
    if (!toy || this.toy) return;
    const toys = await this.#play.game.toys?.(toy.name);
    if (this.#left.aborted) return;
    const { context, stage, send } = this.#play;
    const piece = context.players[toy.seat];
    const { seat, name: player } = piece;
    const prompt = () =>
      this.#play.position?.seats.find((held) => held.seat === seat)?.prompt ?? rev;
    this.#opened = { rev, seat, mine: context.holds(seat) };
    stopSkipping();
    const turn = { ...toy, player, piece, mine: this.#opened.mine };
    this.toy = toys?.open(stage, turn, toy.scene, {
      send: (input) => send({ type: "toy", seat, prompt: prompt(), input }),
      history: context.history(),
      view: seats.find((held) => held.seat === seat)?.view,
      chooseEasier: () => send({ type: "set_seat", seat, help: "easy" }),
    });
  }
}
