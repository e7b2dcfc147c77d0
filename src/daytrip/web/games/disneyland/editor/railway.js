// The shading and the railway, which follow from the footpath.

import { usualGap } from "../../../shell/screens/editor/surface.js";
import { distance } from "../../../shell/ui/geometry.js";

/** @import { Point } from "../../../shell/game.js" */
/** @import { Edition } from "../types.js" */
/** @typedef {Edition["park"]} Park */

/** A gap of this many usual steps back to Main Street means that the loop is still being traced. */
const OPEN_GAP = 2.5;

/** The room for one space. @param {Park} park */
export function stepOf({ size, spaces }) {
  const side = Math.max(...size);
  return Math.max(side / 40, Math.min(side / 12, usualGap(spaces.map(({ at }) => at))));
}

/** @param {Park} park */
export function isClosed({ spaces }) {
  const gaps = spaces.map(({ at }, n) => distance(at, spaces[(n + 1) % spaces.length].at));
  return (
    spaces.length > 5 &&
    gaps[gaps.length - 1] < OPEN_GAP * gaps.toSorted((a, b) => a - b)[gaps.length >> 1]
  );
}

/** @param {number[]} point @param {Park} park @returns {Point} */
export function inPark(point, { size }) {
  const [x, y] = point.map((value, axis) =>
    Math.max(0, Math.min(size[axis], Number(value.toPrecision(4)))),
  );
  return [x, y];
}

/** Shade Main Street and every second space after it, with a stop outside each. @param {Park} park */
export function layRailway(park) {
  const { spaces, size } = park;
  const [closed, step, count] = [isClosed(park), stepOf(park), spaces.length];
  const pointOf = (/** @type {number} */ n) =>
    spaces[closed ? (n + count) % count : Math.max(0, Math.min(count - 1, n))].at;
  const lefts = spaces.map((_, n) => {
    const [from, to] = [pointOf(n - 1), pointOf(n + 1)];
    const length = distance(from, to);
    return length ? [(to[1] - from[1]) / length, (from[0] - to[0]) / length] : [0, 1];
  });
  const outwards = spaces.reduce(
    (sum, { at }, n) =>
      sum + (at[0] - size[0] / 2) * lefts[n][0] + (at[1] - size[1] / 2) * lefts[n][1],
    0,
  );
  const reach = outwards < 0 ? -step : step;
  spaces.forEach((space, n) => {
    if (n % 2) delete space.rail;
    else
      space.rail = inPark(
        space.at.map((value, axis) => value + lefts[n][axis] * reach),
        park,
      );
  });
}
