// Choosing on the board: tap a mark, see what would happen, then confirm or tap it again.

import { button } from "../../../shell/ui/controls.js";
import { h, set } from "../../../shell/ui/dom.js";
import { draw } from "../../../shell/ui/draw.js";
import { announce } from "../../../shell/ui/voice.js";
import { say } from "../words.js";

/** @import { Child } from "../../../shell/ui/dom.js" */
/** @import { Board, Offer } from "../board/board.js" */

/** One line of a preview. @param {Child} picture @param {string} words */
export function line(picture, words, warns = false) {
  return h("span", { class: "g-brief", "data-warns": warns, "aria-hidden": true }, picture, words);
}

/**
 * @template {{move: string}} C
 * @param {Board} board
 * @param {object} picking
 * @param {C[]} picking.choices
 * @param {(choice: C, tap: () => void) => HTMLElement | SVGElement} picking.mark makes its target
 * @param {(choice: C) => string} picking.about in full, to be heard
 * @param {(choice: C) => Child} picking.inBrief the same in pictures and a few words, from `line`
 * @param {(choice: C) => void} [picking.preview]
 * @param {string} picking.confirm the button's word
 * @param {(choice: C) => void} play
 * @returns {Offer & {tap: (choice: C) => void}}
 */
export function pick(board, { choices, mark, about, inBrief, preview, confirm }, play) {
  const { tray, context } = board;
  const go = (/** @type {C} */ choice) => {
    board.withdraw();
    play(choice);
  };
  const select = (/** @type {C} */ choice) => {
    board.selected = choice.move;
    for (const [i, element] of marks.entries())
      set(element, { "aria-pressed": choices[i] === choice });
    const confirming = button(confirm, () => go(choice), {
      look: "primary",
      icon: "check",
      "data-confirm": true,
    });
    const told = h("span", { class: "unseen" }, about(choice));
    draw(tray, h("p", {}, told, inBrief(choice)), confirming);
    context.instruct(say("prompt.confirm", { button: confirm }));
    context.tip(
      "confirm",
      say("tip.confirm", { button: confirm }),
      tray.lastElementChild ?? undefined,
    );
    preview?.(choice);
  };
  const tap = (/** @type {C} */ choice) => {
    if (board.selected === choice.move) return go(choice);
    announce(about(choice), { interrupt: true });
    select(choice);
  };

  const marks = choices.map((choice) => mark(choice, () => tap(choice)));
  board.releases.push(() => {
    for (const element of marks) element.removeAttribute("aria-pressed");
  });
  const first = choices.find(({ move }) => move === board.selected || choices.length === 1);
  if (first) {
    announce(about(first));
    select(first);
  }
  return {
    tap,
    hint(move) {
      const index = choices.findIndex((choice) => choice.move === move);
      if (index >= 0) select(choices[index]);
      return marks[index];
    },
  };
}
