// Each toy's drawing, by the name that the server gives it.

/** @import { Kind } from "./types.js" */

/** @type {Record<string, () => Promise<{default: Kind}>>} */
const MODULES = {
  castle: () => import("./castle.js"),
  mountain: () => import("./mountain.js"),
  mountain_top: () => import("./mountain.js"),
  galleon: () => import("./galleon.js"),
  orbitron: () => import("./orbitron.js"),
};

/** Those loaded so far. @type {Record<string, Kind>} */
export const KINDS = {};

/** One, or else all. @param {string} [only] */
export function loadKinds(only) {
  const names = only ? [only] : Object.keys(MODULES);
  const load = async (/** @type {string} */ name) => {
    KINDS[name] = (await MODULES[name]()).default;
  };
  return Promise.all(names.map(load));
}
