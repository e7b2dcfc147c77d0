// A footpath that keeps crossing itself cannot be followed by eye, so it is drawn as a plain ring.

/** @import { Point } from "../../../shell/game.js" */
/** @import { Edition } from "../types.js" */

/** A figure of eight or a trefoil is somebody's design. */
const MOST_CROSSINGS = 3;

/** @param {Edition["park"]} park @returns {Edition["park"]} */
export function untangled(park) {
  if (crossings(park.spaces.map(({ at }) => at)) <= MOST_CROSSINGS) return park;
  /** Clockwise from the bottom. @param {number} space @param {number} radius @returns {Point} */
  const round = (space, radius) => {
    const angle = (2 * Math.PI * space) / park.spaces.length;
    return [500 - radius * Math.sin(angle), 500 + radius * Math.cos(angle)];
  };
  const spaces = park.spaces.map(({ kind, rail }, n) => ({
    kind,
    at: round(n, 400),
    rail: rail && round(n, 450),
  }));
  return { size: [1000, 1000], castle: [500, 500], spaces };
}

/** @param {Point[]} loop */
function crossings(loop) {
  const steps = loop.map((from, n) => [from, loop[(n + 1) % loop.length]]);
  const crossed = steps.flatMap((step, n) =>
    steps.slice(0, n).filter((other) => straddles(step, other) && straddles(other, step)),
  );
  return crossed.length;
}

/** Whether two points lie on opposite sides of a line. @param {Point[]} points @param {Point[]} line */
function straddles(points, [[x0, y0], [x1, y1]]) {
  const [a, b] = points.map(([x, y]) => (x1 - x0) * (y - y0) - (y1 - y0) * (x - x0));
  return a * b < 0;
}
