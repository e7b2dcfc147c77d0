// Choosing on the board: tap a ring, see what would happen, then confirm or tap it again.

import { fill } from "../../../shell/ui/dom.js";
import { focusOn, markHint } from "../../../shell/ui/target.js";
import { announce } from "../../../shell/ui/voice.js";
import { t } from "../../../text/index.js";
import { confirmButton } from "../board/panels.js";

/** @import { Child } from "../../../shell/ui/dom.js" */
/** @import { Point } from "../../../shell/game.js" */
/** @import { Board } from "../board/board.js" */
/** @import { Choice } from "../types.js" */

/**
 * The places where one piece can be put.
 * @template {Choice} C
 * @typedef {object} Rings
 * @property {C[]} marked those that get a ring, each the likeliest wish among the choices there
 * @property {(choice: C) => unknown} ringOf which ring stands for it: a space, say, or a seat
 * @property {(choice: C) => Point} at
 * @property {(choice: C) => string} label
 * @property {string} invitation what to do with them
 * @property {number[]} lit the spaces that are not faded
 * @property {number} [radius] in units
 * @property {() => SVGElement} [face] drawn in each, a unit across
 * @property {(choice: C) => boolean} [isFaint] allowed, but not worth drawing the eye
 */

/**
 * @template {Choice} C
 * @typedef {object} Picking
 * @property {C[]} choices
 * @property {Rings<C>} rings
 * @property {C | undefined} first selected from the start
 * @property {number | undefined} [advised] the ring that a guest's tip points at
 * @property {(choice: C) => string} say
 * @property {(choice: C, picker: Picker<C>) => Child} preview
 * @property {(picker: Picker<C>) => Child[]} controls
 * @property {(space: number) => string} refusal
 * @property {string} confirm the button's word
 */

/** @template {Choice} C */
export class Picker {
  /** @type {C | undefined} */
  chosen;
  /** Another piece that has been picked up, whose rings are shown instead. @type {{piece: string, rings: Rings<C>} | null} */
  held = null;
  /** @type {Map<unknown, SVGElement>} */
  #marks = new Map();
  #advised;
  #board;
  #picking;
  #play;

  /** @param {Board} board @param {Picking<C>} picking @param {(move: string) => void} play */
  constructor(board, picking, play) {
    this.#board = board;
    this.#picking = picking;
    this.#play = play;
    this.#advised = picking.advised;
    this.chosen = this.#find(board.selected) ?? picking.first;
    if (this.chosen) announce(picking.say(this.chosen));
    board.park.onRedraw = () => {
      this.#mark();
      this.#preview();
    };
    board.park.onTap = (space) => {
      if (!this.held) return picking.refusal(space);
      const way = picking.rings.marked.find((choice) => picking.rings.ringOf(choice) === space);
      if (way && space !== picking.rings.ringOf(this.chosen ?? way)) this.select(way);
      else this.hold(null);
      return null;
    };
    board.park.onRedraw();
  }

  /** @param {C} choice */
  select(choice) {
    const { tray, context } = this.#board;
    const { say, confirm } = this.#picking;
    this.chosen = choice;
    this.#board.selected = choice.move;
    announce(say(choice), { interrupt: true });
    if (this.held) this.hold(null);
    else this.#show();
    this.#preview();
    // The tip stands over the tray's sentence, and cuts the voice short, so it says it again.
    context.tip(
      "confirm",
      t("disneyland.tip.confirm", { what: say(choice), button: confirm }),
      tray.control("confirm"),
    );
  }

  /** Pick up another piece, or with null go back to the first. @param {Picker<C>["held"]} held */
  hold(held) {
    this.held = held;
    this.#mark();
    focusOn(this.#chosenMark());
    if (held) announce(held.rings.invitation, { interrupt: true });
  }

  /** @param {string} move */
  hint(move) {
    this.chosen = this.#find(move) ?? this.chosen;
    [this.#board.selected, this.#advised, this.held] = [move, undefined, null];
    this.#board.park.onRedraw();
    return this.#chosenMark();
  }

  get #rings() {
    return this.held?.rings ?? this.#picking.rings;
  }

  /** @param {string | null} move */
  #find(move) {
    return this.#picking.choices.find((choice) => choice.move === move);
  }

  #chosenMark() {
    return this.chosen && this.#marks.get(this.#rings.ringOf(this.chosen));
  }

  #mark() {
    const { park } = this.#board;
    const { marked, ringOf, at, label, lit, radius = 0.46, face, isFaint } = this.#rings;
    fill(park.rings);
    this.#marks.clear();
    park.lookAt((this.chosen ? [this.chosen, ...marked] : marked).map(at));
    // A hint may name a move that a beginner has no ring for.
    const unmarked = this.chosen && !this.held && !marked.map(ringOf).includes(ringOf(this.chosen));
    for (const choice of unmarked && this.chosen ? [...marked, this.chosen] : marked) {
      const tap = () => {
        if (!this.held && this.chosen && mark === this.#chosenMark()) this.#play(this.chosen.move);
        else this.select(choice);
      };
      const mark = park.ring(at(choice), label(choice), tap, radius, face?.());
      mark.classList.toggle("faint", isFaint?.(choice) ?? false);
      if (!this.held && ringOf(choice) === this.#advised) markHint(mark);
      mark.dataset.move = choice.move;
      this.#marks.set(ringOf(choice), mark);
    }
    park.spotlight(lit);
    park.frame.classList.toggle("holding", !!this.held);
    this.#show();
  }

  #preview() {
    fill(this.#board.park.preview, this.chosen && this.#picking.preview(this.chosen, this));
  }

  #show() {
    const { tray, context } = this.#board;
    const { say, controls, confirm } = this.#picking;
    const { chosen } = this;
    for (const mark of this.#marks.values()) mark.ariaPressed = `${mark === this.#chosenMark()}`;
    const button = confirmButton(confirm, chosen ? () => this.#play(chosen.move) : null);
    button.value = chosen?.move ?? "";
    tray.show(
      chosen && !this.held ? say(chosen) : this.#rings.invitation,
      ...controls(this),
      button,
    );
    if (chosen) context.instruct(t("disneyland.ask.confirm", { button: confirm }));
  }
}
