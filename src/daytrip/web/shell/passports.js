// The people who play on this device, and what each has done. There is no account: a person is
// their name. What is played under no name goes into a passport whose name is empty.
//
// Everything is kept under the id of its game, stamp or level, so noting it twice changes nothing.

import { load, save } from "./storage.js";

/**
 * @typedef {{won: boolean, score: number | null}} Outcome
 * @typedef {{game: string, edition: string, shipped: string | null, seat: number, outcome?: Outcome}} Trip
 * @typedef {{stars: number, best: number | null, lowest?: boolean}} Level
 * @typedef {object} Passport
 * @property {string} name
 * @property {number} face
 * @property {Record<string, Trip>} trips by table
 * @property {Record<string, string>} stamps the table where each was first earned, by "game.stamp"
 * @property {Record<string, Level>} levels
 * @property {boolean} [easier] whether they play the toy box's easier toys
 * @property {number} [seen] how many stamps it had when last opened
 */

/** Read afresh each time, as another tab may have written. @returns {Passport[]} */
export function passports() {
  return load("passports", []);
}

/** The names, in the order they were entered. */
export function family() {
  return passports().flatMap(({ name }) => name || []);
}

/** @param {string} typed */
function tidied(typed) {
  return typed.normalize().trim().replace(/\s+/g, " ");
}

/** @param {string} one @param {string} other */
export function sameName(one, other) {
  return tidied(one).toLowerCase() === tidied(other).toLowerCase();
}

/** @param {string} name */
export function passportOf(name, all = passports()) {
  return all.find((passport) => sameName(passport.name, name));
}

/**
 * Change a person's passport, first making it if they have none.
 * @param {string} name
 * @param {(passport: Passport) => unknown} [change]
 */
export function amend(name, change) {
  const all = passports();
  let passport = passportOf(name, all);
  if (!passport) {
    let face = 0;
    while (all.some((other) => other.face === face)) face++;
    passport = { name: tidied(name), face, trips: {}, stamps: {}, levels: {} };
    all.push(passport);
  }
  change?.(passport);
  save("passports", all);
  return passport;
}

/** Taking another passport's name joins the two. @param {string} name @param {string} typed */
export function rename(name, typed) {
  if (sameName(name, currentPlayer())) choosePlayer(typed);
  const old = passportOf(name);
  if (!old || sameName(name, typed) || !passportOf(typed))
    return amend(name, (passport) => Object.assign(passport, { name: tidied(typed) }));
  const joined = join(typed, old);
  discard(name);
  return joined;
}

/** Add all that is in `other` to a person's passport. @param {string} name @param {Passport} other */
export function join(name, other) {
  const known = passportOf(name);
  return amend(name, (passport) => {
    if (!known)
      Object.assign(passport, { face: other.face, seen: other.seen, easier: other.easier });
    for (const [id, trip] of Object.entries(other.trips))
      if (!passport.trips[id]?.outcome) passport.trips[id] = trip;
    for (const [id, table] of Object.entries(other.stamps)) passport.stamps[id] ??= table;
    for (const [id, level] of Object.entries(other.levels))
      passport.levels[id] = better(passport.levels[id], level);
  });
}

/** Whether nothing has been played under a name. @param {string} name */
export function isUnused(name) {
  const { trips, stamps, levels } = passportOf(name) ?? {};
  return !Object.keys({ ...trips, ...stamps, ...levels }).length;
}

/** @param {string} name */
export function discard(name) {
  const others = passports().filter((passport) => !sameName(passport.name, name));
  save("passports", others);
}

/** Who last said that they were playing alone here, or else the first of the family, or "". */
export function currentPlayer() {
  const chosen = load("player", "");
  return family().find((name) => sameName(name, chosen)) ?? family()[0] ?? "";
}

/** @param {string} name */
export function choosePlayer(name) {
  save("player", name);
}

/** @param {Level | undefined} kept @param {Level} tried @returns {Level} */
function better(kept, tried) {
  const scores = [kept?.best, tried.best].flatMap((score) => score ?? []);
  const best = scores.length ? Math[tried.lowest ? "min" : "max"](...scores) : null;
  return { ...tried, stars: Math.max(kept?.stars ?? 0, tried.stars), best };
}

/** A player's most stars and best score at a level. @param {string} id such as "castle.3" @returns {Level} */
export function levelOf(id, name = currentPlayer()) {
  return passportOf(name)?.levels[id] ?? { stars: 0, best: null };
}

/**
 * Note a player's try at a level, and say whether it beat an earlier best.
 * @param {string} id
 * @param {{stars: number, score?: number | null, lowest?: boolean}} tried `lowest` if less is better
 */
export function noteLevel(id, { stars, score = null, lowest = false }, name = currentPlayer()) {
  const before = levelOf(id, name);
  const after = better(before, { stars, best: score, lowest });
  amend(name, ({ levels }) => Object.assign(levels, { [id]: after }));
  return before.best !== null && after.best !== before.best;
}
