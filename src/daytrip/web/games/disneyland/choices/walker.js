// The player's hands on Alice: dragging her, tapping ahead of her, and the arrow keys.

import { bubble, whyNot } from "../../../shell/ui/bubble.js";
import { fill, s } from "../../../shell/ui/dom.js";
import { distance } from "../../../shell/ui/geometry.js";
import { sound } from "../../../shell/ui/sound.js";
import { t } from "../../../text/index.js";
import { aliceAtDoor, SIZES } from "../art/alice.js";
import { around, linesBetween, same } from "../board/squares.js";

/** @import { Point } from "../../../shell/game.js" */
/** @import { Maze } from "../board/maze.js" */
/** @import { Size } from "../types.js" */

/**
 * @typedef {object} Walking
 * @property {Size} size
 * @property {{square: Point, move: string, bottle: number | null}[]} stops stepping on one of these makes its move
 * @property {(move: string) => void} play
 * @property {(square: Point) => void} wander hears of each square that she enters or bumps into
 * @property {(why?: string) => void} explain hears why a door stops her, and nothing once she goes on
 */

/** In the order of `around`. */
const ARROWS = ["ArrowUp", "ArrowLeft", "ArrowRight", "ArrowDown"];
const BEARINGS = [0, -90, 90, 180];
/** In squares: how near Alice a drag must start, and how far it goes to be no tap. */
const [GRIP, DRAG] = [1.6, 0.6];
/** A dragging finger cuts corners, and she goes round those that take this few steps. */
const SHORT_CUT = 4;

export class Walker {
  /** The squares that she has still to try. @type {Point[]} */
  #ahead = [];
  #busy = false;
  /** Whether the latest press became a drag, during which the camera holds still. */
  #dragged = false;
  /** What stopped her last, so that leaning on it is one bump. @type {Point | null} */
  #obstacle = null;
  #listening = new AbortController();
  #arrows;
  #maze;
  #walking;

  /** @param {Maze} maze @param {Walking} walking */
  constructor(maze, walking) {
    this.#maze = maze;
    this.#walking = walking;
    this.#arrows = maze.alice.appendChild(s("g", { class: "maze-arrows" }));
    maze.onStand = () => this.#beckon();
    maze.svg.classList.add("maze-walking");
    this.#beckon();
    this.#followKeys();
    this.#followPointer();
  }

  standStill() {
    this.#ahead = [];
  }

  stop() {
    this.#listening.abort();
    this.standStill();
    this.#arrows.remove();
    this.#maze.svg.classList.remove("maze-walking");
  }

  /** Until she has set off, arrows point along each path, whether or not its door fits. */
  #beckon() {
    const { at, paths } = this.#maze;
    const arrow = (/** @type {number} */ n) =>
      s("path", { d: "M0-132l24 34h-48z", transform: `rotate(${BEARINGS[n]})` });
    const ways = around(at).flatMap((square, n) => (paths.some(same(square)) ? arrow(n) : []));
    fill(this.#arrows, ways);
  }

