// The contest that this device keeps, and how Python says that it stands.

import { api } from "../../../shell/net/api.js";
import { forget, load, save } from "../../../shell/storage.js";

/** @import { Standings } from "../../../shell/net/toy-box.gen.js" */

/**
 * @typedef {{name: string, person?: string, easy: boolean}} Entrant
 * @typedef {object} Contest
 * @property {number} level
 * @property {Entrant[]} entrants
 * @property {number[]} stars by try, in order
 * @property {string} [trying] the key of the try that is under way
 */

const KEY = "contest";

/** @returns {Contest | null} */
export function storedContest() {
  return load(KEY, null);
}

/** @param {Contest} contest */
export function storeContest(contest) {
  return save(KEY, contest);
}

export function forgetContest() {
  forget((name) => name === KEY);
}

/** @param {string} game @param {Contest} contest @returns {Promise<Standings>} */
export function standingsOf(game, { level, entrants, stars }) {
  return api(`games/${game}/contest`, { level, players: entrants.length, stars });
}
