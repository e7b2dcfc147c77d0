// How a pawn moves: it rocks along one road, and leaps over several.

import { animate } from "../../../shell/ui/motion.js";
import { along } from "../board/layout.js";

/** @import { Point } from "../../../shell/game.js" */

const SIZE = 1.1;
const JUMP_HEIGHT = 78;
const POSES_A_ROAD = 14;

/** A pawn's CSS transform. Pawns face west unless turned. @param {Point} at */
export function pose([x, y], scale = SIZE, tilt = 0, turned = false) {
  return `translate(${x}px, ${y}px) scale(${turned ? -scale : scale}, ${scale}) rotate(${tilt}deg)`;
}

/**
 * Go to the end of some roads without touching down between them.
 * @param {SVGGElement} pawn
 * @param {Point[][]} roads
 */
export function bound(pawn, roads) {
  const leap = roads.length > 1;
  const [start, end] = [roads[0][0], roads[roads.length - 1][2]];
  const count = POSES_A_ROAD * roads.length;
  const poses = Array.from({ length: count + 1 }, (_, i) => {
    const p = i / count;
    const leg = Math.min(Math.floor(p * roads.length), roads.length - 1);
    const [x, y] = along(roads[leg], p * roads.length - leg);
    const lift = leap ? (4 * p * (1 - p)) ** 0.6 : 0;
    const tilt = leap ? 22 * Math.sin(p * 2 * Math.PI) : 3 * Math.sin(p * 4 * Math.PI);
    return pose([x, y - lift * JUMP_HEIGHT], SIZE + lift * 0.25, tilt, start[0] < end[0]);
  });
  pawn.style.transform = poses[count];
  return animate(pawn, { transform: poses }, 200 + 240 * roads.length);
}
