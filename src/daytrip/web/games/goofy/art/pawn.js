// A pawn: an open car in the seat's colour, with its character at the wheel.

import { art, picture, s, set } from "../../../shell/ui/dom.js";
import { furOf, head, looksOf } from "../../../shell/ui/faces.js";
import { arms, body } from "../../../shell/ui/moods.js";
import { SEATS } from "../../../shell/ui/seats.js";
import { INK, sticker } from "./sticker.js";

/** @import { Piece } from "../../../shell/game.js" */
/** @import { Looks } from "../../../shell/ui/faces.js" */
/** @import { Mood } from "../../../shell/ui/expressions.js" */

const BODY = "M-31 9V2q0-6 10-7l9-1q10 6 22 0h13q8 1 8 9v6q0 3-3 3h-56q-3 0-3-3z";
/** How high each age's head is. */
const SITS_UP = { little: 23, child: 27, grown: 34 };
/** The colours of each one's top and hands. A driver goes by their place in the edition, not their name. */
const LOOKS = {
  "character-0": ["#35b6d4", "#aeb2cf"],
  "character-1": ["#9a62dd", "#ffd0df"],
  "character-2": ["#ffd23f", "#8fd3f7"],
  "character-3": ["#ff6fae", "#86d957"],
  goofy: ["#e2493b", "#c4823f"],
};

/** From the waist up, with the head on the origin. @param {number | "goofy"} character @param {Mood} [mood] @param {Looks} [own] a person's looks, in place of the character's */
export function bust(character, mood, own) {
  const who = /** @type {keyof typeof LOOKS} */ (
    character === "goofy" ? character : `character-${character}`
  );
  const [top, skin] = [LOOKS[who][0], own ? furOf(own) : LOOKS[who][1]];
  return body(
    who,
    art`<path d="M-17 42q0-26 8-26H9q8 0 8 26z" fill="${top}" stroke="${INK}" stroke-width="2.2" stroke-linejoin="round"/>`,
    own ? head(own, who, mood) : sticker(who, [0, 0], 64, { border: true, mood }),
    set(arms(who, mood, top, skin), { transform: who === "goofy" && "translate(0 7)" }),
  );
}

/** About 64 wide, with its wheels near the origin. @param {Piece} piece @param {Mood} [mood] */
export function pawn(piece, mood) {
  const { character, seat, age } = piece;
  const driver = bust(character, mood, looksOf(piece));
  const { colour, shape } = SEATS[seat];
  return s(
    "g",
    { "stroke-linejoin": "round" },
    art`<ellipse cy="19" rx="31" ry="6" fill="${INK}" opacity=".35"/>
      <g stroke="#fff" stroke-width="8"><path d="${BODY}"/>
        <circle cx="-18" cy="12" r="7"/><circle cx="18" cy="12" r="7"/></g>`,
    s("g", { transform: `translate(3 ${-SITS_UP[age ?? "child"]}) scale(.8)` }, driver),
    art`<g stroke="${INK}" stroke-width="2">
      <path d="m-24-4 4-9 3 1-1 7z" fill="#d9f3ff"/><path d="${BODY}" fill="${colour}"/>
      <path d="M-31 1h5v4h-5z" fill="#fff6c9" stroke-width="1.2"/>
      <path d="${shape}" fill="#fff" stroke-width="1.6" transform="translate(0 4.5) scale(.6)"/>
      <g fill="#fff" stroke-width="5"><circle cx="-18" cy="12" r="5"/><circle cx="18" cy="12" r="5"/></g>
    </g>`,
  );
}

/** A pawn to put among HTML. @param {Piece} piece @param {Mood} [mood] */
export function pawnPicture(piece, mood) {
  const svg = picture(piece.age === "grown" ? "-44 -64 88 88" : "-41 -58 82 82", pawn(piece, mood));
  svg.classList.add("g-emblem");
  return svg;
}
