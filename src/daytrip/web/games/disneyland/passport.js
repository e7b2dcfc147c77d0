// What a day at the park leaves in a passport.

import { pips } from "../../shell/ui/die.js";
import { picture } from "../../shell/ui/dom.js";
import { emblem, INK, isLand, PRIZES, sprite, trainPicture } from "./art/pictures.js";

/** @import { Stamps } from "../../shell/game.js" */

/** The stamp whose picture each has. @type {Record<string, string>} */
const MEDALS = {
  ride: "train",
  first: "bag",
  flights: "fly",
  tries: "adventureland",
  calls: "mickey",
};

/** @type {Stamps} */
export const stamps = {
  pages: {
    souvenirs: Object.values(PRIZES),
    places: [...Object.keys(PRIZES), "castle", "tinker_bell", "mickey", "minnie"],
    adventures: ["train", "fly", "won"],
  },
  picture(id) {
    if (id === "train") return trainPicture();
    if (id === "fly") return picture("-110 -125 220 220", sprite("lands", "castle"));
    if (id === "won")
      return picture("-70 -120 140 140", sprite("parade", "drummer", [0, 0], 1, INK));
    return isLand(id) ? picture("-105 -105 210 210", sprite("lands", id)) : emblem(id);
  },
  medal(feat) {
    if (feat === "sixes") return pips(6);
    return feat === "steps" ? emblem("steps") : stamps.picture(MEDALS[feat]);
  },
  lowest: true,
};
