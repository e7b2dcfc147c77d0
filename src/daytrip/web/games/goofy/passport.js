// What a road trip leaves in a passport.

import { picture } from "../../shell/ui/dom.js";
import { emblem, sticker } from "./art/sticker.js";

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
  contests: "trophy",
  tokens: "token",
};

/** @param {string} name */
function landmark(name) {
  return picture("-35 -35 70 70", sticker(name, [0, 0], 64, { sheet: "landmarks" }));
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
    return feat === "sights" ? landmark("lighthouse") : emblem(MEDALS[feat] ?? feat);
  },
};
