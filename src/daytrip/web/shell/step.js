// Plays one step of a game on its board: the toys tried in it, then its events, in order.

import { pause } from "./ui/motion.js";
import { spoken } from "./ui/voice.js";

/** @import { Board, Game, Context, View } from "./game.js" */
/** @import { Step } from "./net/protocol.js" */

const LONGEST_SENTENCE_MS = 8000;

/**
 * @param {{game: Game, table: Context, board: Board, stage: HTMLElement}} scene
 * @param {Step} step
 * @param {View} after
 * @param {(line: string) => void} tell hears each event in words as it starts
 */
export async function playStep({ game, table, board, stage }, { toys, events }, after, tell) {
  for (const tried of toys) {
    const { name: player, character } = table.players[tried.seat];
    const turn = { ...tried, player, character, mine: table.holds(tried.seat) };
    await (await game.toys?.())?.show(stage, turn);
  }
  for (const event of events) {
    const line = game.describe(event, table);
    if (line) tell(line);
    // A fault in one animation must not stop the game: the next drawing puts the board right.
    await board.animate(event, after).catch(reportError);
    await pause(LONGEST_SENTENCE_MS, spoken());
  }
}

/** Events in words. @param {{game: Game, table: Context}} scene @param {unknown[]} events */
export function inWords({ game, table }, events) {
  return events.flatMap((event) => game.describe(event, table) ?? []);
}
