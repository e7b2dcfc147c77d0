// The ring that marks a choice, in the park and in the labyrinth.

import { s } from "../../../shell/ui/dom.js";
import { ring } from "../../../shell/ui/target.js";

/** @import { Point } from "../../../shell/game.js" */

/**
 * A ring that takes taps from further out than it is drawn.
 * @param {Point} at
 * @param {number} radius
 * @param {number} hitRadius
 * @param {string} label
 * @param {() => void} pick
 */
export function wideRing(at, radius, hitRadius, label, pick) {
  const mark = ring(at, radius, label, pick);
  mark.prepend(s("circle", { r: Math.max(radius, hitRadius), fill: "transparent" }));
  return mark;
}
