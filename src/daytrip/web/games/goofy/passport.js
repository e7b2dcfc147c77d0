// What a road trip leaves in a passport.

import { art, picture } from "../../shell/ui/dom.js";
import { emblem, INK, sticker } from "./art/sticker.js";

/** @import { Stamps } from "../../shell/game.js" */

/** Those of the shipped boards. */
export const LANDMARKS =
  `barn diner forest wheel lake waterfall cave tent lighthouse beach palms factory
  skyline dome guitar peach swamp arch steamboat rocket mission mesa geyser mountains saucer canyon
  cactus neon bridge`.split(/\s+/);

/** Those that are not for a kind of card. @type {Record<string, string>} */
const MEDALS = {
  concert: "stage",
  jumps: "car",
  drive: "compass",
  tokens: "token",
};

/** @param {string} name */
function landmark(name) {
  return picture("-35 -35 70 70", sticker(name, [0, 0], 64, { sheet: "landmarks" }));
}

function twoCards() {
  const cards = art`<g stroke="${INK}" stroke-width="2.4" stroke-linejoin="round">
    <rect x="-27" y="-22" width="32" height="44" rx="5" fill="#8fd3f7" transform="rotate(-14)"/>
    <rect x="-6" y="-24" width="32" height="44" rx="5" fill="#ff9cc4" transform="rotate(12)"/>
    <path d="m10-12 3 8 9 1-7 6 2 9-8-5-7 4 2-9-6-6 9-1z" fill="#fff"/></g>`;
  return picture("-35 -35 70 70", cards);
}

/** @type {Stamps} */
export const stamps = {
  pages: {
    adventures: ["photo", "token", "joker", "jump", "concert", "won"],
    landmarks: LANDMARKS,
  },
  picture(id) {
    const piece = { photo: "camera", jump: "car", concert: "stage", won: "trophy" }[id] ?? id;
    return LANDMARKS.includes(id) ? landmark(id) : emblem(piece);
  },
  medal(feat) {
    if (feat === "contests") return twoCards();
    return feat === "sights" ? landmark("lighthouse") : emblem(MEDALS[feat] ?? feat);
  },
};
