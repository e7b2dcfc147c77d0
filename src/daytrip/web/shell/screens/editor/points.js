// Finding what a finger meant among the points of a drawing.

import { distance, gaps } from "../../ui/geometry.js";

/** @import { Point } from "../../game.js" */

/** The index of the nearest point within a radius, or -1. @param {readonly Point[]} points @param {Point} at */
export function nearest(points, at, radius = Infinity) {
  const distances = points.map((point) => distance(point, at));
  const least = Math.min(...distances);
  return least <= radius ? distances.indexOf(least) : -1;
}

/** How far a point is from the line between two others. @param {Point} at @param {Point} a @param {Point} b */
export function offLine(at, a, b) {
  const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
  const along = ((at[0] - a[0]) * dx + (at[1] - a[1]) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.max(0, Math.min(1, along));
  return distance(at, [a[0] + dx * share, a[1] + dy * share]);
}

/** The usual distance from a point to its neighbour. @param {readonly Point[]} points */
export function usualGap(points) {
  return gaps(points).sort((a, b) => a - b)[points.length >> 1] ?? Infinity;
}
