// Where everything is drawn, in pixels: the edition's park, reshaped to fill the room it is given.
//
// Stretching alone would crowd the spaces on two sides of a phone, so they slide along the
// stretched footpath until they are as evenly spread as the edition drew them.

import { between, distance, Loop, mileage } from "./curve.js";

/** @import { Point } from "../shell/game.js" */
/** @import { Edition } from "./types.js" */

/**
 * @typedef {object} Plan
 * @property {number} width
 * @property {number} height
 * @property {Loop} path has a knot for each space
 * @property {Loop} rail has a knot level with each space
 * @property {Point} castle
 * @property {number} unit the room for one space, by which everything else is sized
 */

const MOST_STRETCH = 2.3;
const DENSITY = 6;
/** Below this many pixels a space, the railway hugs the footpath to leave it more room. */
const CRAMPED = 52;
/** Room around the outermost knots, in units: a rider's head needs more at the top. */
const MARGIN = { side: 0.5, top: 0.8 };

/**
 * @param {Edition["park"]} park
 * @param {number} width
 * @param {number} height
 * @returns {Plan}
 */
export function planPark(park, width, height) {
  const largestUnit = Math.sqrt(width * height) / 10.5;
  let [wide, tall] = [width / park.size[0], height / park.size[1]];
  for (let round = 0; ; round++) {
    wide = Math.min(wide, tall * MOST_STRETCH);
    tall = Math.min(tall, wide * MOST_STRETCH);
    const { path, rail, castle, gap } = stretch(park, wide, tall);
    const unit = Math.max(8, Math.min(gap, largestUnit));
    const [left, right] = extent(0, path, rail, castle, unit);
    const [top, bottom] = extent(1, path, rail, castle, unit);
    if (round === 6) {
      const scale = Math.min(width / (right - left), height / (bottom - top));
      /** @param {Point} point @returns {Point} */
      const fit = ([x, y]) => [
        (x - (left + right) / 2) * scale + width / 2,
        (y - (top + bottom) / 2) * scale + height / 2,
      ];
      const loops = { path: new Loop(path.map(fit)), rail: new Loop(rail.map(fit)) };
      return { width, height, ...loops, castle: fit(castle), unit: unit * scale };
    }
    wide *= width / (right - left);
    tall *= height / (bottom - top);
  }
}

/**
 * @param {0 | 1} axis
 * @param {Point[]} path
 * @param {Point[]} rail
 * @param {Point} castle
 * @param {number} unit
 */
function extent(axis, path, rail, castle, unit) {
  const along = [...path, ...rail, castle].map((point) => point[axis]);
  const onFoot = path.map((point) => point[axis]);
  const before = unit * (axis ? MARGIN.top : MARGIN.side);
  return [
    Math.min(Math.min(...along) - before, Math.min(...onFoot) - unit),
    Math.max(Math.max(...along) + unit * MARGIN.side, Math.max(...onFoot) + unit * 0.7),
  ];
}

/** @param {Edition["park"]} park @param {number} wide @param {number} tall */
function stretch(park, wide, tall) {
  /** @param {Point} point @returns {Point} */
  const scaled = ([x, y]) => [x * wide, y * tall];
  const drawn = new Loop(park.spaces.map((space) => space.at));
  const count = park.spaces.length;
  const fine = drawn.sample(0, count, DENSITY);
  const [before, after] = [mileage(fine), mileage(fine.map(scaled))];
  const growth = after[count * DENSITY] / before[count * DENSITY] || 1;

  const path = park.spaces.map((_, space) => {
    const wanted = before[space * DENSITY] * growth;
    const next = Math.max(
      1,
      after.findIndex((reached) => reached >= wanted),
    );
    const share = (wanted - after[next - 1]) / (after[next] - after[next - 1]) || 0;
    return scaled(between(fine[next - 1], fine[next], share));
  });
  const footpath = new Loop(path);
  const gaps = path.map((at, space) => distance(at, footpath.at(space + 1))).sort((a, b) => a - b);
  const gap = gaps[Math.floor(count / 4)];

  const rail = path.map(([x, y], space) => {
    const [ahead, aside] = railOffset(park, drawn, space);
    const snug = gap < CRAMPED ? (0.8 * gap) / Math.hypot(ahead, aside) : Number.POSITIVE_INFINITY;
    const [dx, dy] = footpath.heading(space).map((part) => part * Math.min(growth, snug));
    return /** @type {Point} */ ([x + ahead * dx - aside * dy, y + ahead * dy + aside * dx]);
  });
  return { path, rail, castle: scaled(park.castle), gap };
}

/**
 * How far ahead of a space and to its side the railway runs.
 * @param {Edition["park"]} park
 * @param {Loop} drawn
 * @param {number} space
 * @returns {Point}
 */
function railOffset(park, drawn, space) {
  const { at, rail } = park.spaces[space % park.spaces.length];
  if (!rail) {
    return between(railOffset(park, drawn, space - 1), railOffset(park, drawn, space + 1), 0.5);
  }
  const [dx, dy] = drawn.heading(space);
  const [x, y] = [rail[0] - at[0], rail[1] - at[1]];
  return [x * dx + y * dy, y * dx - x * dy];
}
