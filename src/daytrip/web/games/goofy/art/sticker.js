// Pictures from the two sheets in art/, plain or cut out as stickers.

import { picture, s } from "../../../shell/ui/dom.js";
import { features } from "../../../shell/ui/moods.js";

/** @import { Point } from "../../../shell/game.js" */
/** @import { Mood } from "../../../shell/ui/expressions.js" */

export const INK = "#2b2140";

/**
 * A picture centred on a point of a drawing.
 * @param {string} name
 * @param {Point} at
 * @param {number} size
 * @param {{sheet?: "pieces" | "landmarks", border?: boolean, ink?: string, mood?: Mood}} [options]
 */
export function sticker(
  name,
  [x, y],
  size,
  { sheet = "pieces", border = false, ink = INK, mood } = {},
) {
  const href = new URL(`${sheet}.svg#${name}`, import.meta.url).href;
  const box = { href, x: x - size / 2, y: y - size / 2, width: size, height: size };
  return s(
    "g",
    { "stroke-linejoin": "round", "stroke-linecap": "round" },
    border && s("use", { ...box, stroke: "#fff", "stroke-width": 9 }),
    s("use", { ...box, stroke: ink, "stroke-width": 2.2 }),
    /^(character-|goofy|powerline)/.test(name) &&
      s(
        "g",
        { transform: `translate(${x} ${y}) scale(${size / 64})` },
        features(name, mood, name === "goofy" ? 9 : 0),
      ),
  );
}

/** A picture to put among HTML. @param {string} name */
export function emblem(name, border = false) {
  const svg = picture("-35 -35 70 70", sticker(name, [0, 0], 64, { border }));
  svg.classList.add("g-emblem");
  return svg;
}
