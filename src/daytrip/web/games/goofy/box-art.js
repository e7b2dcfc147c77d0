// The box art on the front page, and the way to the score pad.

import { art, picture, s, set } from "../../shell/ui/dom.js";
import { bust, pawn, pawnPicture } from "./art/pawn.js";
import { sticker } from "./art/sticker.js";

/** @import { BoxArt } from "../../shell/game.js" */

/** @param {string} landmark @param {string} sky @param {string} transform */
function taped(landmark, sky, transform) {
  const photo = art`<path d="M-36-36h78v88h-78z" fill="#2b2140" opacity=".25"/>
    <path d="M-39-39h78v88h-78z" fill="#fff"/><path d="M-33-33h66v66h-66z" fill="${sky}"/>
    <path d="M-20 42q5-6 9 0t9-1 9 0 12-1" fill="none" stroke="#5e6bb5" stroke-width="2" stroke-linecap="round"/>`;
  photo.append(
    sticker(landmark, [0, 2], 56, { sheet: "landmarks" }),
    art`<path d="m-18-46 37-2-2 7 2 7-37 2 2-7z" fill="#ffe45c" opacity=".85"/>`,
  );
  return set(photo, { transform });
}

/** @type {BoxArt} */
export default {
  picture: () =>
    picture(
      "0 0 400 260",
      art`<path d="M0 0h400v260H0z" fill="#ff9d8a"/><path d="M0 50h400v210H0z" fill="#ffb98a"/>
        <path d="M0 95h400v165H0z" fill="#ffd68f"/><circle cx="200" cy="128" r="62" fill="#fff1a8"/>
        <path d="M0 160v-30h30l8 22h60l10-34h22l3 12h6l12 30h96l10-26h26l10 22h50l8-18h49v50H0z" fill="#b0608f"/>
        <path d="M0 162q200-18 400 0v98H0z" fill="#f0b568"/>
        <path d="M192 153h16q-30 16 40 32t152 30v45H40q190-44 152-66t0-41z" fill="#4a4560"/>
        <path d="M199 155q-24 18 26 38t10 67" fill="none" stroke="#ffe9a3" stroke-width="3" stroke-dasharray="10 9"/>`,
      sticker("stage", [200, 126], 64, { border: true }),
      taped("bridge", "#c9ecfa", "translate(60 66) rotate(-9)"),
      taped("swamp", "#e3f5d0", "translate(338 64) rotate(8)"),
      sticker("powerline", [142, 44], 50, { border: true, mood: "wink" }),
      sticker("camera", [260, 42], 42, { border: true }),
      s("g", { transform: "translate(50 212) scale(1.2)" }, bust("goofy", "keen")),
      set(pawn({ character: 2, seat: 1 }, "calm"), { transform: "translate(300 174) scale(.85)" }),
      set(pawn({ character: 3, seat: 3 }, "wink"), { transform: "translate(354 232) scale(1.2)" }),
      set(pawn({ character: 1, seat: 2 }, "keen"), { transform: "translate(250 234) scale(1.2)" }),
      set(pawn({ character: 0, seat: 0 }, "cheer"), { transform: "translate(150 228) scale(1.5)" }),
    ),
  pawn: pawnPicture,
  screens: { pad: () => import("./score-pad/pad.js") },
};