  #followKeys() {
    // A key that is still held from the last bottle must not march her into the next.
    let pressed = false;
    const hear = (/** @type {KeyboardEvent} */ event) => {
      const way = ARROWS.indexOf(event.key);
      const taken = event.target instanceof Element && event.target.closest("dialog, .target");
      if (way < 0 || taken || event.altKey || event.metaKey || !this.#maze.svg.isConnected) return;
      event.preventDefault();
      if (event.repeat && (!pressed || this.#ahead.length)) return;
      if (!event.repeat) [pressed, this.#obstacle, this.#dragged] = [true, null, false];
      this.#go([...this.#ahead, around(this.#ahead.at(-1) ?? this.#maze.at)[way]]);
    };
    addEventListener("keydown", hear, { signal: this.#listening.signal });
  }

  #followPointer() {
    const maze = this.#maze;
    const options = { signal: this.#listening.signal, capture: true };
    const onRing = (/** @type {Event} */ { target }) =>
      target instanceof Element && target.closest(".ring");
    /** @type {{id: number, from: Point} | null} */
    let grip = null;
    /** @template {keyof SVGElementEventMap} T @param {T} type @param {(event: SVGElementEventMap[T]) => void} hear */
    const on = (type, hear) => maze.svg.addEventListener(type, hear, options);

    on("pointerdown", (event) => {
      if (!event.isPrimary || event.button !== 0) return;
      const from = maze.under(event);
      [this.#dragged, this.#obstacle] = [false, null];
      grip = distance(from, maze.at) < GRIP ? { id: event.pointerId, from } : null;
    });
    on("pointermove", (event) => {
      if (event.pointerId !== grip?.id || !event.buttons) return;
      // Or the camera would take it for a pan.
      event.stopPropagation();
      const point = maze.under(event);
      this.#dragged ||= distance(point, grip.from) > DRAG;
      if (this.#dragged) this.#dragTo(point);
    });
    on("pointerup", () => {
      if (this.#dragged) maze.keepInSight();
    });
    on("click", (event) => {
      if (onRing(event) && !this.#dragged) return;
      event.stopPropagation();
      if (!this.#dragged) this.#tap(maze.under(event));
      this.#dragged = false;
    });
  }

  /** The path's nearest square, as fingers are wider than paths. @param {Point} point */
  #squareNear(point) {
    const near = this.#maze.paths.filter((square) => distance(square, point) < 1);
    return near.sort((a, b) => distance(a, point) - distance(b, point)).at(0);
  }

  /** @param {Point} point */
  #dragTo(point) {
    const square = this.#squareNear(point);
    if (!square) return;
    const { line = [] } = this.#lineTo(square);
    const round = line.some(same(square)) && this.#maze.isOpen(square) ? line : [];
    const last = this.#ahead.findIndex(same(square));
    // She may lag behind the finger, and then keeps to the way that it went.
    const onward = this.#lineTo(square, this.#ahead.at(-1)).line;
    if (last >= 0) this.#go(this.#ahead.slice(0, last + 1));
    else if (round.length && round.length <= SHORT_CUT) this.#go(round);
    else if (onward) this.#go([...this.#ahead, ...onward]);
  }

  /** @param {Point} point */
  #tap(point) {
    const { alice, at } = this.#maze;
    const square = this.#squareNear(point);
    const { line, bottle } = (square && this.#lineTo(square)) ?? {};
    if (square && same(square)(at)) return bubble(alice, t("disneyland.maze.walk"));
    if (!line) return whyNot(alice, t("disneyland.no.hedge"));
    if (bottle) whyNot(bottle, t("disneyland.no.bottle"));
    return this.#go(line);
  }

  /**
   * The clearest line to a square that crosses no hedge. It may end at a door that stops her, but
   * stops short of a bottle that she is not sent to, as a drink cannot be taken back.
   * @param {Point} square
   * @returns {{line?: Point[], bottle?: Element}}
   */
  #lineTo(square, from = this.#maze.at) {
    const maze = this.#maze;
    const hindrance = (/** @type {Point} */ step) =>
      !same(square)(step) && (!maze.isOpen(step) || !!this.#stopAt(step));
    const lines = linesBetween(from, square).filter((line) =>
      line.every((step) => maze.paths.some(same(step))),
    );
    const line = lines.find((each) => !each.some(hindrance)) ?? lines.at(0);
    const first = line?.findIndex(hindrance) ?? -1;
    if (!line || first < 0) return { line };
    const number = this.#stopAt(line[first])?.bottle ?? null;
    if (number === null) return { line: line.slice(0, first + 1) };
    return { line: line.slice(0, first), bottle: maze.bottle(number) };
  }

  /** @param {Point} square */
  #stopAt(square) {
    return this.#walking.stops.find((stop) => same(square)(stop.square));
  }

  /** @param {Point[]} squares */
  async #go(squares) {
    const maze = this.#maze;
    this.#ahead = squares;
    if (this.#busy) return;
    this.#busy = true;
    for (let next = this.#ahead.shift(); next; next = this.#ahead.shift()) {
      const stop = this.#stopAt(next);
      if (stop) {
        this.stop();
        return this.#walking.play(stop.move);
      }
      // A bottle that is not on offer, as in a lesson, is in her way.
      if (maze.isOpen(next) && !maze.hasBottle(next)) {
        this.#arrows.remove();
        this.#obstacle = null;
        this.#walking.explain();
        this.#walking.wander(next);
        await maze.step(next);
      } else this.#bump(next);
    }
    this.#busy = false;
    if (!this.#dragged && !this.#listening.signal.aborted) maze.keepInSight();
  }

  /** @param {Point} square */
  #bump(square) {
    this.#ahead = [];
    if (this.#obstacle && same(square)(this.#obstacle)) return;
    this.#obstacle = square;
    this.#maze.bump(square);
    const [door, { size }] = [this.#maze.doorAt(square), this.#walking];
    if (!door) return sound("tap");
    // The door is told of too, and then where she still stands.
    for (const told of [square, this.#maze.at]) this.#walking.wander(told);
    const misfit = SIZES[size].scale > SIZES[door.size].scale ? "tooBig" : "tooSmall";
    const why = `${t(`disneyland.no.${misfit}`)} ${t(`disneyland.learn.door.${door.size}`)}`;
    const picture = aliceAtDoor(door.size);
    picture.classList.add("maze-fit");
    sound("no");
    this.#walking.explain(why);
    bubble(door.drawing, why, { kind: "why-not", picture });
  }
}
