// A game as it travels: tables/copies.py makes and opens it, and the page only keeps and merges it.

import { idOf, originOf } from "./ids.js";
import { having, isCount, isText, listOf } from "./shapes.js";

/**
 * @typedef {object} Outside
 * @property {string} id
 * @property {string} version
 * @property {number[]} rank
 * @property {string} trail
 * @property {number} toy
 * @property {string} listed
 */
/** @typedef {Outside & {state: string, parts: string[]}} Copy with its bytes in base 64 */

/** @param {Uint8Array} bytes */
export function base64(bytes) {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** @param {string} text */
export function bytesOf(text) {
  return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
}

/** @param {unknown} text */
export const isBase64 = (text) =>
  isText(text) && /^[A-Za-z0-9+/]*={0,2}$/.test(`${text}`) && `${text}`.length % 4 === 0;

export const isCopy = having({
  id: (id) => isText(id) && /^[\w-]{16,32}(~[\w-]{1,32})?$/.test(id),
  version: isText,
  rank: (rank) => listOf(Number.isFinite)(rank) && rank.length === 3,
  trail: isText,
  toy: isCount,
  listed: isText,
  state: isBase64,
  parts: listOf(isBase64),
});

/** Whether `a` holds every move of `b`, and has got as far with its toy. @param {Outside} a @param {Outside} b */
function covers(a, b) {
  return a.trail === b.trail ? a.toy >= b.toy : a.trail.startsWith(b.trail);
}

/**
 * The id under which to store a copy, or undefined if it adds nothing. A device so ends up with
 * the furthest copy of each way that a game has gone, in whatever order they came.
 * @param {Outside} copy
 * @param {Outside[]} kin the stored copies that have its origin
 */
export function placeFor(copy, kin) {
  if (kin.some((known) => covers(known, copy))) return undefined;
  const behind = kin.find((known) => covers(copy, known));
  if (behind) return behind.id;
  const origin = originOf(copy.id);
  let { id } = copy;
  while (kin.some((known) => known.id === id)) id = `${origin}~${idOf([id, copy.trail])}`;
  return id;
}
