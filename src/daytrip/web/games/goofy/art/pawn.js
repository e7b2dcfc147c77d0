// A pawn: an open car in the seat's colour, with its character's favourite thing aboard.

import { art, picture, s } from "../../../shell/ui/dom.js";
import { SEATS } from "../../../shell/ui/seats.js";
import { INK, sticker } from "./sticker.js";

const BODY = "M-31 9V2q0-6 10-7l9-1q10 6 22 0h13q8 1 8 9v6q0 3-3 3h-56q-3 0-3-3z";

/** About 64 wide, with its wheels near the origin. @param {number} character @param {number} seat */
export function pawn(character, seat) {
  const { colour, shape } = SEATS[seat];
  return s(
    "g",
    { "stroke-linejoin": "round" },
    art`<ellipse cy="19" rx="31" ry="6" fill="${INK}" opacity=".35"/>
      <g stroke="#fff" stroke-width="8"><path d="${BODY}"/>
        <circle cx="-18" cy="12" r="7"/><circle cx="18" cy="12" r="7"/></g>`,
    sticker(`character-${character}`, [4, -21], 40, { border: true }),
    art`<g stroke="${INK}" stroke-width="2">
      <path d="m-20-5 6-11 3 1-2 10z" fill="#d9f3ff"/><path d="${BODY}" fill="${colour}"/>
      <path d="M-31 1h5v4h-5z" fill="#fff6c9" stroke-width="1.2"/>
      <path d="${shape}" fill="#fff" stroke-width="1.6" transform="translate(0 4.5) scale(.6)"/>
      <g fill="#fff" stroke-width="5"><circle cx="-18" cy="12" r="5"/><circle cx="18" cy="12" r="5"/></g>
    </g>`,
  );
}

/** A pawn to put among HTML. @param {number} character @param {number} seat */
export function pawnPicture(character, seat) {
  const svg = picture("-36 -46 72 72", pawn(character, seat));
  svg.classList.add("g-emblem");
  return svg;
}
