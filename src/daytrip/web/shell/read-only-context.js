// The context of a board that nobody plays on, for previews and replays.

import { h } from "./ui/dom.js";

/** @import { Player, Context } from "./game.js" */

/**
 * @param {Context["mode"]} mode
 * @param {unknown} edition
 * @param {Player[]} players
 * @param {string[]} houseRules
 * @param {Context["history"]} [history]
 * @returns {Context}
 */
export function readOnlyContext(mode, edition, players, houseRules, history = () => []) {
  const asksNothing = { holds: () => false, instruct() {}, async tip() {}, async thrown() {} };
  return { mode, edition, players, houseRules, history, slot: () => h("span"), ...asksNothing };
}
