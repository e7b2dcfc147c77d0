// What has been entered on the score pad, kept on this device.

import { load, save } from "../../../shell/storage.js";

/** @import { Kind } from "../types.js" */
/**
 * One player's column. A count that is text was typed so, and is no number that the pad takes.
 * @typedef {{name: string, counts: Record<Kind | "seat", number | string>, tokens: Kind[]}} Entry
 */

const STORED = "goofy.pad";
export const MOST = 99;

/** @returns {Entry} */
export function blank(name = "") {
  const counts = { cactus: 0, camera: 0, microphone: 0, rod: 0, car: 0, seat: 0 };
  return { name, counts, tokens: [] };
}

/** @param {Entry} entry */
export function isBlank({ counts, tokens }) {
  return !tokens.length && !Object.values(counts).some(Boolean);
}

/** The count that was typed, or else the text itself. @param {string} typed */
export function readCount(typed) {
  const digits = typed.normalize("NFKC").trim();
  return /^\d*$/.test(digits) && Number(digits) <= MOST ? Number(digits) : typed;
}

export function loadEntries() {
  return load(STORED, [blank(), blank()]);
}

/** @param {Entry[]} entries */
export function saveEntries(entries) {
  save(STORED, entries);
}
