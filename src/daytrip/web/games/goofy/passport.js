// What a road trip leaves in a passport.

import { picture } from "../../shell/ui/dom.js";
import { emblem, sticker } from "./art/sticker.js";

/** @import { Stamps } from "../../shell/game.js" */
/** @import { Edition, Event, View } from "./types.js" */

/** Those of the shipped boards. */
export const LANDMARKS =
  `barn diner forest wheel lake waterfall cave tent lighthouse beach palms factory
  skyline dome guitar peach swamp arch steamboat rocket mission mesa geyser mountains saucer canyon
  cactus neon bridge`.split(/\s+/);

/** @param {string} name */
function landmark(name) {
  return picture("-35 -35 70 70", sticker(name, [0, 0], 64, { sheet: "landmarks" }));
}

/** @type {Stamps<Edition, View, Event>} */
export const stamps = {
  pages: {
    adventures: ["photo", "token", "joker", "jump", "concert", "won"],
    landmarks: LANDMARKS,
  },
  picture(id) {
    const piece = { photo: "camera", jump: "car", concert: "stage", won: "trophy" }[id] ?? id;
    return LANDMARKS.includes(id) ? landmark(id) : emblem(piece);
  },
  earned(event, { map }) {
    if (event.type === "move")
      return [map.spaces[event.space].landmark, event.jumped.length > 0 && "jump"];
    if (event.type === "take") return [event.kind && "photo", event.why === "joker" && "joker"];
    return [(event.type === "token" || event.type === "concert") && event.type];
  },
  score: ({ sheet }, seat) => sheet?.lines[seat].total ?? null,
};
