// Alice's labyrinth as a drawing: hedges, doors, bottles, Alice and the White Rabbit.

import { bubble, learnable, whyNot } from "../../../shell/ui/bubble.js";
import { Camera } from "../../../shell/ui/camera.js";
import { fill, s } from "../../../shell/ui/dom.js";
import { animate, place, travel } from "../../../shell/ui/motion.js";
import { playNotes, sound } from "../../../shell/ui/sound.js";

import { t } from "../../../text/index.js";
import { INK, sprite } from "../art/pictures.js";
import { wideRing } from "../choices/ring.js";
import { line } from "./curve.js";
import { stroke } from "./scenery.js";

/** @import { Point } from "../../../shell/game.js" */
/** @import { Labyrinth, Size, Walk } from "../types.js" */

export const SQUARE = 100;
/** How far from its middle a ring takes taps. */
const REACH = 90;
/** @type {Record<string, Size>} */
const DOORS = { s: "small", n: "normal", b: "big" };

/** Alice's dress takes the colour of the doors that she fits. */
export const SIZES = {
  small: { scale: 0.8, colour: "#1f78c1", symbol: "#fff", pitch: 1200 },
  normal: { scale: 1.3, colour: "#d9405f", symbol: "#fff", pitch: 600 },
  big: { scale: 1.85, colour: "#f2b93b", symbol: INK, pitch: 220 },
};

/** Alice, standing on the origin. @param {Size} size */
export function alice(size) {
  const { scale, colour, symbol } = SIZES[size];
  return s(
    "g",
    { transform: `scale(${scale}) translate(0 -46)` },
    sprite("labyrinth", "alice", [0, 0], 1, colour),
    s("g", { fill: symbol }, sprite("labyrinth", size, [0, 19], 0.27)),
  );
}

/** @param {Size | null} size */
export function bottle(size) {
  const mark = size ? sprite("labyrinth", size, [0, 11], 0.5) : sprite("labyrinth", "secret");
  const { colour = "#8d5fc7", symbol = "#fff" } = size ? SIZES[size] : {};
  const glass = sprite("labyrinth", "bottle", [0, 0], 1, colour);
  return s("g", { fill: symbol, transform: "translate(0 -8) scale(1.1)" }, glass, mark);
}

/** @param {Point} square @returns {Point} */
function centre([column, row]) {
  return [column * SQUARE, row * SQUARE];
}

