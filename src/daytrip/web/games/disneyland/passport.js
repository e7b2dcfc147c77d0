// What a day at the park leaves in a passport.

import { picture } from "../../shell/ui/dom.js";
import { emblem, INK, isLand, PRIZES, sprite, trainPicture } from "./art/pictures.js";

/** @import { Stamps } from "../../shell/game.js" */
/** @import { Edition, Event, View } from "./types.js" */

/** @type {Stamps<Edition, View, Event>} */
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
  earned(event, { park }) {
    if (event.type === "won") return [event.souvenir];
    if (event.type === "fly") return ["fly", park.spaces[event.space].kind];
    if (event.type !== "travel") return [];
    const rode = event.legs.some(({ leg }) => leg === "ride");
    return [rode && "train", !event.aboard && park.spaces[event.space].kind];
  },
  score: ({ result, round }, seat) => (result?.winners.includes(seat) ? round : null),
  lowest: true,
};
