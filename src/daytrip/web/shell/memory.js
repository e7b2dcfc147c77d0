// What this device remembers about a table, beyond what the server stores.

import { forget, load, save } from "./storage.js";

/**
 * @typedef {object} Memory
 * @property {number} [rev] the last update shown
 * @property {number} [asked] the last update by which the table's own tab learnt of a turn here
 * @property {boolean} [start] start the game on arriving in its lobby
 * @property {boolean} [board] show the board here, though a big screen has it too
 * @property {boolean} [medals] they have been given here
 * @property {boolean} [guided]
 * @property {string[]} [tips] those that have been read
 * @property {string[]} [heard] news of the table's people that has been dismissed
 * @property {Record<number, string>} [people] the id of who was put in each seat
 * @property {boolean} [shared] several people have played here, and none has since said that the
 *   device is theirs alone
 */

const PREFIX = "table.";

/** @param {string} id @returns {Memory} */
export function recall(id) {
  return load(PREFIX + id, {});
}

/** @param {string} id @param {Memory} changes */
export function remember(id, changes) {
  const [before, after] = [recall(id), { ...recall(id), ...changes }];
  if (JSON.stringify(after) !== JSON.stringify(before)) save(PREFIX + id, after);
}

/**
 * Forget tables that were deleted, or only watched.
 * @param {string[]} ids those to keep
 * @param {boolean} all whether they are all the device's. If not, what guards a secret stays.
 */
export function forgetAllBut(ids, all) {
  const kept = new Set(ids);
  const unwanted = (/** @type {string} */ id) => !kept.has(id) && (all || !recall(id).shared);
  forget((name) => name.startsWith(PREFIX) && unwanted(name.slice(PREFIX.length)));
}
