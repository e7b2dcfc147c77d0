// A table that nobody plays at, for previews and replays.

import { h } from "./dom.js";

/** @import { Player, Table } from "./game.js" */

/**
 * @param {Table["mode"]} mode
 * @param {unknown} edition
 * @param {Player[]} players
 * @param {string[]} houseRules
 * @returns {Table}
 */
export function onlooker(mode, edition, players, houseRules) {
  const asksNothing = { holds: () => false, instruct() {}, async tip() {} };
  return { mode, edition, players, houseRules, slot: () => h("span"), ...asksNothing };
}
