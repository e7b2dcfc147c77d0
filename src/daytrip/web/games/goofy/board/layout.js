// Lays out any edition's map: where the spaces stand, how the roads bend, where stickers fit.

import { distance, gaps } from "../../../shell/ui/geometry.js";

/** @import { Point } from "../../../shell/game.js" */
/** @import { Edition } from "../types.js" */
/** @typedef {{at: Point, radius: number, weight?: number}} Blot what `weight` it costs to cover */

export const RADIUS = 22;
export const LANDMARK = 54;
export const LETTER = 12;
/** The usual and the least distance between spaces, once the map is scaled. */
export const SPACING = { usual: 88, least: 66 };
/** How far each kind of space's picture reaches. */
const FACES = { pin: RADIUS, die: RADIUS, bonus: RADIUS + 7, start: RADIUS + 7, concert: 42 };
const LONG_SIDE = { least: 540, most: 1800 };
const BENDS = [0.13, -0.13, 0.3, -0.3, 0.55, -0.55, 0.8, -0.8];
const AROUND = Array.from({ length: 16 }, (_, turn) => (turn * Math.PI) / 8);

/** The box round some points. @param {readonly Point[]} points */
export function bounds(points) {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

/** A point part of the way along a road. @param {Point[]} road @param {number} p @returns {Point} */
export function along([a, bend, b], p) {
  const on = (/** @type {0 | 1} */ axis) =>
    (1 - p) ** 2 * a[axis] + 2 * p * (1 - p) * bend[axis] + p ** 2 * b[axis];
  return [on(0), on(1)];
}

export class Layout {
  /** @type {Map<string, Point[]>} start, bend and end, by the two spaces' numbers */
  roads = new Map();
  /** @type {Blot[]} */
  #blots = [];

  #bends;

  /** @param {Edition["map"]} map @param {boolean} onPhoto then it is only scaled, with straight roads */
  constructor({ size, spaces, roads, outline }, onPhoto = false) {
    const given = spaces.map(({ at }) => at);
    const fitted = onPhoto ? fit(given, [[0, 0], size], true) : fit(given, outline ?? []);
    this.points = onPhoto ? fitted.points : spreadOut(fitted.points);
    this.outline = fitted.outline;
    const roomy = [
      ...corners(this.points, this.outline.length ? 52 : 84),
      ...corners(this.outline, 14),
    ];
    this.box = bounds(onPhoto ? this.outline : roomy);
    this.#bends = onPhoto ? [0] : BENDS;
    this.#blots = this.points.map((at, i) => ({
      at,
      radius: FACES[spaces[i].kind] + 3,
      weight: 6,
    }));
    const names = spaces.map(({ name }) => name);
    for (const road of roads) {
      const stops = road.map((name) => names.indexOf(name));
      for (let i = 1; i < stops.length; i++) this.#pave(stops[i - 1], stops[i]);
    }
  }

  /** @param {number} from @param {number} to */
  road(from, to) {
    return (
      this.roads.get(`${from} ${to}`) ?? this.roads.get(`${to} ${from}`)?.slice().reverse() ?? []
    );
  }

  /** The clearest place for a picture beside a space. @param {number} space */
  beside(space) {
    const [x, y] = this.points[space];
    /** @type {Point[]} */
    const places = [46, 55].flatMap((offset) =>
      AROUND.map(
        (turn) => /** @type {Point} */ ([x + offset * Math.sin(turn), y - offset * Math.cos(turn)]),
      ),
    );
    return this.#claim(space, places, (at) => [{ at, radius: LANDMARK * 0.44 }]);
  }

  /** The clearest place for a space's name. @param {number} space @param {string[]} lines */
  caption(space, lines) {
    const [x, y] = this.points[space];
    const edge = this.#blots[space].radius - 3;
    const half = Math.max(...lines.map((line) => line.length)) * LETTER * 0.31;
    const tall = (lines.length * LETTER) / 2;
    /** @type {Point[]} */
    const places = [4, 12].flatMap((gap) =>
      AROUND.map((turn) => {
        const [across, down] = [Math.sin(turn), Math.cos(turn)];
        const clear = (/** @type {number} */ part) => Math.max(-1, Math.min(1, part * 1.3));
        return /** @type {Point} */ ([
          x + (edge + gap) * across + half * clear(across),
          y + (edge + gap) * down + tall * clear(down),
        ]);
      }),
    );
    const count = Math.ceil(half / 6);
    return this.#claim(space, places, ([cx, cy]) =>
      Array.from({ length: count }, (_, i) => ({
        at: /** @type {Point} */ ([cx - half + ((i + 0.5) * 2 * half) / count, cy]),
        radius: tall,
        weight: 3,
      })),
    );
  }

  /** Take a place if nothing is near it. @param {Point} at @param {number} radius */
  reserve(at, radius) {
    const clear = this.#crowding({ at, radius }) === 0;
    if (clear) this.#blots.push({ at, radius });
    return clear;
  }

  /** Bend the road so that it does not seem to call at a space that it only passes.
   * @param {number} from @param {number} to */
  #pave(from, to) {
    if (this.road(from, to).length) return;
    const [a, b] = [this.points[from], this.points[to]];
    const others = this.points.filter((point) => point !== a && point !== b);
    const count = Math.ceil(distance(a, b) / 14);
    const side = this.roads.size % 2 ? 1 : -1;
    const options = this.#bends.map((bend) => {
      const [dx, dy] = [(b[1] - a[1]) * bend * side, (a[0] - b[0]) * bend * side];
      /** @type {Point[]} */
      const road = [a, [(a[0] + b[0]) / 2 + dx, (a[1] + b[1]) / 2 + dy], b];
      const marks = Array.from({ length: count }, (_, i) => along(road, (i + 0.5) / count));
      const faults = marks.filter(
        (mark) => this.#outside(mark, 8) || others.some((at) => distance(at, mark) < RADIUS + 14),
      );
      return { road, marks, faults: faults.length };
    });
    const best = options.reduce((least, next) => (next.faults < least.faults ? next : least));
    this.roads.set(`${from} ${to}`, best.road);
    this.#blots.push(...best.marks.map((at) => ({ at, radius: 7 })));
  }

  /**
   * Take the place that covers least and is least likely to be read as another space's.
   * @param {number} space
   * @param {Point[]} places the nicest first
   * @param {(at: Point) => Blot[]} cover
   */
  #claim(space, places, cover) {
    const others = this.points.filter((_, other) => other !== space);
    const costs = places.map((at, rank) => {
      const nearest = Math.min(...others.map((other) => distance(at, other)));
      const doubt = Math.max(0, distance(at, this.points[space]) + 8 - nearest);
      return cover(at).reduce((sum, blot) => sum + this.#crowding(blot), rank * 0.12 + doubt * 1.5);
    });
    const best = places[costs.indexOf(Math.min(...costs))];
    this.#blots.push(...cover(best));
    return best;
  }

  /** @param {Blot} blot */
  #crowding({ at, radius }) {
    let sum = this.#outside(at, radius) ? 60 : 0;
    for (const other of this.#blots) {
      const clearance = radius + other.radius;
      if (Math.abs(at[0] - other.at[0]) > clearance || Math.abs(at[1] - other.at[1]) > clearance)
        continue;
      sum += Math.max(0, clearance - distance(at, other.at)) * (other.weight ?? 1);
    }
    return sum;
  }

  /** @param {Point} at @param {number} margin */
  #outside([x, y], margin) {
    const { x: left, y: top, width, height } = this.box;
    return Math.min(x - left, y - top, left + width - x, top + height - y) < margin;
  }
}

