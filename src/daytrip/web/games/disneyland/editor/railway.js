// The shading and the railway, which follow from the footpath.
//
// In a draft, a space has a `rail` only if its owner placed one, and keeps it while it is unshaded.

import { usualGap } from "../../../shell/screens/editor/points.js";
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

/** For each space, a place outside the loop. @param {Park} park */
function usualStops(park) {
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
  const offset = outwards < 0 ? -step : step;
  return spaces.map(({ at }, n) =>
    inPark(
      at.map((value, axis) => value + lefts[n][axis] * offset),
      park,
    ),
  );
}

/**
 * For each shaded space, the space whose placed stop it shows: itself, or an unshaded neighbour.
 * @param {Park} park
 */
function stopHolders({ spaces }) {
  const placed = [...spaces.keys()].filter((n) => spaces[n].rail);
  /** @param {boolean} nearestFirst */
  function lend(nearestFirst) {
    const holders = new Map(placed.filter((n) => n % 2 === 0).map((n) => [n, n]));
    for (const lender of placed.filter((n) => n % 2)) {
      const stop = /** @type {Point} */ (spaces[lender].rail);
      const free = [lender - 1, (lender + 1) % spaces.length].filter((n) => !holders.has(n));
      if (nearestFirst)
        free.sort((a, b) => distance(spaces[a].at, stop) - distance(spaces[b].at, stop));
      if (free.length) holders.set(free[0], lender);
    }
    return holders;
  }
  // Going to the nearest can crowd a stop out.
  const [nearest, inOrder] = [lend(true), lend(false)];
  return nearest.size < inOrder.size ? inOrder : nearest;
}

/** With a stop at Main Street and at every second space after it. @param {Park} park @returns {Park} */
export function withRailway(park) {
  const [holders, usual] = [stopHolders(park), usualStops(park)];
  const spaces = park.spaces.map(({ kind, at }, n) =>
    n % 2 ? { kind, at } : { kind, at, rail: park.spaces[holders.get(n) ?? -1]?.rail ?? usual[n] },
  );
  return { ...park, spaces };
}

/** @param {Park} park @param {number} shaded @param {Point} at */
export function placeStop(park, shaded, at) {
  delete park.spaces[stopHolders(park).get(shaded) ?? shaded].rail;
  park.spaces[shaded].rail = at;
}

/** Its stop passes to a neighbour. @param {Park["spaces"]} spaces @param {number} space */
export function removeSpace(spaces, space) {
  const [{ rail }] = spaces.splice(space, 1);
  const heir = [spaces[space], spaces[space - 1]].find((each) => each && !each.rail);
  if (rail && heir) heir.rail = rail;
}
