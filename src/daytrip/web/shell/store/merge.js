// Making one record of two copies, from two tabs or two devices. The result is the same in any
// order and however often it is done.

import { kindOf } from "./ids.js";

/** @import { Level, Passport, Trip } from "../passports.js" */
/** @import { Fields } from "../people.js" */

/** @typedef {{value: any, at: number}} Entry a record's value, and when it was written */

/** The times of records that have none, each of which gives way to the next. */
export const UNDATED = { unread: 0, formerBackup: 1, former: 2 };

/** Any choice would do, if every device makes the same. @template T @param {T} a @param {T} b */
export function either(a, b) {
  return JSON.stringify(a) >= JSON.stringify(b) ? a : b;
}

/** @param {Entry} a @param {Entry} b */
function later(a, b) {
  if (a.at === b.at) return { value: either(a.value, b.value), at: a.at };
  return a.at > b.at ? a : b;
}

/**
 * @template T
 * @param {Record<string, T>} a
 * @param {Record<string, T>} b
 * @param {(a: T, b: T) => T} choose for a key that both have
 */
function union(a, b, choose) {
  const all = new Map(Object.entries(a));
  for (const [key, value] of Object.entries(b))
    all.set(key, all.has(key) ? choose(a[key], value) : value);
  return Object.fromEntries(all);
}

/** @param {Level} a @param {Level} b @returns {Level} */
export function betterLevel(a, b) {
  const lowest = !!(a.lowest || b.lowest);
  const scores = [a.best, b.best].flatMap((score) => score ?? []);
  const best = scores.length ? Math[lowest ? "min" : "max"](...scores) : null;
  return { stars: Math.max(a.stars, b.stars), best, lowest };
}

/** A trip only gains fields, and moves on. @param {Trip} trip */
function progressOf(trip) {
  return [trip.outcome ? 1 + Number(trip.outcome.won) : 0, Object.keys(trip).length, trip.rev ?? 0];
}

/** @param {Trip} a @param {Trip} b */
function furtherTrip(a, b) {
  const [one, other] = [a, b].map(progressOf);
  const lead = one.map((count, n) => count - other[n]).find(Boolean);
  if (!lead) return either(a, b);
  return lead > 0 ? a : b;
}

/** @param {Passport} a @param {Passport} b @returns {Passport} */
export function joinedPassport(a, b) {
  return {
    trips: union(a.trips, b.trips, furtherTrip),
    stamps: union(a.stamps, b.stamps, either),
    levels: union(a.levels, b.levels, betterLevel),
  };
}

/** @param {Fields} a @param {Fields} b @returns {Fields} */
export function joinedPerson(a, b) {
  return union(a, b, later);
}

/** @type {Map<string, (a: any, b: any) => unknown>} */
const JOINS = new Map(Object.entries({ person: joinedPerson, passport: joinedPassport }));

/** Whether two copies each add to a record. Of any other, the later stands. @param {string} name */
export function isJoined(name) {
  return JOINS.has(kindOf(name));
}

/** @param {string} name @param {Entry | undefined} a @param {Entry} b @returns {Entry} */
export function merged(name, a, b) {
  if (!a) return b;
  // An edition's file has no photo, so a device that merely opened it must not take the photo away.
  if (kindOf(name) === "kept" && !a.value.photo !== !b.value.photo) return a.value.photo ? a : b;
  const join = JOINS.get(kindOf(name));
  return join ? { value: join(a.value, b.value), at: Math.max(a.at, b.at) } : later(a, b);
}
