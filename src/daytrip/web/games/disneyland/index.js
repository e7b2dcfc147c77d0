// Euro Disneyland, as the shell sees it.

import { loadStyle } from "../../shell/ui/dom.js";
import { childrenNames, portrait } from "./art/pictures.js";
import { Board } from "./board/board.js";
import { cue } from "./events/cues.js";
import { stamps } from "./passport.js";
import { describe, prompt } from "./words.js";

/** @import { Game } from "../../shell/game.js" */
/** @import { Edition, Event, View } from "./types.js" */

const STYLES = ["board", "panels", "labyrinth", "finale"];

/** @type {Game<Edition, View, Event>} */
export default {
  styles: STYLES.map((name) => loadStyle(new URL(`styles/${name}.css`, import.meta.url))),
  mount: (root, context) => new Board(root, context),
  toys: async (only) => (await import("./toys/index.js")).loadToys(only),
  toyBox: async () => (await import("./toy-box/index.js")).loadToyBox(),
  music: () => import("./music.js"),
  rules: async (context, seat) => (await import("./tutorial/rules.js")).rules(context, seat),
  describe,
  cue,
  prompt,
  stamps,
  editor: () => import("./editor/index.js"),
  isSecret: (view) => view.prompt === "lay_bottles",
  characters: childrenNames,
  pawn: (piece) => portrait(piece, [], "keen"),
  headStartIcon: "redo",
};
