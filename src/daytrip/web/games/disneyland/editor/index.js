// The Disneyland tools of the board editor. A draft is an edition with part of its railway.

import { t } from "../../../text/index.js";
import { FootpathPage } from "./footpath.js";
import { mazePage } from "./maze.js";
import { oddsPage } from "./odds.js";
import { withRailway } from "./railway.js";

/** @import { Tools } from "../../../shell/screens/editor/tools.js" */
/** @import { Edition } from "../types.js" */

const MENDABLE = [
  ...["odds_total", "hopeless_toy", "gateways", "rabbits", "circles", "walled_in", "shut_in"],
  ...["length", "none_of_kind", "many_of_kind", "late_start", "overlap", "odd_loop"],
];
/** Along a side of a labyrinth that is too large. The page draws every one. */
const MOST_DRAWN_SQUARES = 100;

/** @type {Tools<Edition, Edition>} */
export default {
  styles: [],
  pages: [
    { id: "park", keys: ["park"], open: (session) => new FootpathPage(session) },
    { id: "labyrinth", keys: ["labyrinth"], open: mazePage },
    { id: "odds", keys: ["odds"], open: oddsPage },
  ],
  canMend({ path: [key], code, params: { count } }) {
    if (code === "maze_size") return Number(count) > 0 && Number(count) <= MOST_DRAWN_SQUARES;
    return MENDABLE.includes(code) || (key === "odds" && code === "not_number");
  },
  secondsATurn: 4,
  draftOf: (edition) => edition,
  editionOf: (draft) => ({ ...draft, park: withRailway(draft.park) }),
  drawing: ({ park }) => park,
  clear(draft, size) {
    draft.park = { size, castle: [size[0] / 2, size[1] / 2], spaces: [] };
  },
  follows: ({ code }, all) => code === "odd_loop" && all.some((cause) => cause.code === "length"),
  subject: ([, list, space]) =>
    list === "spaces" && typeof space === "number"
      ? t("disneyland-editor.space", { number: space + 1 })
      : undefined,
  spacePath: (space, { park }) =>
    park.spaces[space].kind === "main_street" ? null : ["park", "spaces", space],
};
