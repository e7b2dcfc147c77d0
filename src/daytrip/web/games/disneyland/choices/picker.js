// Choosing on the board: tap a ring, see what would happen, then confirm or tap it again.

import { fill } from "../../../shell/ui/dom.js";
import { markHint } from "../../../shell/ui/target.js";
import { announce } from "../../../shell/ui/voice.js";
import { t } from "../../../text/index.js";
import { confirmButton } from "../board/panels.js";

/** @import { Child } from "../../../shell/ui/dom.js" */
/** @import { Point } from "../../../shell/game.js" */
/** @import { Board } from "../board/board.js" */
/** @import { Choice, Offer } from "../types.js" */

/**
 * @template {Choice} C
 * @typedef {object} Picking
 * @property {C[]} choices
 * @property {C[]} marked those that get a ring, each the likeliest wish among the choices there
 * @property {C | undefined} first selected from the start
 * @property {(choice: C) => number} ringOf its space, or its seat if the rings are `ofPawns`
 * @property {number | undefined} [advised] the ring that the lesson points at
 * @property {boolean} [ofPawns]
 * @property {(choice: C) => boolean} [isFaint] allowed, but not worth drawing the eye
 * @property {(choice: C) => Point} at
 * @property {(choice: C) => string} say
 * @property {(choice: C) => Child} preview
 * @property {(chosen: C | undefined, select: (choice: C) => void) => Child[]} controls
 * @property {(space: number) => string} refusal
 * @property {string} invitation what to do while nothing is selected
 * @property {string} confirm the button's word
 */

/**
 * @template {Choice} C
 * @param {Board} board
 * @param {Picking<C>} picking
 * @param {(move: string) => void} play
 * @returns {Offer}
 */
export function pick(board, picking, play) {
  const { park, tray, context } = board;
  const find = (/** @type {string | null} */ move) => picking.choices.find((c) => c.move === move);
  let chosen = find(board.selected) ?? picking.first;
  let { advised } = picking;
  /** @type {Map<number, SVGElement>} */
  const rings = new Map();
  const chosenRing = () => chosen && rings.get(picking.ringOf(chosen));

  const show = () => {
    const move = chosen?.move;
    for (const ring of rings.values()) ring.ariaPressed = `${ring === chosenRing()}`;
    fill(park.preview, chosen && picking.preview(chosen));
    const confirm = confirmButton(picking.confirm, move ? () => play(move) : null);
    confirm.value = move ?? "";
    const caption = chosen ? picking.say(chosen) : picking.invitation;
    tray.show(caption, ...picking.controls(chosen, select), confirm);
    if (move) context.instruct(t("disneyland.ask.confirm", { button: picking.confirm }));
  };

  const select = (/** @type {C} */ choice) => {
    chosen = choice;
    board.selected = choice.move;
    show();
    announce(picking.say(choice), { interrupt: true });
    context.tip(
      "confirm",
      t("disneyland.tip.confirm", { button: picking.confirm }),
      tray.control("confirm"),
    );
  };

  const mark = () => {
    fill(park.rings);
    park.lookAt((chosen ? [chosen, ...picking.marked] : picking.marked).map(picking.at));
    for (const choice of picking.marked) {
      const ring = park.ring(
        picking.at(choice),
        picking.say(choice),
        () => (chosen && ring === chosenRing() ? play(chosen.move) : select(choice)),
        picking.ofPawns ? 0.68 : 0.46,
      );
      ring.classList.toggle("faint", picking.isFaint?.(choice) ?? false);
      if (picking.ringOf(choice) === advised) markHint(ring);
      ring.dataset.move = choice.move;
      rings.set(picking.ringOf(choice), ring);
    }
    park.spotlight(picking.ofPawns ? [] : [...rings.keys()]);
    show();
  };

  park.onRedraw = mark;
  park.refusal = picking.refusal;
  mark();
  return {
    hint(move) {
      chosen = find(move) ?? chosen;
      board.selected = move;
      advised = undefined;
      mark();
      return chosenRing();
    },
  };
}
