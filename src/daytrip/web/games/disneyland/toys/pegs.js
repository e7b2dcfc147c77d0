// The inside of the castle and of the mountain, and letting go of the ball above it.

import { s } from "../../../shell/ui/dom.js";
import { instant } from "../../../shell/ui/motion.js";
import { playNotes } from "../../../shell/ui/sound.js";
import { t } from "../../../text/index.js";
import { at, line, put, showingHand, sprite, within } from "./art.js";

/** @import { Stage } from "./stage.js" */
/** @import { CastleScene, MountainScene } from "./scenes.gen.js" */
/** @import { Controls } from "./types.js" */

/** Each row of pegs rings one note lower, on a scale that cannot clash. */
const CHIMES = [1568, 1319, 1175, 1047, 880, 784, 659];
const TOUCHING = 15;
const TRAIL = 9;

export class PegField {
  /** @type {SVGElement | undefined} */
  #lastPeg;
  /** @type {[number, number][]} */
  #trail = [];

  /**
   * @param {Stage} stage
   * @param {CastleScene | MountainScene} scene
   * @param {"castle" | "mountain"} sheet
   * @param {string} metal the colour of the pegs and walls
   */
  constructor(stage, scene, sheet, metal) {
    this.stage = stage;
    this.scene = scene;
    this.ball = sprite(sheet, "ball");
    this.wheel = sprite("props", "wheel");
    this.tail = s("path", { class: "toy-trail" });
    this.pegs = scene.pegs.map(([cx, cy]) => s("circle", { cx, cy, r: 9, class: "toy-ring" }));
    const walls = scene.walls.map(line).join("");
    stage.scenery.append(
      s("path", { d: walls, fill: "none", stroke: metal, "stroke-width": 4 }),
      ...scene.pegs.map(([cx, cy]) => s("circle", { cx, cy, r: 4, fill: metal, stroke: "none" })),
    );
    stage.pieces.append(this.tail, this.wheel, this.ball);
  }

  /** @param {number[]} measures the ball's x, y and spin, and the wheel's turn */
  draw([x, y, spin, turn]) {
    put(this.ball, x, y, spin);
    put(this.wheel, 0, 0, turn);
    if (instant()) return;
    this.#trail = [...this.#trail.slice(1 - TRAIL), [x, y]];
    this.tail.setAttribute("d", line(this.#trail));
    const hit = this.scene.pegs.findIndex(([px, py]) => Math.hypot(px - x, py - y) < TOUCHING);
    const peg = this.pegs[hit];
    if (!peg || peg === this.#lastPeg) return;
    this.#lastPeg = peg;
    this.tail.before(peg);
    const row = Math.floor((hit / this.pegs.length) * CHIMES.length);
    playNotes([[CHIMES[row], 0, 0.25]], "sine", 0.12);
  }

  /** @param {Controls} controls */
  offerDrop({ signal, commit, button, onKey }) {
    const [height, reach] = this.scene.opening;
    let aim = 0;
    const halo = s("circle", { r: 20, class: "toy-halo" });
    const holder = s("g", {}, halo, showingHand("tap", at(13, 3, -62, 0.85)));
    const point = (/** @type {number} */ to) => {
      aim = within(to, 1);
      for (const part of [this.ball, holder]) put(part, aim * reach, height);
      this.#trail = [];
    };
    const drop = () => commit({ do: "drop", aim });
    point(0);
    this.stage.cue(holder, signal);
    this.stage.follow({ move: ([x]) => point(x / reach), release: drop }, signal);
    button(t("toys.letGo"), drop);
    onKey("keydown", ({ key }) => {
      if (key === "ArrowLeft") point(aim - 0.25);
      if (key === "ArrowRight") point(aim + 0.25);
    });
  }
}
