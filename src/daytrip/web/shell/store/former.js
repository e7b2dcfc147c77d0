// What releases 1.0 and 1.1 kept in localStorage, and put in their backup files, as records.
// Ids are worked out from the data, so that every device gives the same person the same id.

import { folded, idOf } from "./ids.js";
import { merged } from "./merge.js";
import { isCount, isLevel, isObject, isSound, isText, isTrip } from "./shapes.js";

/** @import { Entry } from "./merge.js" */

const PREFIX = "daytrip.";

/** @param {string} json */
function parsed(json) {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** Of a list that was cut short, the whole passports. @param {string} json */
function salvaged(json) {
  const ends = [...json.matchAll(/\},\{"name":/g)].map(({ index }) => index + 1).reverse();
  return ends.map((end) => parsed(`${json.slice(0, end)}]`)).find(Boolean);
}

/** A browser that forbids Web Storage has kept nothing in it. */
function webStorage() {
  try {
    return { ...sessionStorage, ...localStorage }; // release 1.0 kept the score pad with its tab
  } catch {
    return {};
  }
}

/** It is left where it is, since another copy of Daytrip on this site may have yet to read it. */
export function formerlyKept() {
  const ours = Object.entries(webStorage()).filter(([key]) => key.startsWith(PREFIX));
  return Object.fromEntries(
    ours.map(([key, json]) => [key.slice(PREFIX.length), parsed(json) ?? salvaged(json)]),
  );
}

/** @param {unknown} map @param {(value: unknown) => boolean} check */
function soundPart(map, check) {
  const entries = Object.entries(isObject(map) ? /** @type {object} */ (map) : {});
  return Object.fromEntries(entries.filter(([, value]) => check(value)));
}

/**
 * @param {Record<string, any>} kept by its name then
 * @param {number} at
 * @returns {Map<string, Entry>}
 */
export function recordsOf({ passports, player, contest, ...others }, at) {
  /** @type {Map<string, Entry>} */
  const records = new Map();
  const add = (/** @type {string} */ name, /** @type {unknown} */ value) =>
    isSound(name, value) && records.set(name, merged(name, records.get(name), { value, at }));

  /** @type {Map<string, string>} */
  const ids = new Map();
  const idFor = (/** @type {unknown} */ name) => (name ? ids.get(folded(`${name}`)) : undefined);
  for (const [since, passport] of (Array.isArray(passports) ? passports : []).entries()) {
    if (!isText(passport?.name)) continue;
    const { name, face, easier, seen } = passport;
    const trips = soundPart(passport.trips, isTrip);
    const levels = soundPart(passport.levels, isLevel);
    // One device's guest is not another's.
    const id = idOf(folded(name) || [Object.keys(trips)[0] ?? levels]);
    ids.set(folded(name), id);
    const fields = Object.entries({ name, face: isCount(face) ? face : 0, since, easier, seen });
    const given = fields.filter(([, value]) => value !== undefined);
    add(`person.${id}`, Object.fromEntries(given.map(([key, value]) => [key, { value, at }])));
    add(`passport.${id}`, { trips, stamps: soundPart(passport.stamps, isText), levels });
  }
  add("player", idFor(player));
  if (isSound("contest", contest)) {
    const tied = (/** @type {{name: string}} */ each) => ({ ...each, person: idFor(each.name) });
    add("contest", { ...contest, entrants: contest.entrants.map(tied) });
  }

  const editionId = (/** @type {string} */ game, /** @type {unknown} */ name) => {
    const kept = others[`kept.${game}.${name}`];
    return isSound("kept", kept) ? idOf(kept.edition) : undefined;
  };
  for (const [name, value] of Object.entries(others)) {
    const [kind, game] = name.split(".");
    if (!isSound(name, value)) continue;
    if (kind === "kept") add(`kept.${game}.${idOf(value.edition)}`, value);
    else if (kind === "board") add(name, value.own ? { own: editionId(game, value.own) } : value);
    else if (kind === "draft")
      add(`draft.${game}.${idOf(value.version)}`, { ...value, from: editionId(game, value.from) });
    else add(name, value);
  }
  return records;
}
