// What each person has done. Everything is kept under the id of its game, stamp or level, so noting
// it twice changes nothing. A person's id may be "", for the guest.

import { addPerson, currentPlayer, personOf } from "./people.js";
import { load, save } from "./storage.js";
import { betterLevel, joinedPassport } from "./store/merge.js";

/**
 * @typedef {{won: boolean, score: number | null}} Outcome
 * @typedef {object} Trip
 * @property {string} game
 * @property {string} edition
 * @property {string | null} shipped
 * @property {number} seat
 * @property {number} [at] when it began, unless that was under release 1.1
 * @property {number} [rev] the last update that has been entered
 * @property {Outcome} [outcome] once it is over, unless a bot played it
 * @property {string} [medal] the feat that it was for
 * @property {{age: string, shortfall: number}} [fairPlay] what its table made of a child's results, this one included
 */
/**
 * @typedef {{stars: number, best: number | null, lowest?: boolean}} Level
 * @typedef {object} Passport
 * @property {Record<string, Trip>} trips by the table's origin
 * @property {Record<string, string>} stamps the trip on which each was earned, by "game.stamp"
 * @property {Record<string, Level>} levels
 */

/** @param {string} person @returns {Passport} */
export function passportOf(person) {
  /** @type {Passport[]} */
  const all = (personOf(person)?.ids ?? []).flatMap((id) => load(`passport.${id}`, []));
  return all.length ? all.reduce(joinedPassport) : { trips: {}, stamps: {}, levels: {} };
}

/** Add to a passport, unless its owner has been deleted. @param {string} person @param {(passport: Passport) => unknown} change */
export function amend(person, change) {
  const owner = personOf(person) ?? (person === "" && addPerson({ name: "" }));
  if (!owner) return;
  const passport = passportOf(owner.id);
  change(passport);
  save(`passport.${owner.id}`, passport);
}

/** What hats are earned with. Release 1.1's games had no medal, and count as one. @param {string} person */
export function collectionOf(person) {
  const { trips, stamps, levels } = passportOf(person);
  return {
    medals: Object.values(trips).filter(({ outcome }) => outcome).length,
    stamps: Object.keys(stamps).length,
    stars: Object.values(levels).reduce((sum, level) => sum + level.stars, 0),
  };
}

/** Whether someone has played nothing. @param {string} person */
export function isUnused(person) {
  const { trips, stamps, levels } = passportOf(person);
  return !Object.keys({ ...trips, ...stamps, ...levels }).length;
}

/** A player's most stars and best score at a level. @param {string} id such as "castle.3" @returns {Level} */
export function levelOf(id, person = currentPlayer()) {
  return passportOf(person).levels[id] ?? { stars: 0, best: null };
}

/**
 * Note a player's try at a level, and say whether it beat an earlier best.
 * @param {string} id
 * @param {{stars: number, score?: number | null, lowest?: boolean}} tried `lowest` if less is better
 */
export function noteLevel(id, { stars, score = null, lowest = false }, person = currentPlayer()) {
  const before = levelOf(id, person);
  const after = betterLevel(before, { stars, best: score, lowest });
  amend(person, ({ levels }) => Object.assign(levels, { [id]: after }));
  return before.best !== null && after.best !== before.best;
}

/** As a child's latest finished game left it. A new age band starts afresh. @param {string} person @param {string} game */
export function shortfallOf(person, game) {
  const age = personOf(person)?.age;
  const counted = Object.values(passportOf(person).trips)
    .filter((trip) => trip.game === game && trip.fairPlay && trip.fairPlay.age === age)
    .sort((a, b) => (a.at ?? 0) - (b.at ?? 0));
  return counted.at(-1)?.fairPlay?.shortfall ?? 0;
}
