// Alice's labyrinth as a drawing: hedges, doors, bottles, Alice and the White Rabbit.

import { learnable } from "../../../shell/ui/bubble.js";
import { Camera } from "../../../shell/ui/camera.js";
import { fill, s } from "../../../shell/ui/dom.js";
import { distance } from "../../../shell/ui/geometry.js";
import { animate, place, travel } from "../../../shell/ui/motion.js";
import { plaything } from "../../../shell/ui/plaything.js";
import { playNotes, sound } from "../../../shell/ui/sound.js";
import { t } from "../../../text/index.js";
import { actOf } from "../art/act-of.js";
import { alice, bottle, SIZES } from "../art/alice.js";
import { sprite } from "../art/pictures.js";
import { wideRing } from "../choices/ring.js";
import { centre, hedges, SQUARE } from "./hedges.js";
import { stroke } from "./scenery.js";
import { same } from "./squares.js";

/** @import { Point } from "../../../shell/game.js" */
/** @import { Labyrinth, Size, Walk } from "../types.js" */

/** How far from its middle a ring takes taps. */
const HIT_RADIUS = 90;
/** The camera closes in on Alice if this much of the maze is smaller than a fingertip. */
const CLOSE_UP = 2.2 * SQUARE;
const STEP_MS = 110;
/** @type {Record<string, Size>} */
const DOORS = { s: "small", n: "normal", b: "big" };

export class Maze {
  /** Where Alice stands, which may be some way from where the view has her. @type {Point} */
  at = [0, 0];
  /** The view that she has been walking about in. @type {Labyrinth | null} */
  #shown = null;
  /** Ends whatever is on offer. @type {(() => void) | undefined} */
  onWithdraw;
  /** Hears that Alice is on another square. @type {(() => void) | undefined} */
  onStand;
  #footprints = s("g", { class: "maze-footprints" });
  #trails = s("g", { class: "maze-trails" });
  #bottles = s("g");
  #figure = s("g");
  #rings = s("g");
  /** Where the dotted ways lead. @type {Point[]} */
  #ends = [];
  #circles;
  /** @type {{square: Point, size: Size, drawing: SVGElement}[]} */
  doors = [];
  /** @type {Size | null} */
  #size = null;

