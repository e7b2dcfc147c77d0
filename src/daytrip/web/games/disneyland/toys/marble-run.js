// What the castle and the mountain share: the ball, the moving parts, and letting go of the ball.

import { s } from "../../../shell/ui/dom.js";
import { instant } from "../../../shell/ui/motion.js";
import { t } from "../../../text/index.js";
import { at, line, put, showingHand, sprite, within } from "./art.js";
import { measures } from "./playback.js";

/** @import { Point } from "../../../shell/game.js" */
/** @import { RunScene } from "./scenes.gen.js" */
/** @import { Stage } from "./stage.js" */
/** @import { Controls, Frame } from "./types.js" */

const TRAIL = 8;
/** A knock this hard, in units a second, is as loud as any. */
const LOUDEST = 700;

export class MarbleRun {
  /** @type {Point[]} */
  #trail = [];
  #heard = 0;

  /**
   * @param {Stage} stage
   * @param {RunScene} scene
   * @param {"castle" | "mountain"} sheet
   * @param {(at: Point, loudness: number) => void} knocked
   */
  constructor(stage, scene, sheet, knocked) {
    this.stage = stage;
    this.scene = scene;
    this.knocked = knocked;
    this.ball = sprite(sheet, "ball");
    this.tail = s("path", { class: "toy-trail" });
    this.parts = scene.parts.map(({ name }) => sprite(sheet, `part-${name}`));
    this.element = s("g", {}, this.tail, this.parts, this.ball);
  }

  /** @param {string} stroke */
  walls(stroke) {
    const walls = { d: this.scene.walls.map(line).join(""), fill: "none" };
    return [
      s("path", { ...walls, "stroke-width": 7 }),
      s("path", { ...walls, stroke, "stroke-width": 3.5 }),
    ];
  }

  /** Draw a frame, and give the ball's place and the parts' turns. @param {Frame} frame @param {Frame} last */
  draw(frame, last) {
    const [x, y, spin, , ...turns] = measures(frame);
    put(this.ball, x, y, spin);
    for (const [n, part] of this.parts.entries()) put(part, ...this.scene.parts[n].at, turns[n]);
    if (!instant()) {
      this.#trail = [...this.#trail.slice(1 - TRAIL), [x, y]];
      this.tail.setAttribute("d", line(this.#trail));
      if (last[4] && last[0] !== this.#heard) this.knocked([x, y], Math.min(1, last[4] / LOUDEST));
      this.#heard = last[0];
    }
    return { x, y, turns };
  }

  /** @param {Controls} controls */
  offerDrop({ signal, commit, button, onKey }) {
    const [height, halfWidth] = this.scene.opening;
    let aim = 0;
    const halo = s("circle", { r: 22, class: "toy-halo" });
    const holder = s("g", {}, halo, showingHand("tap", at(15, 2, -75, 0.9)));
    const point = (/** @type {number} */ to) => {
      aim = within(to, 1);
      for (const part of [this.ball, holder]) put(part, aim * halfWidth, height);
      this.#trail = [];
    };
    const drop = () => commit({ do: "drop", aim });
    point(0);
    this.stage.cue(holder, signal);
    this.stage.follow({ move: ([x]) => point(x / halfWidth), release: drop }, signal);
    button(t("toys.letGo"), drop);
    onKey("keydown", ({ key }) => {
      if (key === "ArrowLeft") point(aim - 0.25);
      if (key === "ArrowRight") point(aim + 0.25);
    });
  }
}
