// The labyrinth's grid, and the hedges that grow on it.

import { s } from "../../../shell/ui/dom.js";
import { INK, sprite } from "../art/pictures.js";
import { line } from "./curve.js";
import { stroke } from "./scenery.js";

/** @import { Point } from "../../../shell/game.js" */

export const SQUARE = 100;

/** @param {Point} square @returns {Point} */
export function centre([column, row]) {
  return [column * SQUARE, row * SQUARE];
}

/** Hedges as thick lines from each square to its neighbours. @param {Point[]} squares */
export function hedges(squares) {
  const planted = new Set(squares.map(String));
  const runs = squares.flatMap(([x, y]) => {
    /** @type {Point[]} */
    const ends = [
      [x + 1, y],
      [x, y + 1],
    ];
    const joined = ends.filter((end) => planted.has(`${end}`));
    const solid = joined.length === 2 && planted.has(`${[x + 1, y + 1]}`);
    if (solid) joined.push([x + 1, y + 1]);
    return [`M${centre([x, y])}h.1`, ...joined.map((end) => line([centre([x, y]), centre(end)]))];
  });
  const d = runs.join("");
  const roses = squares
    .filter(([x, y]) => (x * 7 + y * 11) % 9 === 0)
    .map(([x, y]) => sprite("lands", "rose", [x * SQUARE + 6, y * SQUARE - 10], 4));
  const layer = (/** @type {number} */ down, /** @type {SVGElement[]} */ ...strokes) =>
    s("g", { transform: `translate(0 ${down})` }, strokes);
  return s(
    "g",
    { "stroke-linecap": "round", stroke: INK },
    layer(-6, stroke(d, INK, 90)),
    layer(7, stroke(d, INK, 90), stroke(d, "#2f7350", 81)),
    layer(-6, stroke(d, "#62b46c", 81), stroke(d, "#74c277", 44, "0.1 50")),
    roses,
  );
}
