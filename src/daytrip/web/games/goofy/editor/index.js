// The Goofy tools of the board editor.

import { loadStyle } from "../../../shell/ui/dom.js";
import { spaceName } from "../words.js";
import { boxPage } from "./box.js";
import { cardName, cardsPage } from "./cards.js";
import { draftOf, editionOf } from "./draft.js";
import { MapPage } from "./map.js";

/** @import { Tools } from "../../../shell/screens/editor/tools.js" */
/** @import { Edition } from "../types.js" */
/** @import { Draft } from "./draft.js" */

/** While names are wrong, an edition's roads cannot say which spaces they join. */
const NAME_FAULTS = ["same_name", "not_name"];
const ROAD_FAULTS = ["unreachable", "many_roads"];
const MAP_FAULTS = ["none_of_kind", "many_of_kind", "overlap", ...ROAD_FAULTS];
const BOX_FAULTS = ["seat_order", "small_deck", "tokens", "twin_card", "length", "not_whole"];
/** So much of a faulty name leaves room for its space's number. */
const NAME_STEM = 50;

/** @type {Tools<Draft, Edition>} */
export default {
  styles: [loadStyle(new URL("editor.css", import.meta.url))],
  pages: [
    { id: "map", keys: ["map"], open: (session) => new MapPage(session) },
    { id: "cards", keys: ["characters"], open: cardsPage },
    { id: "box", keys: ["die", "tokens", "seats", "scrapbook", "powerline"], open: boxPage },
  ],
  canMend({ path: [key, list, item, part], code }) {
    if (key !== "map")
      return BOX_FAULTS.includes(code) || (code === "not_name" && key === "characters");
    if (code === "length") return list !== "outline" && item === undefined;
    return part === undefined && MAP_FAULTS.includes(code);
  },
  forFile(draft, problems) {
    const misnamed = problems.flatMap(({ path: [, list, space], code }) =>
      list === "spaces" && NAME_FAULTS.includes(code) ? [space] : [],
    );
    const spaces = draft.map.spaces.map((space, n) => {
      const name = `${[...space.name.trim()].slice(0, NAME_STEM).join("")} (${n + 1})`;
      return misnamed.includes(n) ? { ...space, name } : space;
    });
    return { ...draft, map: { ...draft.map, spaces } };
  },
  secondsATurn: 3,
  draftOf,
  editionOf,
  drawing: ({ map }) => map,
  clear(draft, size) {
    draft.map = { size, spaces: [], roads: [] };
  },
  translated(edition) {
    const draft = draftOf(edition);
    const spaces = draft.map.spaces.map((space, i) => ({ ...space, name: spaceName(i, edition) }));
    return editionOf({ ...draft, map: { ...draft.map, spaces } });
  },
  follows({ path, code }, all) {
    const ofRoads = (path[1] === "roads" && path.length > 2) || ROAD_FAULTS.includes(code);
    return (
      ofRoads && all.some((cause) => cause.path[1] === "spaces" && NAME_FAULTS.includes(cause.code))
    );
  },
  subject([key, list, item, card], { map, characters }) {
    if (key === "map" && list === "spaces")
      return map.spaces[Number(item)]?.name.trim() || (item === undefined ? undefined : "?");
    const owner = key === "characters" ? characters[Number(list)] : undefined;
    const face = owner?.cards[Number(card)];
    return face ? cardName(owner.name, face) : owner?.name;
  },
  spacePath: (space, { map }) =>
    map.spaces[space].kind === "start" ? null : ["map", "spaces", space],
  characters: ({ characters }) => characters.map(({ name }) => name),
};
