// The ids of what a device keeps.

export function newId() {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

/**
 * The same id for the same data, on every device. It is FNV-1a, since a page on a home network
 * has no `crypto.subtle`.
 * @param {unknown} data
 */
export function idOf(data) {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(JSON.stringify(data)))
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(36);
}

/** The kind of a record. @param {string} name such as "person.1x7" */
export function kindOf(name) {
  return name.split(".")[0];
}

/** A game that went two ways on two devices is two tables with one origin. @param {string} table */
export function originOf(table) {
  return table.split("~")[0];
}

/** All that engine/text.py drops from a name, or a person would not be found in their seat. */
const UNSEEN =
  /(?!\s)\p{Cc}|[\p{Cs}\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\ufeff\ufff9-\ufffb]/gu;

/** @param {string} typed */
export function tidied(typed) {
  return typed.replace(UNSEEN, "").normalize().trim().replace(/\s+/g, " ");
}

/** A name as it is compared. @param {string} name */
export function folded(name) {
  return tidied(name).toLowerCase();
}
