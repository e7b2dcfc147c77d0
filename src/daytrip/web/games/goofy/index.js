// A Goofy Movie Game, as the shell sees it.

import { loadStyle } from "../../shell/ui/dom.js";
import { pawnPicture } from "./art/pawn.js";
import { Board } from "./board/board.js";
import { cue } from "./events/cues.js";
import { stamps } from "./passport.js";
import { describe, prompt } from "./words.js";

/** @import { Game } from "../../shell/game.js" */
/** @import { Edition, Event, View } from "./types.js" */

const STYLES = ["board", "slots", "map", "track", "panels", "hand", "overlay", "phone"];

/** @type {Game<Edition, View, Event>} */
export default {
  styles: STYLES.map((name) => loadStyle(new URL(`styles/${name}.css`, import.meta.url))),
  simultaneous: true,
  mount: (root, context) => new Board(root, context),
  music: () => import("./music.js"),
  rules: async (context, seat) => (await import("./tutorial/rules.js")).rules(context, seat),
  describe,
  cue,
  prompt,
  stamps,
  editor: () => import("./editor/index.js"),
  isSecret: ({ prompt }) => prompt === "play_card" || prompt === "choose_token",
  openHands: (own, beside) => ({
    ...own,
    players: own.players.map(
      (player, n) => beside.find(({ seat }) => seat === n)?.players[n] ?? player,
    ),
  }),
  characters: ({ characters }) => characters.map(({ name }) => name),
  pawn: (piece) => pawnPicture(piece, "keen"),
  ownDecks: true,
  headStartIcon: "star",
};
