// Whether a record from outside the store is one that the screens can read.

import { kindOf } from "./ids.js";

/** @typedef {(value: any) => boolean} Check */

const DEEPEST = 32;

/** @type {Check} */
export const isText = (value) => typeof value === "string";
/** @type {Check} */
export const isObject = (value) => !!value && typeof value === "object" && !Array.isArray(value);
/** @type {Check} */
export const isCount = (value) => Number.isSafeInteger(value) && value >= 0;

/** @param {Check} check @returns {Check} */
const maybe = (check) => (value) => value == null || check(value);
/** @param {Check} check @returns {Check} */
export const listOf = (check) => (value) => Array.isArray(value) && value.every(check);
/** @param {Check} check @returns {Check} */
const mapOf = (check) => (value) => isObject(value) && Object.values(value).every(check);
/** @param {Record<string, Check>} fields @returns {Check} */
export const having = (fields) => (value) =>
  isObject(value) && Object.entries(fields).every(([key, check]) => check(value[key]));

/** @param {unknown} value @returns {boolean} */
export function isShallow(value, depth = DEEPEST) {
  if (!value || typeof value !== "object") return true;
  return depth > 0 && Object.values(value).every((each) => isShallow(each, depth - 1));
}

const named = having({ name: isText });
const isVersion = having({ draft: named, photo: maybe(isText) });
export const isTrip = having({ game: isText, edition: isText, seat: isCount });
export const isLevel = having({ stars: isCount, best: maybe(Number.isFinite) });
const isPerson = having({
  name: having({ value: isText }),
  face: having({ value: isCount }),
  hat: maybe(having({ value: maybe(isText) })),
  hats: maybe(having({ value: maybe(listOf(isText)) })),
});

/** @type {Map<string, Check>} */
const SHAPES = new Map(
  Object.entries({
    person: (value) => isPerson(value) && mapOf(having({ at: isCount }))(value),
    passport: having({ trips: mapOf(isTrip), stamps: mapOf(isText), levels: mapOf(isLevel) }),
    kept: having({ edition: named, photo: maybe(isText) }),
    draft: having({ version: isVersion }),
    undo: having({ past: listOf(isVersion), future: listOf(isVersion) }),
    contest: having({ entrants: listOf(isObject) }),
    goofy: listOf(having({ name: isText, counts: isObject, tokens: listOf(isText) })),
    player: isText,
    settings: having({ language: maybe(isText), speed: maybe(Number.isFinite) }),
    table: having({ tips: maybe(listOf(isText)) }),
    board: isObject,
  }),
);

/** @param {string} name @param {unknown} value */
export function isSound(name, value) {
  return value != null && isShallow(value) && (SHAPES.get(kindOf(name))?.(value) ?? true);
}
