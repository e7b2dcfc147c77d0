// Which ring a guided game points at, and why.

import { t } from "../../../text/index.js";
import { goesBy } from "./lesson.js";

/** @import { Board } from "../board/board.js" */
/** @import { Way } from "../choices/train.js" */

/**
 * During the lesson, point at a ring that ticks something off, every turn. Without it, give one
 * new idea at most a turn, and none that would lure a child from a corner.
 * @param {Board} board
 * @param {Way[]} marked one for each ring, the furthest first
 * @param {Way | undefined} corner the nearest goal in reach
 * @param {number} round
 * @returns {number | undefined} the space whose ring should stand out
 */
export function nextTip({ park, context, lesson }, marked, corner, round) {
  const onto = (/** @type {string} */ wanted) => marked.find(({ landing }) => landing === wanted);
  const ride = [corner ?? [], marked].flat().find((way) => goesBy(way, "ride"));
  const ideas = lesson.running
    ? {
        ride: lesson.wants("ride") && (!corner || ride === corner) && ride,
        corner: lesson.wants("challenge") && corner,
        castle: lesson.wants("magic") && onto("castle"),
        call: lesson.wants("magic") && onto("summon"),
        walk: corner ?? marked[0],
      }
    : lesson.points
      ? { corner, walk: marked[0] }
      : { shunt: !corner && marked[2] };
  const [id, way] = Object.entries(ideas).find(([, way]) => way) ?? [];
  if (!id || !way) return undefined;
  const once = lesson.running ? `${id}.${round}` : id;
  context.tip(once, t(`disneyland.tip.${id}`), park.scene.tiles[way.space]);
  return lesson.points ? way.space : undefined;
}
