// Plays one step of a game on its board: the toys tried in it, then its events, in order.

/** @import { Director } from "./director.js" */
/** @import { Board, Game, Context, View } from "./game.js" */
/** @import { Step } from "./net/protocol.js" */

/**
 * With no director, as in a replay, everything plays in full.
 * @param {{game: Game, table: Context, board: Board, stage: HTMLElement, director?: Director}} scene
 * @param {Step} step
 * @param {View} after
 * @param {(line: string) => void} tell hears each event in words, once that spoils nothing
 */
export async function playStep(scene, { toys, events }, after, tell) {
  const { game, table, board, stage, director } = scene;
  for (const tried of toys) {
    const piece = table.players[tried.seat];
    const mine = table.holds(tried.seat);
    const turn = { ...tried, player: piece.name, piece, mine, highlight: !!director && !mine };
    const show = async () => (await game.toys?.())?.show(stage, turn);
    if (!turn.highlight) await show();
    else if (!director?.impatient || after.result) await director?.watch(show);
  }
  for (const event of events) {
    const [line, cue] = [game.describe(event, table), game.cue(event, table, after)];
    const animate = async () => {
      if (line && !cue.suspense) tell(line);
      // A fault in one animation must not stop the game: the next drawing puts the board right.
      await board.animate(event, after).catch(reportError);
      if (line && cue.suspense) tell(line);
    };
    await (director ? director.play(cue, animate) : animate());
  }
}

/** Events in words. @param {{game: Game, table: Context}} scene @param {unknown[]} events */
export function inWords({ game, table }, events) {
  return events.flatMap((event) => game.describe(event, table) ?? []);
}
