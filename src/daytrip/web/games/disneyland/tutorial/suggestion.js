// Which ring a guided game speaks of, and why.

import { t } from "../../../text/index.js";

/** @import { Board } from "../board/board.js" */
/** @import { Way } from "../choices/train.js" */
/** @import { Context } from "../types.js" */

/** On a guided game's first turn, no ring is chosen for the player. @param {Context} context */
export function findsTheRing({ learnt }) {
  return learnt?.has("confirm") === false;
}

/**
 * Give one new idea at most a turn, and none that would lure a child from a corner.
 * @param {Board} board
 * @param {Way[]} marked one for each ring, the furthest first
 * @param {Way | undefined} corner the nearest goal in reach
 * @returns {number | undefined} the space whose ring should stand out
 */
export function nextTip({ park, context }, marked, corner) {
  const [furthest] = marked;
  const rides = furthest.legs.some(({ leg }) => leg === "ride");
  const ideas = context.lesson
    ? {
        ride: rides && !context.learnt?.has("ride") && furthest,
        castle: furthest.landing === "castle" && furthest,
        call: furthest.landing === "summon" && furthest,
        corner,
        walk: furthest,
      }
    : findsTheRing(context)
      ? { corner, walk: furthest }
      : { shunt: !corner && marked[2] };
  const [id, way] = Object.entries(ideas).find(([, way]) => way) ?? [];
  if (!id || !way) return undefined;
  context.tip(id, context.lesson ? "" : t(`disneyland.tip.${id}`), park.scene.tiles[way.space]);
  return !context.lesson && findsTheRing(context) ? way.space : undefined;
}
