// Finds room between the paths for the castle, the lands and the trees.

import { distance } from "../../../shell/ui/geometry.js";

/** @import { Point } from "../../../shell/game.js" */
/** @import { Plan } from "./layout.js" */

/**
 * @typedef {{at: Point, radius: number}} Plot
 * @typedef {{near: Point, size: number}} Wish `size` is relative to the other wishes
 */

const GRID = 56;
/** Pictures do not fill their circles, so neighbours may overlap a little. */
const SNUG = 0.92;

export class Grounds {
  /** Points of a grid, each with the radius that is still free around it. @type {Plot[]} */
  #free = [];
  #plan;

  /** @param {Plan} plan */
  constructor(plan) {
    const { width, height, unit, path, rail } = plan;
    this.#plan = plan;
    const step = Math.sqrt(width * height) / GRID;
    for (let y = (height / 2) % step; y < height; y += step) {
      for (let x = (width / 2) % step; x < width; x += step) {
        this.#free.push({ at: [x, y], radius: SNUG * Math.min(x, y, width - x, height - y) });
      }
    }
    const count = path.knots.length;
    for (const at of path.sample(0, count, 2)) this.#take({ at, radius: unit * 0.55 });
    for (const at of rail.sample(0, count, 2)) this.#take({ at, radius: unit * 0.25 });
  }

  /**
   * The largest plots that all lie by the points they belong to.
   * @param {Wish[]} wishes
   * @returns {Plot[]}
   */
  allot(wishes) {
    const { width, height, unit } = this.#plan;
    let radius = Math.min(width, height) / 4;
    let plots = this.#tryToAllot(wishes, radius);
    while (!plots && radius > unit * 0.6) {
      radius *= 0.96;
      plots = this.#tryToAllot(wishes, radius);
    }
    plots ??= wishes.map(({ near, size }) => ({ at: near, radius: radius * size * 1.5 }));
    for (const plot of plots) this.#take(plot);
    return plots;
  }

  /** Keep trees off a lane. @param {Point[]} points @param {number} radius */
  reserve(points, radius) {
    for (const at of points) this.#take({ at, radius });
  }

  /**
   * Small plots scattered over what is left, the same ones each time.
   * @param {number} radius
   * @param {number} most
   */
  scatter(radius, most) {
    /** @type {Plot[]} */
    const plots = [];
    const count = this.#free.length;
    for (let n = 0; n < count && plots.length < most; n++) {
      const { at, radius: room } = this.#free[Math.floor(Math.abs(Math.sin(n) * 1e6)) % count];
      if (room < radius * 0.9) continue;
      plots.push({ at, radius });
      this.#take({ at, radius: radius * 1.1 });
    }
    return plots;
  }

  /** @param {Wish[]} wishes @param {number} scale */
  #tryToAllot(wishes, scale) {
    /** @type {Plot[]} */
    const plots = [];
    for (const { near, size } of wishes) {
      const radius = scale * size;
      let [best, nearest] = [near, radius * 1.5 + this.#plan.unit * 1.2];
      for (const { at, radius: room } of this.#free) {
        if (room < radius * SNUG || distance(at, near) >= nearest) continue;
        if (plots.some((plot) => distance(at, plot.at) < (plot.radius + radius) * SNUG)) continue;
        [best, nearest] = [at, distance(at, near)];
      }
      if (best === near) return null;
      plots.push({ at: best, radius });
    }
    return plots;
  }

  /** @param {Plot} plot */
  #take({ at, radius }) {
    for (const point of this.#free) {
      const [dx, dy] = [point.at[0] - at[0], point.at[1] - at[1]];
      point.radius = Math.min(point.radius, Math.sqrt(dx * dx + dy * dy) - radius);
    }
  }
}
