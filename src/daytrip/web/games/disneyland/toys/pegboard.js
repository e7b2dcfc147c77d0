// The castle and the mountain of release 1.0, for its recordings.

import { s } from "../../../shell/ui/dom.js";
import { at, line, put, sprite } from "./art.js";
import { measures } from "./playback.js";

/** @import { PegboardScene } from "./scenes.gen.js" */
/** @import { Stage } from "./stage.js" */
/** @import { Drawing } from "./types.js" */

/**
 * A frame is the ball's x, y and spin, the wheel's turn, then the door's swing or the train's x and y.
 * @param {Stage} stage
 * @param {PegboardScene} scene
 * @returns {Drawing}
 */
export function mountPegboard(stage, { pegs, walls, track, trolley }) {
  const sheet = track.length ? "mountain" : "castle";
  const [ball, wheel] = [sprite(sheet, "ball"), sprite(sheet, "part-wheel")];
  const other = sprite(sheet, track.length ? "train" : "leaf");
  const gold = { stroke: "#ffcf3f", "stroke-width": 4 };
  stage.scenery.append(
    sprite("props", "skies"),
    sprite(sheet, "land"),
    sprite(sheet, "pegboard"),
    s("path", {
      d: [...walls, ...(track.length ? [track] : [])].map(line).join(""),
      fill: "none",
      ...gold,
    }),
    ...pegs.map(([cx, cy]) => s("circle", { cx, cy, r: 2, ...gold })),
  );
  const side = (trolley + 120) / 2;
  const exits = track.length
    ? [
        sprite("mountain", "stones", { x: -side, y: 340 }),
        sprite("mountain", "cart", { y: 340 }),
        sprite("mountain", "spade", { x: side, y: 338 }),
      ]
    : [sprite("castle", "staring", { transform: at(172, 292) })];
  stage.pieces.append(wheel, ball, other, ...exits);
  return {
    draw(frame) {
      const [x, y, spin, turn, ...more] = measures(frame);
      put(ball, x, y, spin);
      put(wheel, 0, 0, turn);
      if (track.length) put(other, more[0], more[1]);
      else put(other, -150, 244, more[0]);
    },
  };
}
