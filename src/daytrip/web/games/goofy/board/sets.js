// Fishing rods and Cars score only in sets, which are drawn as slots to fill.

import { h } from "../../../shell/ui/dom.js";
import { emblem } from "../art/sticker.js";

/** @import { Kind } from "../types.js" */

/** @type {Partial<Record<Kind, number>>} */
export const SET_SIZES = { rod: 2, car: 3 };

/** Each set, in order, up to the one that is being collected. @param {Kind} kind @param {number} count */
export function sets(kind, count) {
  const size = SET_SIZES[kind];
  if (!size) return [];
  return Array.from({ length: Math.floor(count / size) + 1 }, (_, set) => {
    const filled = count - set * size;
    const slot = (/** @type {number} */ n) => h("i", { "data-filled": n < filled }, emblem(kind));
    const slots = Array.from({ length: size }, (_, n) => slot(n));
    return h("span", { class: "g-set", "data-whole": filled >= size, "aria-hidden": true }, slots);
  });
}
