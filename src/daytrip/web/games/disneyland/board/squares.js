// Lines across a grid of squares. Which squares are open is for the view to say.

import { distance } from "../../../shell/ui/geometry.js";

/** @import { Point } from "../../../shell/game.js" */

/** @param {Point} square @returns {(other: Point) => boolean} */
export function same([x, y]) {
  return (other) => other[0] === x && other[1] === y;
}

/** @param {Point} square @returns {Point[]} above, left, right and below */
export function around([x, y]) {
  return [
    [x, y - 1],
    [x - 1, y],
    [x + 1, y],
    [x, y + 1],
  ];
}

/**
 * The squares after `from` up to `to`, by each way that turns at most one corner.
 * @param {Point} from
 * @param {Point} to
 */
export function linesBetween(from, to) {
  /** @type {Point[]} */
  const corners = [
    [to[0], from[1]],
    [from[0], to[1]],
  ];
  return corners.map((corner) => [...straight(from, corner), ...straight(corner, to)]);
}

/** @param {Point} from @param {Point} to @returns {Point[]} */
function straight([x, y], to) {
  const [dx, dy] = [Math.sign(to[0] - x), Math.sign(to[1] - y)];
  return Array.from({ length: distance([x, y], to) }, (_, n) => [
    x + dx * (n + 1),
    y + dy * (n + 1),
  ]);
}