/**
 * Pieces keep one size, so the map is scaled to suit them.
 * @param {Point[]} points
 * @param {Point[]} outline
 * @returns {{points: Point[], outline: Point[]}}
 */
function fit(points, outline, squeezed = false) {
  const { width, height } = bounds([...points, ...outline]);
  const long = Math.max(width, height);
  const usual = gaps(points).sort((a, b) => a - b)[points.length >> 1];
  const scale = Math.max(
    LONG_SIDE.least / long,
    Math.min(SPACING.usual / usual, LONG_SIDE.most / long),
  );
  // Spaces huddled in a large drawing matter more than its outline and its empty stretches.
  if (usual * scale < SPACING.least / 2 && !squeezed)
    return fit(squeeze(points, 2 * usual), [], true);
  /** @type {(point: Point) => Point} */
  const scaled = ([x, y]) => [x * scale, y * scale];
  return { points: points.map(scaled), outline: outline.map(scaled) };
}

/** Narrow each empty band, across or down. @param {Point[]} points @param {number} widest @returns {Point[]} */
function squeeze(points, widest) {
  const [xs, ys] = [0, 1].map((axis) => {
    const given = points.map((point) => point[axis]);
    const sorted = [...given].sort((a, b) => a - b);
    const bands = sorted.map((value, i) => Math.min(widest, value - (sorted[i - 1] ?? value)));
    return given.map((value) =>
      bands.slice(0, sorted.indexOf(value) + 1).reduce((sum, band) => sum + band),
    );
  });
  return xs.map((x, i) => [x, ys[i]]);
}

/** Push apart spaces that were given no room. @param {Point[]} given @returns {Point[]} */
function spreadOut(given) {
  // The nudge gives two spaces on one point a direction to part in.
  const points = given.map(([x, y], i) => [x + Math.sin(i) / 9, y + Math.cos(i) / 9]);
  for (let pass = 0, moved = true; moved && pass < 200; pass++) {
    moved = false;
    points.forEach((a, i) => {
      for (const b of points.slice(i + 1)) {
        const apart = Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);
        if (apart >= SPACING.least) continue;
        moved = true;
        for (const axis of [0, 1]) {
          const push = ((a[axis] - b[axis]) / apart) * (SPACING.least + 1 - apart) * 0.5;
          a[axis] += push;
          b[axis] -= push;
        }
      }
    });
  }
  return points.map(([x, y]) => [x, y]);
}

/** @param {Point[]} points @param {number} margin @returns {Point[]} */
function corners(points, margin) {
  return points.flatMap(([x, y]) => [
    /** @type {Point} */ ([x - margin, y - margin]),
    /** @type {Point} */ ([x + margin, y + margin]),
  ]);
}
