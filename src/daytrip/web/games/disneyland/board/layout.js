// Where everything is drawn, in pixels: the edition's park, reshaped to fill the room it is given.
//
// Stretching alone would crowd the spaces on two sides of a phone, so they slide along the
// stretched footpath until they are as evenly spread as the edition drew them. The railway
// keeps the side that the edition gives it, at a distance where the train has room.

import { distance } from "../../../shell/ui/geometry.js";
import { between, Loop, mileage } from "./curve.js";

/** @import { Point } from "../../../shell/game.js" */
/** @import { Edition } from "../types.js" */

/**
 * @typedef {object} Plan
 * @property {number} width
 * @property {number} height
 * @property {Loop} path has a knot for each space
 * @property {Loop} rail has a knot level with each space
 * @property {Point} castle
 * @property {number} unit the room for one space, by which everything else is sized
 */

const DENSITY = 6;
/** No step of the footpath stays shorter than this share of the average. */
const SHORTEST_STEP = 0.85;
/** Below this many pixels a space, the railway hugs the footpath to leave it more room. */
const CRAMPED = 52;
/** Room around the outermost knots, in units: a rider's head needs more at the top. */
const MARGIN = { side: 0.57, top: 0.8 };

/**
 * @param {Edition["park"]} park
 * @param {number} width
 * @param {number} height
 * @returns {Plan}
 */
export function planPark(park, width, height) {
  const largestUnit = Math.max(Math.sqrt(width * height) / 12, Math.min(width / 8, height / 7, 48));
  let [wide, tall] = [width / park.size[0], height / park.size[1]];
  // The margins depend on the unit and the unit on the stretch, so this closes in on both.
  for (let round = 0; ; round++) {
    const { path, rail, castle, unit } = stretch(park, wide, tall, largestUnit);
    const [left, right] = extent(0, path, rail, castle, unit);
    const [top, bottom] = extent(1, path, rail, castle, unit);
    if (round === 5) {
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
 * The park just as its edition has it, in the middle of the room: for a photo, which cannot be reshaped.
 * @param {Edition["park"]} park
 * @param {number} width
 * @param {number} height
 */
export function planAsDrawn({ size, spaces, castle }, width, height) {
  const scale = Math.min(width / size[0], height / size[1]);
  /** @type {Point} */
  const origin = [(width - size[0] * scale) / 2, (height - size[1] * scale) / 2];
  /** @param {Point} point @returns {Point} */
  const fit = ([x, y]) => [origin[0] + x * scale, origin[1] + y * scale];
  const path = spaces.map(({ at }) => fit(at));
  const stops = new Loop(spaces.flatMap(({ rail }) => (rail ? [fit(rail)] : [])));
  const rail = new Loop(path.map((_, space) => stops.at(space / 2)));
  const unit = usualRoom(path, Math.min(width, height) / 7);
  return { width, height, path: new Loop(path), rail, castle: fit(castle), unit, origin, scale };
}

/** @param {Point[]} path @param {number} largest */
function usualRoom(path, largest) {
  const room = path.map((_, space) => elbowRoom(path, space)).sort((a, b) => a - b);
  return clamp(room[Math.floor(room.length / 4)], 8, largest);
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

/**
 * @param {Edition["park"]} park
 * @param {number} wide
 * @param {number} tall
 * @param {number} largestUnit
 */
function stretch(park, wide, tall, largestUnit) {
  /** @param {Point} point @returns {Point} */
  const scaled = ([x, y]) => [x * wide, y * tall];
  const drawn = new Loop(park.spaces.map((space) => space.at));
  const fine = drawn.sample(0, park.spaces.length, DENSITY).map(scaled);
  const stretched = mileage(fine);
  const length = stretched[stretched.length - 1];

  const path = sharesOfTheWay(drawn).map((share) => {
    const next = stretched.findIndex((reached) => reached > share * length);
    const part = (share * length - stretched[next - 1]) / (stretched[next] - stretched[next - 1]);
    return between(fine[next - 1], fine[next], part);
  });
  const unit = usualRoom(path, largestUnit);

  const footpath = new Loop(path);
  const rail = path.map(([x, y], space) => {
    const [ahead, aside] = railOffset(park, drawn, space);
    const forward = clamp(ahead / (Math.abs(aside) || 1), -0.3, 0.3) * unit;
    const outward = (aside > 0 ? unit : -unit) * (unit < CRAMPED ? 0.8 : 0.95);
    const [dx, dy] = footpath.heading(space);
    return /** @type {Point} */ ([
      x + forward * dx - outward * dy,
      y + forward * dy + outward * dx,
    ]);
  });
  return { path, rail, castle: scaled(park.castle), unit };
}

/** How far round the loop each space is, from 0 to 1. @param {Loop} drawn */
function sharesOfTheWay(drawn) {
  const steps = drawn.knots.map((at, space) => distance(at, drawn.at(space + 1)));
  const shortest = (SHORTEST_STEP * sum(steps)) / steps.length;
  const eased = steps.map((step) => Math.max(step, shortest));
  return eased.map((_, space) => sum(eased.slice(0, space)) / sum(eased));
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}

/** @param {number} value @param {number} low @param {number} high */
function clamp(value, low, high) {
  return Math.max(low, Math.min(high, value));
}

/** The distance from a space to its nearest neighbour. @param {readonly Point[]} path @param {number} space */
export function elbowRoom(path, space) {
  const others = path.filter((_, other) => other !== space);
  return Math.min(...others.map((other) => distance(path[space], other)));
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
