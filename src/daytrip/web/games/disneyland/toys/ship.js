// A ship drawn from its ledges, the gauge of its heel, and the treasure chests.

import { s } from "../../../shell/ui/dom.js";
import { at, sprite } from "./art.js";

/** @import { Point } from "../../../shell/game.js" */
/** @import { GalleonScene, Heap, Ledge, Ship } from "./scenes.gen.js" */

export const CHEST = 24;
const COLOURS = ["#ffe9b0", "#8fe0da", "#ef6f9c", "#5b3d9e"];
const GAUGE = 268;
const [DECK, BARREL] = [-14, 21];

/** Light chests are pale and heavy ones dark; a sealed one is plain wood. @param {number | null} weight */
export function chest(weight) {
  const color = weight ? COLOURS[Math.min(3, Math.floor(weight / 2))] : "#c97f3f";
  const number = s("text", { y: 6.5, class: "toy-weight" }, weight ?? "?");
  return s("g", {}, sprite("galleon", "chest", { color }), number);
}

/** @param {Point} point @param {number} degrees @returns {Point} */
export function turned([x, y], degrees) {
  const point = new DOMMatrix().rotate(degrees).transformPoint({ x, y });
  return [point.x, point.y];
}

/** The arc above the mast: green for three stars, then yellow, orange, and red for lost. @param {GalleonScene} scene */
export function gauge({ limit, stars }) {
  /** @param {number} degrees @param {string} stroke */
  const arc = (degrees, stroke, width = 14) => {
    const [from, to] = [-degrees, degrees].map((end) => turned([0, -GAUGE], end));
    const d = `M${from}A${GAUGE} ${GAUGE} 0 0 1 ${to}`;
    return s("path", { d, stroke, fill: "none", "stroke-width": width, "stroke-linecap": "butt" });
  };
  const ends = [-1, 1].map((side) =>
    sprite("props", "no", { transform: at(...turned([0, -GAUGE], side * (limit + 7)), 0, 0.8) }),
  );
  return [
    arc(limit + 6, "#3b2145", 19),
    arc(limit + 6, "#d23c3c"),
    arc(limit, "#ff9d3c"),
    arc(stars[1], "#ffcf3f"),
    arc(stars[0], "#4cc474"),
    ...ends,
  ];
}

/** The mast under a ledge aloft, with its rope ladder. @param {Ledge} ledge */
function mast({ name, left, right, y }) {
  const [x, tip] = left + right < 0 ? [right - 20, left] : [left + 20, right];
  const stay =
    Math.abs(tip - x) > 20 ? `M${tip} ${y}L${x} ${y - 60}M${tip} ${y}L${tip * 1.08} ${DECK}` : "";
  const rungs = Array.from({ length: Math.floor((DECK - y) / 13) }, (_, n) => {
    const half = 9 + (9 * 13 * (n + 1)) / (DECK - y);
    return `M${x - half} ${y + 13 * (n + 1)}h${2 * half}`;
  });
  const ladder = `M${x - 9} ${y}L${x - 18} ${DECK}M${x + 9} ${y}L${x + 18} ${DECK}${rungs.join("")}`;
  const ropes = name === "nest" ? `M${x} ${y}L0-226` : ladder + stay;
  return [
    s("path", { d: ropes, fill: "none", stroke: "#7a5a55", "stroke-width": 1.3 }),
    s("path", { d: `M${x - 3} ${y}h6V0h-6z`, fill: "#a8703f", "stroke-width": 2 }),
    sprite("galleon", name, { x, y }),
  ];
}

/** Barrels under a tarpaulin, with no room on them. @param {Heap} heap */
function barrels({ left, right, top }) {
  const count = Math.round((right - left) / BARREL);
  const width = (right - left) / count;
  const row = Array.from({ length: count }, (_, n) => {
    const transform = `translate(${left + width * (n + 0.5)} ${DECK}) scale(${width / BARREL} 1)`;
    return sprite("galleon", "barrel", { transform });
  });
  const hem = `q${-width / 2} 9 ${-width} 0`.repeat(count);
  const d = `M${left}-36L0 ${top}L${right}-36${hem}z`;
  const ropes = [0.25, 0.6].map((part) => `M${left * part}-33L0 ${top}L${right * part}-33`);
  return [
    ...row,
    s("path", { d, fill: "#63b28a", "stroke-width": 2 }),
    s("path", { d: ropes.join(""), fill: "none", stroke: "#2f7d5c", "stroke-width": 1.2 }),
  ];
}

/** @param {Ship} ship */
export function ship({ name, heap, ledges }) {
  const planks = ledges.map(({ left, right, y }) => {
    const size = { width: right - left, height: 6, rx: 2 };
    return s("rect", { x: left, y, ...size, fill: "#ffcf3f", "stroke-width": 2 });
  });
  return s(
    "g",
    {},
    sprite("galleon", `${name}-sails`),
    ledges.filter((ledge) => ledge.name === "rigging" || ledge.name === "nest").flatMap(mast),
    sprite("galleon", `${name}-hull`),
    planks,
    barrels(heap),
    s("path", { d: `M0 ${-GAUGE - 4}l8 20h-16z`, fill: "#fff" }),
  );
}