  /** @param {string} text the edition's maze */
  constructor(text) {
    const rows = text
      .toLowerCase()
      .replace(/[^\S\r\n]/g, "")
      .match(/.+/g) ?? [""];
    const squares = rows.flatMap((row, y) =>
      [...row].map((mark, x) => ({ mark, square: /** @type {Point} */ ([x, y]) })),
    );
    const marked = (/** @type {string} */ wanted) =>
      squares.filter(({ mark }) => mark === wanted).map(({ square }) => square);
    this.#circles = marked("o");
    /** Every square but the hedges. */
    this.paths = squares.filter(({ mark }) => mark !== "#").map(({ square }) => square);
    this.doors = squares.flatMap(({ mark, square }) =>
      mark in DOORS ? this.#door(square, DOORS[mark]) : [],
    );
    this.alice = learnable(
      s("g", { class: "maze-alice", "data-dragged": true }, this.#figure),
      () => t(`disneyland.maze.is.${this.#size}`),
    );
    this.burrow = marked("r")[0];
    const [burrow, gateway] = [centre(this.burrow), centre(marked("g")[0])];
    this.rabbit = plaything(
      s(
        "g",
        { class: "maze-rabbit" },
        sprite("labyrinth", "rabbit", [burrow[0], burrow[1] - 2], 1.15),
      ),
      actOf("rabbit"),
      () => t("disneyland.learn.rabbit"),
    );
    const [width, height] = [rows[0].length * SQUARE, rows.length * SQUARE];
    const drawing = s(
      "g",
      { "aria-hidden": true },
      s("rect", {
        x: -20,
        y: -20,
        width: width - 60,
        height: height - 60,
        rx: 30,
        fill: "#fdf0d2",
      }),
      s("circle", { cx: burrow[0], cy: burrow[1], r: 70, class: "maze-lawn" }),
      s("circle", { cx: gateway[0], cy: gateway[1], r: 44, class: "maze-lawn" }),
      hedges(marked("#")),
      this.#circles
        .map(centre)
        .map(([cx, cy]) => s("circle", { cx, cy, r: 46, class: "maze-circle" })),
      this.#footprints,
      this.#trails,
      this.doors.map((door) => door.drawing),
    );
    const figures = s(
      "g",
      { class: "maze-figures", "aria-hidden": true },
      this.rabbit,
      this.#bottles,
      this.alice,
    );
    const box = { x: -56, y: -66, width: width + 12, height: height + 30 };
    this.svg = s("svg", { "data-repeats": true }, drawing, this.#rings, figures);
    this.camera = new Camera(this.svg, box);
  }

  /** @param {Labyrinth} labyrinth */
  show(labyrinth) {
    const { alice: walker, bottles } = labyrinth;
    this.withdraw();
    const drawings = bottles.map(({ at, gone, size }) => {
      const glass = s("g", {}, gone && size ? emptied(size) : bottle(size));
      const drawing = s("g", { class: "maze-bottle", "data-size": size }, glass);
      place(drawing, centre(at));
      return learnable(drawing, () => t(`disneyland.learn.${gone ? "emptied" : "bottle"}`));
    });
    fill(this.#bottles, drawings);
    this.#resize(walker?.size ?? null);
    const afresh = `${walker?.at}` !== `${this.#shown?.alice?.at}`;
    this.#shown = labyrinth;
    if (!afresh) return;
    fill(this.#footprints);
    for (const { drawing } of this.doors) drawing.classList.remove("tried");
    if (walker) this.#stand(walker.at);
  }

  /** Whether the view lets Alice walk there. @param {Point} square */
  isOpen(square) {
    return !!this.#shown?.open.some(same(square));
  }

  /** @param {Point} square */
  hasBottle(square) {
    return !!this.#shown?.bottles.some(({ at, gone }) => !gone && same(square)(at));
  }

  /** @param {Point} square */
  doorAt(square) {
    return this.doors.find((door) => same(square)(door.square));
  }

  /** The view's way to a bottle or the Rabbit, from where she stands. @param {Point} square */
  wayTo(square) {
    const { open = [], ways = [] } = this.#shown ?? {};
    const next = ways.find(({ to }) => same(square)(to))?.next ?? [];
    const way = [];
    for (let n = next[open.findIndex(same(this.at))]; n != null; n = next[n]) way.push(open[n]);
    return way;
  }

  /** Walk to the next square. @param {Point} square */
  async step(square, ms = STEP_MS) {
    const [from, to] = [centre(this.at), centre(square)];
    const door = this.doorAt(square);
    if (door) animate(door.drawing.children[1], { scale: ["1 1", ".1 1", ".1 1", "1 1"] }, 520);
    sound(door ? "pop" : "step");
    const print = `M${from}L${to}`;
    if (!this.#footprints.querySelector(`[d="${print}"]`))
      this.#footprints.append(s("path", { d: print }));
    this.#stand(square);
    await travel(this.alice, [from, to], { msPerLeg: ms, hop: 10 });
    // She may have been put somewhere else meanwhile.
    place(this.alice, centre(this.at));
  }

  /** Walk into what is on the next square, and bounce back. @param {Point} square */
  bump([x, y]) {
    const door = this.doorAt([x, y]);
    door?.drawing.classList.add("tried");
    if (door) rattle(door.drawing, 600);
    const lunge = `${(x - this.at[0]) * 26}px ${(y - this.at[1]) * 26}px`;
    return animate(this.#figure, { translate: ["0 0", lunge, "0 0"] }, 200);
  }

  /** Follow a walker on another device, or on this one before a reload. @param {Point} square */
  async follow(square) {
    const [beside, open] = [distance(square, this.at) === 1, this.isOpen(square)];
    if (beside) await (open ? this.step(square, STEP_MS * 0.8) : this.bump(square));
    else if (open) this.#stand(square);
    this.keepInSight();
  }

  keepInSight() {
    this.camera.show([centre(this.at)], CLOSE_UP);
  }

  /** The point under a pointer, in squares. @param {MouseEvent} event @returns {Point} */
  under({ clientX, clientY }) {
    const { left, top, width } = this.svg.getBoundingClientRect();
    const box = this.svg.viewBox.baseVal;
    const scale = box.width / width;
    return [
      (box.x + (clientX - left) * scale) / SQUARE,
      (box.y + (clientY - top) * scale) / SQUARE,
    ];
  }

  /** Forget the last try. */
  reset() {
    this.#shown = null;
  }

  /** @param {number} n */
  bottle(n) {
    return this.#bottles.children[n];
  }

  /** @param {Point} square @param {string} label @param {() => void} pick */
  ring(square, label, pick) {
    // The ring lies under whatever it marks, which must let the tap through.
    const n = this.#circles.findIndex(same(square));
    (n < 0 ? this.rabbit : this.bottle(n)).classList.add("ringed");
    return this.#rings.appendChild(wideRing(centre(square), 60, HIT_RADIUS, label, pick));
  }

  /** Dot the ways from Alice to some more squares, and bring those into sight. @param {Point[]} ends */
  trace(ends) {
    this.#ends.push(...ends);
    this.#dot();
    this.camera.show(this.#ends.map(centre), HIT_RADIUS * 2);
  }

  withdraw() {
    this.onWithdraw?.();
    this.#ends = [];
    for (const figure of [this.rabbit, ...this.#bottles.children])
      figure.classList.remove("ringed");
    fill(this.#rings);
    fill(this.#trails);
  }

  /** Walk there, turn the bottle over and change size. @param {Walk & {was: Size, size: Size}} walk */
  async walk({ route, bottle: n, was, size }) {
    this.withdraw();
    const end = route[route.length - 1];
    const way = this.wayTo(end);
    if (way.length > 1) this.camera.showAll();
    // She stops beside the bottle or the Rabbit, so that the table can see it.
    for (const square of way.slice(0, -1))
      await this.step(square, Math.min(150, 2200 / way.length));
    if (n === null) {
      await animate(this.rabbit, { translate: ["0 0", "0 -50px", "0 0", "0 -50px", "0 0"] }, 800);
      return;
    }
    const [glass] = this.bottle(n).children;
    sound("flip");
    await animate(glass, { scale: ["1 1", "0 1.6"], rotate: ["0deg", "180deg"] }, 300);
    fill(glass, bottle(size));
    await animate(glass, { scale: ["0 1.6", "1.7", "1.7", "1"] }, 800);
    fill(glass, emptied(size));
    await this.step(end);
    this.#resize(size);
    playNotes([[SIZES[was].pitch, 0, 0.5, SIZES[size].pitch]]);
    const from = SIZES[was].scale / SIZES[size].scale;
    await animate(this.#figure, { scale: [`${from}`, "0.8 1.25", "1.15 0.9", "1"] }, 600);
  }

  /** Shake the doors that Alice does not fit. */
  rattleDoors() {
    const shut = this.doors.filter(({ size }) => size !== this.#size);
    for (const { drawing } of shut) drawing.classList.add("tried");
    return Promise.all(shut.map(({ drawing }) => rattle(drawing, 1400)));
  }

  /** @param {Point} square */
  #stand(square) {
    this.at = square;
    this.alice.dataset.at = `${square}`;
    place(this.alice, centre(square));
    this.#dot();
    this.onStand?.();
  }

  #dot() {
    const dots = this.#ends.flatMap((end) => this.wayTo(end)).map((dot) => `M${centre(dot)}h.1`);
    fill(this.#trails, stroke(dots.join(""), SIZES[this.#size ?? "normal"].colour, 26));
  }

  /** @param {Size | null} size */
  #resize(size) {
    this.#size = size;
    fill(this.#figure, size && s("g", { transform: "translate(0 42)" }, alice(size)));
    for (const door of this.doors) door.drawing.dataset.fit = size ? `${door.size === size}` : "";
  }

  /** @param {Point} square @param {Size} size */
  #door(square, size) {
    const leaf = s(
      "g",
      {},
      sprite("labyrinth", `door-${size}`, [0, -4], size === "big" ? 0.98 : 1.15),
    );
    const wall = s("rect", { x: -52, y: -52, width: 104, height: 104, rx: 14 });
    const padlock = s(
      "g",
      { class: "maze-padlock" },
      sprite("labyrinth", "padlock", [32, 30], 0.4),
    );
    const drawing = s("g", { class: "maze-door" }, wall, leaf, padlock);
    place(drawing, centre(square));
    learnable(drawing, () => t(`disneyland.learn.door.${size}`));
    return { square, size, drawing };
  }
}

/** Shake a door's padlock. @param {SVGElement} door @param {number} ms */
function rattle(door, ms) {
  const rotate = ["0deg", "-8deg", "8deg", "-8deg", "8deg", "0deg"];
  return animate(door.children[2], { rotate, scale: [1, 1.3, 1] }, ms);
}

/** What a bottle leaves on its circle. @param {Size} size */
function emptied(size) {
  return s(
    "g",
    { fill: SIZES[size].colour, opacity: 0.6 },
    sprite("labyrinth", size, [0, 0], 0.55),
  );
}
