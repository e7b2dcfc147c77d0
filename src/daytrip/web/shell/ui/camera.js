// Fits a drawing to its box, zooms in on small screens, and lets a player drag and pinch it.

import { t } from "../../text/index.js";
import { h, set } from "./dom.js";
import { draw } from "./draw.js";
import { distance } from "./geometry.js";
import { icon } from "./icons.js";
import { dragSurface } from "./input-guard.js";
import { animate } from "./motion.js";

/** @import { Point } from "../game.js" */

const TOUCH_PX = 44;
const DRAG_PX = 8;
const MAX_ZOOM = 6;
/** From the frame's edge to the middle of the zoom button or the marker. */
const INSET_PX = 32;
/** Where the zoom button may stand, as shares of the frame. Boards label their top corners. @type {Point[]} */
const BERTHS = [
  [1, 1],
  [0, 1],
  [1, 0.5],
  [0, 0.5],
  [0.5, 1],
];

/**
 * @typedef {object} Watched
 * @property {Point} [landmark] is kept in sight, or else a marker at the edge points to it
 * @property {readonly Point[]} pieces are never under the zoom button
 * @property {number} size how many units across these are
 */

export class Camera {
  /** Give this element its size in your layout. */
  frame = dragSurface(h("div", { class: "camera" }));
  #toggle = h("button", { class: "round see-all", hidden: true });
  #marker = h("div", { class: "out-of-sight", "aria-hidden": true, hidden: true });
  #berth = BERTHS[0];
  /** @type {Watched} */
  #watched = { pieces: [], size: 0 };
  /** The point of the drawing at the frame's centre, and pixels for each unit. */
  #shot = { x: 0, y: 0, scale: 0 };
  /** @type {{points: readonly Point[], size: number}} */
  #subject = { points: [], size: 0 };
  #seeAll = false;
  #room = { width: 0, height: 0 };
  #svg;
  #box = { x: 0, y: 0, width: 1, height: 1 };
  #observer = new ResizeObserver(([{ contentRect }]) => {
    this.#room = contentRect;
    this.#cut(this.#compose());
  });

  /**
   * @param {SVGSVGElement} svg art outside `box` fills whatever room is spare
   * @param {{x?: number, y?: number, width: number, height: number}} box the part that must fit
   * @param {SVGElement} [landmark] its picture, for the marker
   */
  constructor(svg, box, landmark) {
    this.#svg = svg;
    this.reframe(box);
    if (landmark) this.#marker.append(landmark);
    this.frame.append(svg, this.#marker, this.#toggle);
    this.#toggle.addEventListener("click", () => {
      this.#seeAll = this.#zoomed();
      this.#glide(this.#compose());
    });
    this.#observer.observe(this.frame);
    this.frame.addEventListener("focusin", ({ target }) => this.#reveal(target));
    this.#followGestures();
  }

  /** The drawing has a new shape. @param {{x?: number, y?: number, width: number, height: number}} box */
  reframe({ x = 0, y = 0, width, height }) {
    set(this.#svg, { viewBox: `${x} ${y} ${width} ${height}`, width, height });
    this.#box = { x, y, width, height };
    this.#subject = { points: [], size: 0 };
    this.#cut(this.#compose());
  }

  /** Say where things now stand. The shot stays as it is. @param {Watched} watched */
  watch(watched) {
    this.#watched = watched;
    this.#cut(this.#shot);
  }

  /**
   * Zoom until something `size` units across can be touched, and centre on the points. If they
   * cannot all be in sight at that zoom, the first one is.
   * @param {readonly Point[]} points
   * @param {number} size
   */
  show(points, size) {
    this.#subject = { points, size };
    this.#seeAll = false;
    return this.#glide(this.#compose());
  }

  /** Fit the whole drawing. */
  showAll() {
    return this.show([], 0);
  }

  /** Centre on a point, so many times closer than now. @param {Point} point */
  centreOn([x, y], closer = 1) {
    return this.#glide({ x, y, scale: this.#shot.scale * closer });
  }

  /** Call this before taking the frame away in mid-resize, which browsers report as a loop. */
  destroy() {
    this.#observer.disconnect();
  }

  #fit() {
    return Math.min(this.#room.width / this.#box.width, this.#room.height / this.#box.height);
  }

  #zoomed() {
    return this.#shot.scale > this.#fit() * 1.01;
  }

  #compose() {
    const { points, size } = this.#subject;
    if (this.#seeAll || !points.length) return { x: 0, y: 0, scale: 0 };
    const scale = (TOUCH_PX + 0.5) / size;
    const maxOffset = [this.#room.width, this.#room.height].map(
      (room) => room / scale / 2 - size * 0.6,
    );
    const { landmark = points[0] } = this.#watched;
    const fits = points.every((point) =>
      point.every((at, axis) => Math.abs(at - landmark[axis]) <= 2 * maxOffset[axis]),
    );
    const [x, y] = [0, 1].map((axis) => {
      const along = points.map((point) => point[axis]);
      const middle = (Math.min(...along) + Math.max(...along)) / 2;
      const inSight = (/** @type {number} */ centre, /** @type {Point} */ point) =>
        clamp(centre, point[axis] - maxOffset[axis], point[axis] + maxOffset[axis]);
      return inSight(fits ? inSight(middle, landmark) : middle, points[0]);
    });
    return { x, y, scale };
  }

  /** @param {{x: number, y: number, scale: number}} shot */
  #cut(shot) {
    const [box, room, fit] = [this.#box, this.#room, this.#fit()];
    if (!fit) return;
    const scale = clamp(shot.scale, fit, fit * MAX_ZOOM);
    const [halfX, halfY] = [room.width / scale / 2, room.height / scale / 2];
    const x = clamp(shot.x, box.x + halfX, box.x + box.width - halfX);
    const y = clamp(shot.y, box.y + halfY, box.y + box.height - halfY);
    this.#shot = { x, y, scale };
    const shift = `${box.x + halfX - x}px, ${box.y + halfY - y}px`;
    this.#svg.style.transform = `scale(${scale}) translate(${shift})`;
    const zoomed = this.#zoomed();
    const label = t(zoomed ? "shell.seeAll" : "shell.zoomIn");
    const { points, size } = this.#subject;
    this.#toggle.hidden = !zoomed && !(this.#seeAll && points.length && size * fit < TOUCH_PX);
    this.#keepClear([...points, ...this.#watched.pieces], this.#pointToLandmark());
    if (this.#toggle.ariaLabel === label) return;
    this.#toggle.ariaLabel = label;
    draw(this.#toggle, icon(zoomed ? "zoomOut" : "zoomIn"));
  }

  /** In pixels from the middle of the frame. @param {Point} point @returns {Point} */
  #onScreen([x, y]) {
    const shot = this.#shot;
    return [(x - shot.x) * shot.scale, (y - shot.y) * shot.scale];
  }

  /** @returns {Point[]} where the marker is, if it is needed */
  #pointToLandmark() {
    const { width, height } = this.#room;
    const [x, y] = this.#watched.landmark ? this.#onScreen(this.#watched.landmark) : [0, 0];
    this.#marker.hidden = Math.abs(x) <= width / 2 && Math.abs(y) <= height / 2;
    if (this.#marker.hidden) return [];
    const [across, down] = [width / 2 - INSET_PX, height / 2 - INSET_PX];
    /** @type {Point} */
    const at = [clamp(x, -across, across), clamp(y, -down, down)];
    this.#marker.style.translate = `${at[0]}px ${at[1]}px`;
    this.#marker.style.setProperty("--bearing", `${Math.atan2(y - at[1], x - at[0])}rad`);
    return [at];
  }

  /** Move the zoom button if it would cover anything. @param {Point[]} things in the drawing @param {Point[]} marks on the screen */
  #keepClear(things, marks) {
    const { width, height } = this.#room;
    const taken = [...things.map((point) => this.#onScreen(point)), ...marks];
    const needed = TOUCH_PX / 2 + Math.max(TOUCH_PX, this.#watched.size * this.#shot.scale) * 0.7;
    /** @param {Point} berth @returns {Point} */
    const middle = ([x, y]) => [
      (x - 0.5) * (width - 2 * INSET_PX),
      (y - 0.5) * (height - 2 * INSET_PX),
    ];
    const room = (/** @type {Point} */ berth) =>
      Math.min(needed, ...taken.map((point) => distance(point, middle(berth))));
    // Among equals it stays where it is, under the finger that may press it again.
    this.#berth = BERTHS.reduce(
      (best, next) => (room(next) > room(best) ? next : best),
      this.#berth,
    );
    const [x, y] = middle(this.#berth);
    this.#toggle.style.left = `calc(50% + ${x}px)`;
    this.#toggle.style.top = `calc(50% + ${y}px)`;
  }

  /** @param {{x: number, y: number, scale: number}} shot */
  async #glide(shot) {
    const from = this.#svg.style.transform;
    this.#cut(shot);
    const to = this.#svg.style.transform;
    if (from && from !== to) await animate(this.#svg, { transform: [from, to] }, 400);
  }

  /** Keep the keyboard's focus in sight. @param {EventTarget | null} target */
  #reveal(target) {
    if (!(target instanceof SVGElement) || !target.matches(":focus-visible")) return;
    const [at, frame] = [target.getBoundingClientRect(), this.frame.getBoundingClientRect()];
    const dx = Math.max(0, frame.left - at.left) + Math.min(0, frame.right - at.right);
    const dy = Math.max(0, frame.top - at.top) + Math.min(0, frame.bottom - at.bottom);
    this.#pan(dx, dy, 1);
  }

  /** @param {number} dx @param {number} dy @param {number} zoom */
  #pan(dx, dy, zoom) {
    const { x, y, scale } = this.#shot;
    this.#cut({ x: x - dx / scale, y: y - dy / scale, scale: scale * zoom });
  }

  #followGestures() {
    /** @type {Map<number, Point>} */
    const fingers = new Map();
    let dragged = 0;
    const spread = () => {
      const [a, b] = fingers.values();
      return b ? Math.hypot(a[0] - b[0], a[1] - b[1]) || 1 : 1;
    };
    const { frame } = this;
    frame.addEventListener("pointerdown", (event) => {
      if (event.isPrimary) fingers.clear();
      fingers.set(event.pointerId, [event.x, event.y]);
      dragged = 0;
    });
    frame.addEventListener("pointermove", (event) => {
      const last = fingers.get(event.pointerId);
      if (!last || !event.buttons) return;
      const [dx, dy, before] = [event.x - last[0], event.y - last[1], spread()];
      fingers.set(event.pointerId, [event.x, event.y]);
      dragged += Math.hypot(dx, dy);
      if (dragged > DRAG_PX) this.#pan(dx / fingers.size, dy / fingers.size, spread() / before);
    });
    frame.addEventListener("pointerup", (event) => fingers.delete(event.pointerId));
    frame.addEventListener("wheel", (event) => this.#pan(0, 0, 0.998 ** event.deltaY), {
      passive: true,
    });
    // A drag that ends on a space is not a tap on it.
    const swallow = (/** @type {MouseEvent} */ event) => {
      if (dragged > DRAG_PX && this.#zoomed() && event.detail) event.stopPropagation();
    };
    frame.addEventListener("click", swallow, { capture: true });
  }
}

/**
 * The nearest value in a range, or the middle if the range is inside out.
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
function clamp(value, low, high) {
  return low > high ? (low + high) / 2 : Math.max(low, Math.min(high, value));
}
