// The names of the five lands, each on a ribbon by its landmark.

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
/** Where a ribbon may hang, the nicest first, in radii below the middle of its plot. */
const HEIGHTS = [0.92, 0.7, 0.45, 0.15, -0.2, -0.55];

/** @typedef {{at: Point, wide: number, tall: number}} Box `wide` and `tall` are half its sides */

/**
 * @param {(Plot & {kind: keyof typeof NAMES})[]} lands
 * @param {Plan} plan
 */
export function drawSigns(lands, { path, unit, width, height }) {
  const size = Math.max(11, Math.min(Math.sqrt(width * height) / 46, 22));
  /** A pawn stands taller than its space. @type {Box[]} */
  const spaces = path.knots.map(([x, y]) => ({
    at: [x, y - unit * 0.25],
    wide: unit / 2,
    tall: unit * 0.75,
  }));
  /** @type {Box[]} */
  const hung = [];
  return lands.map(({ kind, at: [x, y], radius }) => {
    const others = lands.flatMap((land) =>
      land.kind === kind ? [] : { at: land.at, wide: land.radius * 0.6, tall: land.radius * 0.6 },
    );
    const [name, colour] = NAMES[kind];
    const [wide, tall] = [size * (name.length * 0.26 + 0.9), size * 0.72];
    const boxes = HEIGHTS.flatMap((down) =>
      [0, -0.2, 0.2].map((aside) => {
        const across = Math.max(wide, Math.min(x + aside * radius, width - wide));
        const below = Math.max(tall, Math.min(y + down * radius, height - tall));
        return { at: /** @type {Point} */ ([across, below]), wide, tall };
      }),
    );
    const costs = boxes.map(
      (box, rank) =>
        rank * size + covered(box, others) + 3 * covered(box, spaces) + 20 * covered(box, hung),
    );
    const best = boxes[costs.indexOf(Math.min(...costs))];
    hung.push(best);
    const notch = size * 0.4;
    const sign = s(
      "g",
      { class: "park-sign", "font-size": size },
      art`<path d="M${-wide} ${-tall}H${wide}l${-notch} ${tall} ${notch} ${tall}H${-wide}l${notch} ${-tall}z" fill="${colour}" stroke="${INK}" stroke-width="1.5" stroke-linejoin="round"/>`,
      s("text", { y: size * 0.35 }, name),
    );
    place(sign, best.at);
    return sign;
  });
}

/** @param {Box} box @param {Box[]} things */
function covered(box, things) {
  return things.reduce((sum, thing) => sum + overlap(box, thing), 0);
}

/** The area that two boxes share. @param {Box} a @param {Box} b */
function overlap(a, b) {
  const across = a.wide + b.wide - Math.abs(a.at[0] - b.at[0]);
  const down = a.tall + b.tall - Math.abs(a.at[1] - b.at[1]);
  return (
    Math.max(0, Math.min(across, 2 * Math.min(a.wide, b.wide))) *
    Math.max(0, Math.min(down, 2 * a.tall))
  );
}
