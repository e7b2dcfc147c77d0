// Smooth closed curves, for the footpath and the railway.

import { distance } from "../../../shell/ui/geometry.js";

/** @import { Point } from "../../../shell/game.js" */

/** @param {Point} a @param {Point} b @param {number} share @returns {Point} */
export function between(a, b, share) {
  return [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
}

/** A Catmull-Rom loop. Position 2.5 is halfway from the third knot to the fourth; it wraps. */
export class Loop {
  /** @param {readonly Point[]} knots */
  constructor(knots) {
    this.knots = knots;
  }

  /** @param {number} position @returns {Point} */
  at(position) {
    const whole = Math.floor(position);
    const u = position - whole;
    const count = this.knots.length;
    const [a, b, c, d] = [-1, 0, 1, 2].map((n) => this.knots.at((whole + n) % count) ?? [0, 0]);
    const along = (/** @type {0 | 1} */ k) =>
      b[k] +
      (u / 2) *
        (c[k] -
          a[k] +
          u * (2 * a[k] - 5 * b[k] + 4 * c[k] - d[k] + u * (3 * (b[k] - c[k]) + d[k] - a[k])));
    return [along(0), along(1)];
  }

  /** The direction of travel, as a unit vector. @param {number} position @returns {Point} */
  heading(position) {
    const [from, to] = [this.at(position - 0.3), this.at(position + 0.3)];
    const length = distance(from, to);
    return length ? [(to[0] - from[0]) / length, (to[1] - from[1]) / length] : [1, 0];
  }

  /** Points along a stretch, `density` for each knot. */
  sample(from = 0, to = this.knots.length, density = 4) {
    const steps = Math.max(1, Math.ceil(Math.abs(to - from) * density));
    return Array.from({ length: steps + 1 }, (_, n) => this.at(from + ((to - from) * n) / steps));
  }
}

/** SVG path data through the points. @param {readonly Point[]} points */
export function line(points) {
  return `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;
}

/** The distance travelled on reaching each point. @param {readonly Point[]} points */
export function mileage(points) {
  let total = 0;
  return points.map((point, n) => {
    total += n && distance(points[n - 1], point);
    return total;
  });
}
