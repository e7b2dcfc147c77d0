// A drawing to tap and drag on. The keyboard does both too, with a cursor that stands for a finger.

import { t } from "../../../text/index.js";
import { Camera } from "../../ui/camera.js";
import { iconButton } from "../../ui/controls.js";
import { art, fill, h, s, set } from "../../ui/dom.js";
import { draw, keep } from "../../ui/draw.js";
import { distance } from "../../ui/geometry.js";
import { nearest } from "./points.js";

/** @import { Point } from "../../game.js" */
/** @import { Child } from "../../ui/dom.js" */

/**
 * @typedef {object} Drag
 * @property {(at: Point) => Child} move gives what to show meanwhile
 * @property {(at: Point) => void} drop
 * @property {Point} [anchor] where what is held was: it keeps its distance from the finger
 * @property {boolean} [fine] the least movement counts, so a press is never a tap
 */
/**
 * @typedef {object} Hands every point is in the drawing's own units
 * @property {(at: Point) => void} tap
 * @property {(at: Point) => Drag | null} grab changes nothing; with null, a drag moves the view
 * @property {(at: Point) => Drag | null} [lift] in place of `grab`, for the keyboard, and once a
 *   press has been held still
 * @property {() => readonly Point[]} stops where N and P take the cursor
 * @property {(at: Point) => string | undefined} name of what is there
 * @property {number} [stride] how far an arrow key goes, if the drawing is a grid
 */

/** Every drawing is this long on the screen's own scale, whatever its units. */
export const SIDE = 1000;
const MARGIN = 24;
/** A quick finger slides as it taps. */
const TAP_PX = { finger: 10, mouse: 4, nothingHeld: 15 };
const HOLD_MS = 450;
const FINGER_PX = 22;
const ZOOM_STEP = 2;
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, number>} */
const JUMPS = { n: 1, p: -1 };

/** A ring round what is selected, or at fault. @param {"selected" | "faulty"} why @param {Point} at @param {number} radius */
export function mark(why, at, radius) {
  const place = { class: `ed-${why}`, transform: `translate(${at}) scale(${radius / 30})` };
  return s(
    "g",
    place,
    s("circle", { r: 30 }),
    s("circle", { r: 30 }),
    why === "faulty" && art`<circle cx="22" cy="-22" r="11"/><path d="M22-28v7m0 5v.1"/>`,
  );
}

