// Measuring between points.

/** @import { Point } from "../game.js" */

/** @param {Point} a @param {Point} b */
export function distance(a, b) {
  return Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);
}

/** How far each point is from its nearest neighbour. @param {readonly Point[]} points */
export function gaps(points) {
  return points.map((a, i) =>
    Math.min(...points.filter((_, j) => j !== i).map((b) => distance(a, b))),
  );
}
