// What is printed on each kind of space.

import { art, s, set } from "../../../shell/ui/dom.js";
import { RADIUS } from "../board/layout.js";
import { PAINT, tokenCap } from "./cards.js";
import { INK, sticker } from "./sticker.js";

/** @import { Colour, Space, Token } from "../types.js" */

/** @param {string} fill */
function disc(fill, radius = RADIUS) {
  return art`<circle cy="3" r="${radius + 2}" fill="${INK}" opacity=".3"/>
    <circle r="${radius}" fill="${fill}" stroke="${INK}" stroke-width="3"/>`;
}

/** A push pin whose head has its colour's shape. @param {Colour} colour */
function pin(colour) {
  return [
    disc(PAINT[colour].tint),
    art`<path d="M-3 15 9 9" stroke="${INK}" stroke-width="4" stroke-linecap="round" opacity=".25"/>
      <path d="M-2 2h6l-7 14z" fill="#dfe6f0" stroke="${INK}" stroke-width="1.3" stroke-linejoin="round"/>`,
    sticker(colour, [1, -5], 32),
  ];
}

/**
 * A space's face, centred on the origin. A Bonus space with no token left is a die space.
 * @param {Pick<Space, "kind" | "colour">} space
 * @param {(Token | null)[]} tokens
 */
export function spaceFace({ kind, colour }, tokens) {
  if (colour) return s("g", {}, pin(colour));
  if (kind === "start")
    return s("g", {}, disc("#ffe9a3", RADIUS + 5), sticker("start", [1, 0], 36));
  if (kind === "concert")
    return s("g", {}, disc("#3a2470", RADIUS + 6), sticker("stage", [0, -6], 66, { border: true }));
  return tokens.length
    ? s("g", {}, disc("#7b3fd0", RADIUS + 4), pile(tokens))
    : s("g", {}, disc("#5d5878", RADIUS - 2), sticker("die", [0, 0], 31));
}

/** On a photo, which shows the space itself: only what lies on it. @param {unknown} _space @param {(Token | null)[]} tokens */
export function printedSpace(_space, tokens) {
  return s("g", {}, s("circle", { r: RADIUS, fill: "transparent" }), pile(tokens));
}

/** @param {(Token | null)[]} tokens */
function pile(tokens) {
  return tokens.map((face, i) => {
    const shift = (i - (tokens.length - 1) / 2) * 22;
    return set(tokenCap(face), { transform: `translate(${shift} ${-shift / 2}) scale(.54)` });
  });
}
