// A contest so far: whose try is next, and who has the most stars.

import { forget, load, save } from "../../../shell/storage.js";
import { TOYS } from "./catalogue.js";

/**
 * @typedef {{name: string, easy: boolean, person?: string}} Entrant
 * @typedef {{level: number, entrants: Entrant[], stars: number[]}} Contest `stars` by try, in order
 */

const KEY = "contest";

/** @returns {Contest | null} */
export function storedContest() {
  return load(KEY, null);
}

/** @param {Contest} contest */
export function storeContest(contest) {
  save(KEY, contest);
}

export function forgetContest() {
  forget((name) => name === KEY);
}

/** Each toy is started by the next player, as those who come later have watched. @param {Contest} contest */
export function tries({ entrants, stars }) {
  const order = TOYS.flatMap((toy, round) =>
    entrants.map((_, n) => ({ toy, seat: (round + n) % entrants.length })),
  );
  return order.map((each, n) => ({ ...each, stars: stars.at(n) }));
}

/** @param {Contest} contest */
export function nextTry(contest) {
  return tries(contest).at(contest.stars.length);
}

/** @param {Contest} contest */
export function totals(contest) {
  const sums = contest.entrants.map(() => 0);
  for (const { seat, stars = 0 } of tries(contest)) sums[seat] += stars;
  return sums;
}

/** The seats with the most stars; none if nobody has one. @param {Contest} contest */
export function leaders(contest) {
  const sums = totals(contest);
  return sums.flatMap((sum, seat) => (sum > 0 && sum === Math.max(...sums) ? seat : []));
}
