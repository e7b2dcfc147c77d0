// Redraws a part of the board only when what it shows has changed.

import { fill } from "../../../shell/ui/dom.js";

/** @import { Child } from "../../../shell/ui/dom.js" */

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * @param {Element} element
 * @param {unknown} facts all that the drawing depends on
 * @param {() => Child} draw
 */
export function redraw(element, facts, draw) {
  const key = JSON.stringify(facts);
  if (drawn.get(element) !== key) fill(element, draw());
  drawn.set(element, key);
}
