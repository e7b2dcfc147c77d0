// The spaces that one drag lays a road through.

import { nearest, offLine } from "../../../shell/screens/editor/points.js";
import { distance } from "../../../shell/ui/geometry.js";

/** @import { Point } from "../../../shell/game.js" */

/** A drag is aimed at a space once it has gone this share of the way, with little detour. */
const AIMED = { share: 0.4, detour: 1.15 };

export class Stroke {
  /** @type {number[]} */
  #stops;
  #points;
  #last;
  #radii;

  /**
   * @param {readonly Point[]} points every space
   * @param {number} first
   * @param {{passing: number, short: number}} radii how near a space the drag must pass, and how
   *   far short of one it may end
   */
  constructor(points, first, radii) {
    this.#points = points;
    this.#stops = [first];
    this.#last = points[first];
    this.#radii = radii;
  }

  /** Gives the road that there would be if the drag ended here. @param {Point} at */
  extend(at) {
    const [points, from, stops] = [this.#points, this.#last, this.#stops];
    // A quick finger reports few points, so the spaces between them count too.
    const passed = [...points.keys()].filter(
      (space) => offLine(points[space], from, at) < this.#radii.passing,
    );
    passed.sort((a, b) => distance(points[a], from) - distance(points[b], from));
    for (const space of passed) meet(stops, space);
    this.#last = at;
    const aim = this.#aim(at);
    return aim < 0 ? [...stops] : meet([...stops], aim);
  }

  /** @param {Point} at */
  #aim(at) {
    const [points, stops] = [this.#points, this.#stops];
    const from = points[stops[stops.length - 1]];
    const gone = distance(from, at);
    const ahead = points.filter((to) => {
      const [way, left] = [distance(from, to), distance(at, to)];
      return gone > way * AIMED.share && gone + left < way * AIMED.detour;
    });
    const aim = ahead[nearest(ahead, at, this.#radii.short)];
    return aim ? points.indexOf(aim) : nearest(points, at, this.#radii.passing * 1.5);
  }
}

/** Going back along the road takes its last stretch up again. @param {number[]} stops @param {number} space */
function meet(stops, space) {
  if (space === stops.at(-2)) stops.pop();
  else if (space !== stops.at(-1)) stops.push(space);
  return stops;
}