export class Surface {
  #picture = s("g");
  #meanwhile = s("g");
  #cross = s("path", { class: "ed-cursor", d: "M-22 0h16m12 0h16M0-22v16m0 12v16" });
  #scaled = s(
    "g",
    { class: "ed-drawing", "aria-hidden": true },
    this.#picture,
    this.#meanwhile,
    this.#cross,
  );
  #svg = s("svg");
  #holder = h("div", { class: "ed-view" });
  #said = h("p", { class: "unseen", role: "status" });
  /** @type {Point} */
  #size = [0, 0];
  /** @type {Point} */
  #cursor = [0, 0];
  /** @type {{at: Point, x: number, y: number, drag: Drag | null, moved: boolean} | null} */
  #press = null;
  #holding = 0;
  /** What the keyboard has picked up. @type {Drag | null} */
  #held = null;
  /** @type {Camera | undefined} */
  #camera;
  #hands;
  #element;

  /** @param {string} label @param {Hands} hands */
  constructor(label, hands) {
    this.#hands = hands;
    const keys = t("editor.keys");
    this.#element = h(
      "div",
      {
        class: "ed-surface",
        role: "application",
        tabindex: 0,
        "aria-label": `${label}. ${keys}`,
        onkeydown: (/** @type {KeyboardEvent} */ event) => this.#key(event),
        onblur: () => this.#letGo(),
      },
      [this.#holder, this.#said, h("p", { class: "ed-keys", "aria-hidden": true }, keys)],
    );
  }

  /** One of the screen's own units, in the drawing's. */
  get unit() {
    return Math.max(...this.#size) / SIDE;
  }

  /** How near a finger must be to something of this radius. @param {number} radius */
  touchRadius(radius) {
    return Math.max(radius * 1.2, Math.min(this.finger, radius * 1.9));
  }

  /** Half the width of a fingertip, in the drawing's units. */
  get finger() {
    return FINGER_PX * this.#unitsAPixel();
  }

  /** They go outside the drawing, where they hide nothing. */
  zoomButtons() {
    const repeats = { "data-repeats": true };
    return [
      iconButton("zoomOut", t("shell.seeAll"), () => this.#camera?.showAll(), repeats),
      iconButton("zoomIn", t("shell.zoomIn"), () => this.#follow(ZOOM_STEP), repeats),
    ];
  }

  /**
   * Draw, and give what stands for the surface in a description.
   * @param {Point} size
   * @param {string | undefined} photo lies under the rest
   * @param {() => Child} layers
   */
  show(size, photo, layers) {
    if (`${size}` !== `${this.#size}`) this.#resize(size);
    const sheet = { class: "ed-sheet", width: size[0], height: size[1] };
    draw(
      this.#picture,
      s("rect", sheet),
      photo && s("image", { ...sheet, href: photo, preserveAspectRatio: "none" }),
      s("g", { "data-key": "layers" }, layers()),
    );
    return keep(this.#element);
  }

  /** @param {Point} size */
  #resize(size) {
    this.#size = size;
    const { unit } = this;
    this.#svg = s(
      "svg",
      {
        onpointerdown: (/** @type {PointerEvent} */ event) => this.#down(event),
        onpointermove: (/** @type {PointerEvent} */ event) => this.#move(event),
        onpointerup: (/** @type {PointerEvent} */ event) => this.#up(event),
        onpointercancel: () => this.#letGo(),
        // Neighbouring spaces are closer than the two halves of a double tap, which does no harm here.
        "data-repeats": true,
      },
      set(this.#scaled, { transform: `scale(${1 / unit})` }),
    );
    const [width, height] = size.map((side) => side / unit + 2 * MARGIN);
    this.#camera = new Camera(this.#svg, { x: -MARGIN, y: -MARGIN, width, height });
    fill(this.#holder, this.#camera.frame);
    const first = (this.#hands.stride ?? 0) / 2;
    this.#point(first ? [first, first] : [size[0] / 2, size[1] / 2]);
  }

  /** Keep the cursor, which is also where the last tap was, in the middle of a zoomed view. */
  #follow(closer = 1) {
    const [x, y] = this.#cursor;
    this.#camera?.centreOn([x / this.unit, y / this.unit], closer);
  }

  #unitsAPixel() {
    return (this.#size[0] + 2 * MARGIN * this.unit) / this.#svg.getBoundingClientRect().width;
  }

  /** On the drawing, and no finer than a finger can mean. @param {number[]} point @returns {Point} */
  #within(point) {
    const edge = (this.#hands.stride ?? 0) / 2;
    const places = Math.max(0, Math.round(-Math.log10(this.unit)));
    const [x, y] = point.map((value, axis) =>
      Math.max(edge, Math.min(this.#size[axis] - edge, Number(value.toFixed(places)))),
    );
    return [x, y];
  }

  /** @param {PointerEvent} event */
  #pointOf({ x, y }) {
    const [{ left, top }, scale] = [this.#svg.getBoundingClientRect(), this.#unitsAPixel()];
    return this.#within([x - left, y - top].map((pixels) => pixels * scale - MARGIN * this.unit));
  }

  #letGo() {
    clearTimeout(this.#holding);
    [this.#press, this.#held] = [null, null];
    fill(this.#meanwhile);
  }

  /** A second finger makes it a pinch, which is the camera's. @param {PointerEvent} event */
  #down(event) {
    this.#letGo();
    if (!event.isPrimary || event.button) return;
    const at = this.#pointOf(event);
    this.#svg.setPointerCapture(event.pointerId);
    const drag = this.#hands.grab(at);
    const press = { at, x: event.x, y: event.y, drag, moved: !!drag?.fine };
    this.#press = press;
    const lift = () => {
      press.drag = this.#hands.lift?.(at) ?? null;
      draw(this.#meanwhile, press.drag?.move(press.drag.anchor ?? at));
    };
    if (drag && this.#hands.lift) this.#holding = setTimeout(lift, HOLD_MS);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const press = this.#press;
    if (!press || !event.isPrimary) return;
    const touch = press.drag ? TAP_PX.finger : TAP_PX.nothingHeld;
    const slack = event.pointerType === "mouse" ? TAP_PX.mouse : touch;
    press.moved ||= distance([event.x, event.y], [press.x, press.y]) > slack;
    if (press.drag || !press.moved) event.stopPropagation();
    if (!press.moved) return;
    clearTimeout(this.#holding);
    draw(this.#meanwhile, press.drag?.move(this.#carried(press, event)));
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const press = this.#press;
    this.#letGo();
    if (!press) return;
    const at = press.moved ? this.#carried(press, event) : press.at;
    if (press.moved) press.drag?.drop(at);
    else this.#hands.tap(at);
    this.#point(at);
  }

  /** @param {{x: number, y: number, drag: Drag | null}} press @param {PointerEvent} event */
  #carried({ x, y, drag }, event) {
    if (!drag?.anchor) return this.#pointOf(event);
    const [[left, top], scale] = [drag.anchor, this.#unitsAPixel()];
    return this.#within([left + (event.x - x) * scale, top + (event.y - y) * scale]);
  }

  /** @param {Point} at */
  #point(at) {
    this.#cursor = at;
    set(this.#cross, { transform: `translate(${at}) scale(${this.unit})` });
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.target !== this.#element || event.ctrlKey || event.metaKey || event.altKey) return;
    const { key } = event;
    const [hands, held, [x, y]] = [this.#hands, this.#held, this.#cursor];
    const jump = JUMPS[key.toLowerCase()];
    if (key in ARROWS) {
      const stride = hands.stride ?? this.unit * (event.shiftKey ? 2 : 20);
      this.#point(this.#within([x + ARROWS[key][0] * stride, y + ARROWS[key][1] * stride]));
    } else if (jump) {
      const stops = hands.stops();
      const here = nearest(stops, this.#cursor, 0);
      const next = here < 0 ? nearest(stops, this.#cursor) : (here + jump) % stops.length;
      this.#point(stops.at(next) ?? this.#cursor);
    } else if (held && ["Enter", " ", "Escape"].includes(key)) {
      this.#letGo();
      if (key !== "Escape") held.drop(this.#cursor);
    } else if (key === "Enter") hands.tap(this.#cursor);
    else if (key === " ") this.#held = (hands.lift ?? hands.grab)(this.#cursor);
    else return;
    event.preventDefault();
    this.#follow();
    // A jump passes over nothing, so what is held meets only where the cursor is put down.
    if (this.#held && !jump) draw(this.#meanwhile, this.#held.move(this.#cursor));
    const [across, down] = this.#cursor.map((value, i) =>
      Math.round((100 * value) / this.#size[i]),
    );
    const there = hands.name(this.#cursor) ?? t("editor.place", { across, down });
    fill(this.#said, this.#held ? t("editor.holding", { there }) : there);
  }
}
