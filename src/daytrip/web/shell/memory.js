// What this device remembers about a table, beyond what the server stores.

/** @typedef {{rev?: number, guided?: boolean, tips?: string[], start?: boolean}} Memory */

const key = (/** @type {string} */ id) => `daytrip.table.${id}`;

/** @param {string} id @returns {Memory} */
export function recall(id) {
  return JSON.parse(localStorage.getItem(key(id)) ?? "{}");
}

/** @param {string} id @param {Memory} changes */
export function remember(id, changes) {
  localStorage.setItem(key(id), JSON.stringify({ ...recall(id), ...changes }));
}

/** @param {string} id */
export function forget(id) {
  localStorage.removeItem(key(id));
}