export class Maze {
  /** Whether a tap on a bottle that has no ring is a refused move. */
  choosing = false;
  #trails = s("g", { class: "maze-trails" });
  #bottles = s("g");
  #figure = s("g");
  #rings = s("g");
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
    this.doors = squares.flatMap(({ mark, square }) =>
      mark in DOORS ? this.#door(square, DOORS[mark]) : [],
    );
    this.alice = learnable(s("g", { class: "maze-alice" }, this.#figure), () =>
      t(`disneyland.maze.is.${this.#size}`),
    );
    const [burrow, gateway] = [centre(marked("r")[0]), centre(marked("g")[0])];
    this.rabbit = this.#goal(
      s(
        "g",
        { class: "maze-rabbit" },
        sprite("labyrinth", "rabbit", [burrow[0], burrow[1] - 2], 1.15),
      ),
      "rabbit",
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
    this.camera = new Camera(s("svg", {}, drawing, this.#rings, figures), box);
  }

  /** @param {Labyrinth} labyrinth */
  show({ alice: walker, bottles }) {
    this.withdraw();
    const drawings = bottles.map(({ at, gone, size }) => {
      const glass = s("g", {}, gone && size ? emptied(size) : bottle(size));
      const drawing = s("g", { class: "maze-bottle", "data-size": size }, glass);
      place(drawing, centre(at));
      return gone
        ? learnable(drawing, () => t("disneyland.learn.emptied"))
        : this.#goal(drawing, "bottle");
    });
    fill(this.#bottles, drawings);
    this.#resize(walker?.size ?? null);
    if (walker) place(this.alice, centre(walker.at));
  }

  /** @param {number} n */
  bottle(n) {
    return this.#bottles.children[n];
  }

  /** @param {Point} square @param {string} label @param {() => void} pick */
  ring(square, label, pick) {
    // The ring lies under whatever it marks, which must let the tap through.
    const n = this.#circles.findIndex((circle) => `${circle}` === `${square}`);
    (n < 0 ? this.rabbit : this.bottle(n)).classList.add("ringed");
    return this.#rings.appendChild(wideRing(centre(square), 60, REACH, label, pick));
  }

  /** Dot the ways that Alice can go, and bring their ends into sight. @param {Point[][]} routes */
  trace(routes) {
    const steps = routes.flatMap((route) => route.map((square) => `M${centre(square)}h.1`));
    fill(this.#trails, stroke(steps.join(""), SIZES[this.#size ?? "normal"].colour, 26));
    this.camera.show(
      routes.map((route) => centre(route[route.length - 1])),
      REACH * 2,
    );
  }

  withdraw() {
    this.choosing = false;
    for (const figure of [this.rabbit, ...this.#bottles.children])
      figure.classList.remove("ringed");
    fill(this.#rings);
    fill(this.#trails);
  }

  /** Walk there, turn the bottle over and change size. @param {Walk & {was: Size, size: Size}} walk */
  async walk({ route, bottle: n, was, size }) {
    this.withdraw();
    this.camera.showAll();
    const onLeg = (/** @type {number} */ reached) => {
      const door = this.doors.find(({ square }) => `${square}` === `${route[reached + 1]}`);
      if (door) animate(door.drawing.children[1], { scale: ["1 1", ".1 1", ".1 1", "1 1"] }, 520);
      sound(door ? "pop" : "step");
    };
    const msPerLeg = Math.min(150, 2200 / route.length);
    // She stops beside the bottle or the Rabbit, so that the table can see it.
    await travel(this.alice, route.slice(0, -1).map(centre), { msPerLeg, hop: 12, onLeg });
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
    await travel(this.alice, route.slice(-2).map(centre), { msPerLeg });
    this.#resize(size);
    playNotes([[SIZES[was].pitch, 0, 0.5, SIZES[size].pitch]]);
    const from = SIZES[was].scale / SIZES[size].scale;
    await animate(this.#figure, { scale: [`${from}`, "0.8 1.25", "1.15 0.9", "1"] }, 600);
  }

  /** Shake the doors that Alice does not fit. */
  rattleDoors() {
    const shake = {
      rotate: ["0deg", "-8deg", "8deg", "-8deg", "8deg", "0deg"],
      scale: [1, 1.3, 1],
    };
    const shut = this.doors.filter(({ size }) => size !== this.#size);
    return Promise.all(shut.map(({ drawing }) => animate(drawing.children[2], shake, 1400)));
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

  /** @param {SVGElement} drawing @param {"bottle" | "rabbit"} topic */
  #goal(drawing, topic) {
    drawing.classList.add("learnable");
    drawing.addEventListener("click", () => {
      if (this.choosing) whyNot(drawing, t(`disneyland.no.${topic}`));
      else bubble(drawing, t(`disneyland.learn.${topic}`));
    });
    return drawing;
  }
}

/** What a bottle leaves on its circle. @param {Size} size */
function emptied(size) {
  return s(
    "g",
    { fill: SIZES[size].colour, opacity: 0.6 },
    sprite("labyrinth", size, [0, 0], 0.55),
  );
}

/** Hedges as thick lines from each square to its neighbours. @param {Point[]} squares */
export function hedges(squares) {
  const planted = new Set(squares.map(String));
  const runs = squares.flatMap(([x, y]) => {
    /** @type {Point[]} */
    const ends = [
      [x + 1, y],
      [x, y + 1],
    ];
    const joined = ends.filter((end) => planted.has(`${end}`));
    const solid = joined.length === 2 && planted.has(`${[x + 1, y + 1]}`);
    if (solid) joined.push([x + 1, y + 1]);
    return [`M${centre([x, y])}h.1`, ...joined.map((end) => line([centre([x, y]), centre(end)]))];
  });
  const d = runs.join("");
  const roses = squares
    .filter(([x, y]) => (x * 7 + y * 11) % 9 === 0)
    .map(([x, y]) => sprite("lands", "rose", [x * SQUARE + 6, y * SQUARE - 10], 4));
  const layer = (/** @type {number} */ down, /** @type {SVGElement[]} */ ...strokes) =>
    s("g", { transform: `translate(0 ${down})` }, strokes);
  return s(
    "g",
    { "stroke-linecap": "round", stroke: INK },
    layer(-6, stroke(d, INK, 90)),
    layer(7, stroke(d, INK, 90), stroke(d, "#2f7350", 81)),
    layer(-6, stroke(d, "#62b46c", 81), stroke(d, "#74c277", 44, "0.1 50")),
    roses,
  );
}
