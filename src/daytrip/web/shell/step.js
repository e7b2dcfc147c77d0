// Plays one step of a game on its board: the toys tried in it, then its events, in order.

import { retireBubble } from "./ui/bubble.js";

/** @import { Director } from "./director.js" */
/** @import { Board, Cue, Game, Context, View } from "./game.js" */
/** @import { Step } from "./net/protocol.js" */

/**
 * @typedef {object} Turns hold back each part of a step until its player has seen it
 * @property {(seat: number) => Promise<void>} beforeToy
 * @property {() => void} afterToy
 * @property {(index: number, cue: Cue) => Promise<void>} beforeEvent
 */

/**
 * With no director, as in a replay, everything plays in full.
 * @param {{game: Game, context: Context, board: Board, stage: HTMLElement, director?: Director}} scene
 * @param {Step} step
 * @param {View} after
 * @param {(line: string) => void} tell hears each event in words, once that spoils nothing
 * @param {Turns} [turns]
 */
export async function playStep(scene, { toys, events }, after, tell, turns) {
  const { game, context, board, stage, director } = scene;
  retireBubble();
  for (const tried of toys) {
    const piece = context.players[tried.seat];
    const mine = context.holds(tried.seat);
    const turn = { ...tried, player: piece.name, piece, mine, highlight: !!director && !mine };
    const show = async () => (await game.toys?.(tried.name))?.show(stage, turn);
    await turns?.beforeToy(tried.seat);
    if (!turn.highlight) await show();
    else if (!director?.impatient || after.result) await director?.watch(show);
    turns?.afterToy();
  }
  for (const [index, event] of events.entries()) {
    const [line, cue] = [game.describe(event, context), game.cue(event, context, after)];
    const animate = async () => {
      if (line && !cue.suspense) tell(line);
      // A fault in one animation must not stop the game: the next drawing puts the board right.
      await board.animate(event, after).catch(reportError);
      if (line && cue.suspense) tell(line);
    };
    await turns?.beforeEvent(index, cue);
    await (director ? director.play(cue, animate) : animate());
  }
}

/** Events in words. @param {{game: Game, context: Context}} scene @param {unknown[]} events */
export function inWords({ game, context }, events) {
  return events.flatMap((event) => game.describe(event, context) ?? []);
}
