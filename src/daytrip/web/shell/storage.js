// All that the browser keeps for Daytrip, as JSON. What a blocked or full storage will not take
// lasts until the page is closed.

const PREFIX = "daytrip.";

/** @type {Map<string, string>} */
const unsaved = new Map();

/** @template T @param {() => T} use @returns {T | undefined} */
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/**
 * @template T
 * @param {string} name such as "settings"
 * @param {T} otherwise if nothing readable is kept
 * @returns {T}
 */
export function load(name, otherwise) {
  const key = PREFIX + name;
  // Version 1.0 kept the score pad with its tab.
  const kept = () => unsaved.get(name) ?? localStorage.getItem(key) ?? sessionStorage.getItem(key);
  return attempt(() => JSON.parse(kept() ?? "null")) ?? otherwise;
}

/** False if it will last only until the page is closed. @param {string} name @param {unknown} value */
export function save(name, value) {
  const json = JSON.stringify(value);
  unsaved.set(name, json);
  attempt(() => {
    localStorage.setItem(PREFIX + name, json);
    unsaved.delete(name);
  });
  return !unsaved.has(name);
}

export function names() {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  const stored = keys.filter((key) => key.startsWith(PREFIX));
  return [...unsaved.keys(), ...stored.map((key) => key.slice(PREFIX.length))];
}

/** @returns {Record<string, unknown>} */
export function everything() {
  return Object.fromEntries(names().map((name) => [name, load(name, null)]));
}

/** @param {(name: string) => boolean} unwanted */
export function forget(unwanted) {
  for (const name of names().filter(unwanted)) {
    unsaved.delete(name);
    attempt(() => localStorage.removeItem(PREFIX + name));
  }
}
