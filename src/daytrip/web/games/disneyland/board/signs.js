// The names of the five lands, each on a ribbon by its landmark or, failing that, by its space.

import { art, s } from "../../../shell/ui/dom.js";
import { place } from "../../../shell/ui/motion.js";
import { INK } from "../art/pictures.js";

/** @import { Point } from "../../../shell/game.js" */
/** @import { Plot } from "./grounds.js" */
/** @import { Plan } from "./layout.js" */

/** Proper names, the same in every language. */
const NAMES = {
  frontierland: ["Frontierland", "#a8431f"],
  adventureland: ["Adventureland", "#16706f"],
  fantasyland: ["Fantasyland", "#b8356b"],
  discoveryland: ["Discoveryland", "#4a4388"],
  main_street: ["Main Street", "#7a4a24"],
};
/** How far each picture reaches above and below its middle, in radii. @type {Record<string, number[] | undefined>} */
const REACH = { castle: [1.12, 1], main_street: [0.87, 0.6] };
const USUAL_REACH = [0.96, 0.93];
/** Lawns and moats stick out of their circles by this much. */
const BULGE = 1.1;
/** What it costs to cover a thing, or to be nearer to another land, against straying as far. */
const COST = { rail: 4, pawn: 1.5, misleading: 6, space: 200, other: 1000 };
/** Ways to stray, in letters' heights, the shortest first. A name belongs to what it is in line with. */
const STRAYS = Array.from({ length: 41 * 41 }, (_, n) => {
  const [dx, dy] = [(n % 41) - 20, Math.floor(n / 41) - 20].map((steps) => steps * 0.4);
  return { dx, dy, cost: Math.hypot(dx, dy * 1.5) };
}).sort((a, b) => a.cost - b.cost);

/** @typedef {{at: Point, wide: number, tall: number}} Box `wide` and `tall` are half its sides */
/** @typedef {Plot & {kind: keyof typeof NAMES, near: Point}} Land `near` is its space */

/**
 * @param {Land[]} lands
 * @param {Plot} castle
 * @param {Plan} plan
 * @returns {(Box & {drawing: SVGElement})[]}
 */
export function hangSigns(lands, castle, { path, rail, unit, width, height }) {
  const size = Math.max(11, Math.min(Math.sqrt(width * height) / 46, 22));
  const landmarks = [...lands, { ...castle, kind: "castle" }];
  const track = rail.sample(0, rail.knots.length, 2);
  const heads = path.knots.map(([x, y]) => /** @type {Point} */ ([x, y - unit * 0.5]));
  /** @type {Box[]} */
  const hung = [];
  /** @param {Box} box @param {Land} land */
  const away = (box, { at, radius, near }) =>
    Math.min(gap(box, at) - radius, gap(box, near) - unit * 0.6);

  return lands.map((land) => {
    const { kind, at, radius, near } = land;
    const others = lands.filter((other) => other !== land);
    const [wide, tall] = [size * (NAMES[kind][0].length * 0.26 + 0.9), size * 0.72];
    const [above, below] = (REACH[kind] ?? USUAL_REACH).map((reach) => reach * radius + tall + 1);
    const places = [
      [at[0], at[1] + below, 0],
      [at[0], at[1] - above, 1],
      [near[0], near[1], 1],
    ];
    /** The search is quick because most places fail the first of these. @type {((box: Box) => number)[]} */
    const drawbacks = [
      (box) => COST.other * deepest(landmarks, (landmark) => intoLandmark(box, landmark)),
      (box) => COST.other * deepest(hung, (other) => overlap(box, other) + 2),
      (box) => COST.misleading * deepest(others, (it) => away(box, land) + size - away(box, it)),
      (box) => COST.space * deepest(path.knots, (space) => unit * 0.55 - gap(box, space)),
      (box) => COST.rail * deepest(track, (sleeper) => unit * 0.45 - gap(box, sleeper)),
      (box) => COST.pawn * deepest(heads, (head) => unit * 0.4 - gap(box, head)),
    ];
    let [best, least] = [{ at: near, wide, tall }, Infinity];
    for (const { dx, dy, cost } of STRAYS) {
      if (cost * size >= least) break;
      for (const [left, top, rank] of places) {
        const across = Math.max(wide, Math.min(left + dx * size, width - wide));
        const down = Math.max(tall, Math.min(top + dy * size, height - tall));
        const box = { at: /** @type {Point} */ ([across, down]), wide, tall };
        let total = (rank + cost) * size;
        for (const drawback of drawbacks) if (total < least) total += drawback(box);
        if (total < least) [best, least] = [box, total];
      }
    }
    hung.push(best);
    return { ...best, drawing: ribbon(kind, best, size) };
  });
}

/** @param {Land["kind"]} kind @param {Box} box @param {number} size */
function ribbon(kind, { at, wide, tall }, size) {
  const [[name, colour], notch] = [NAMES[kind], size * 0.4];
  const sign = s(
    "g",
    { class: "park-sign", "font-size": size },
    art`<path d="M${-wide} ${-tall}H${wide}l${-notch} ${tall} ${notch} ${tall}H${-wide}l${notch} ${-tall}z" fill="${colour}" stroke="${INK}" stroke-width="1.5" stroke-linejoin="round"/>`,
    s("text", { y: size * 0.35 }, name),
  );
  place(sign, at);
  return sign;
}

/** @template T @param {readonly T[]} things @param {(thing: T) => number} measure */
function deepest(things, measure) {
  return things.reduce((most, thing) => Math.max(most, measure(thing)), 0);
}

/** How far two boxes reach into each other. @param {Box} a @param {Box} b */
function overlap(a, b) {
  return Math.min(
    a.wide + b.wide - Math.abs(a.at[0] - b.at[0]),
    a.tall + b.tall - Math.abs(a.at[1] - b.at[1]),
  );
}

/** From a box's edge to a point. @param {Box} box @param {Point} point */
function gap({ at, wide, tall }, point) {
  const across = Math.max(0, Math.abs(at[0] - point[0]) - wide);
  const down = Math.max(0, Math.abs(at[1] - point[1]) - tall);
  return Math.sqrt(across * across + down * down);
}

/** A picture lies within both its circle and its box. @param {Box} box @param {Plot & {kind: string}} landmark */
function intoLandmark(box, { kind, at: [x, y], radius }) {
  const [above, below] = (REACH[kind] ?? USUAL_REACH).map((reach) => reach * radius);
  /** @type {Box} */
  const bounds = { at: [x, y + (below - above) / 2], wide: radius, tall: (above + below) / 2 };
  return Math.min(radius * BULGE - gap(box, [x, y]), overlap(box, bounds));
}
