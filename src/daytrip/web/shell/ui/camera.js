// Fits a drawing to its box, zooms in on small screens, and lets a player drag and pinch it.

import { t } from "../../text/index.js";
import { h, set } from "./dom.js";
import { icon } from "./icons.js";
import { dragSurface } from "./input-guard.js";
import { animate } from "./motion.js";

/** @import { Point } from "../game.js" */

const TOUCH_PX = 44;
const DRAG_PX = 8;
const MAX_ZOOM = 6;

export class Camera {
  /** Give this element its size in your layout. */
  frame = dragSurface(h("div", { class: "camera" }));
  #toggle = h("button", { class: "round see-all", hidden: true });
  /** The point of the drawing at the frame's centre, and pixels for each unit. */
  #shot = { x: 0, y: 0, scale: 0 };
  /** @type {{points: readonly Point[], size: number}} */
  #subject = { points: [], size: 0 };
  #seeAll = false;
  #room = { width: 0, height: 0 };
  #svg;
  #box;
  #observer = new ResizeObserver(([{ contentRect }]) => {
    this.#room = contentRect;
    this.#cut(this.#compose());
  });

  /**
   * @param {SVGSVGElement} svg art outside `box` fills whatever room is spare
   * @param {{x?: number, y?: number, width: number, height: number}} box the part that must fit
   */
  constructor(svg, { x = 0, y = 0, width, height }) {
    this.#svg = set(svg, { viewBox: `${x} ${y} ${width} ${height}`, width, height });
    this.#box = { x, y, width, height };
    this.frame.append(svg, this.#toggle);
    this.#toggle.addEventListener("click", () => {
      this.#seeAll = this.#zoomed();
      this.#glide(this.#compose());
    });
    this.#observer.observe(this.frame);
    this.frame.addEventListener("focusin", ({ target }) => this.#reveal(target));
    this.#followGestures();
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
    const centre = (/** @type {0 | 1} */ axis, /** @type {number} */ room) => {
      const along = points.map((point) => point[axis]);
      const reach = room / scale / 2 - size * 0.6;
      const middle = (Math.min(...along) + Math.max(...along)) / 2;
      return clamp(middle, along[0] - reach, along[0] + reach);
    };
    return { x: centre(0, this.#room.width), y: centre(1, this.#room.height), scale };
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
    if (this.#toggle.ariaLabel === label) return;
    this.#toggle.ariaLabel = label;
    this.#toggle.replaceChildren(icon(zoomed ? "zoomOut" : "zoomIn"));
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
