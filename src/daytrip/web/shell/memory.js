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

/** Forget tables that were deleted, or only watched. @param {string[]} ids those to keep */
export function forgetAllBut(ids) {
  const kept = new Set(ids.map(key));
  for (const name of Object.keys(localStorage))
    if (name.startsWith(key("")) && !kept.has(name)) localStorage.removeItem(name);
}
