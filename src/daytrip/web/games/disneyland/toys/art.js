// The pictures in art/.

import { picture, s } from "../../../shell/ui/dom.js";
import { pointingHand } from "../../../shell/ui/pointing-hand.js";

/** @import { Attributes, Child } from "../../../shell/ui/dom.js" */
/** @import { Point } from "../../../shell/game.js" */
/** @import { Kind } from "./types.js" */

/**
 * @param {Kind["sheet"] | "props"} sheet
 * @param {string} name
 * @param {Attributes} [attributes]
 */
export function sprite(sheet, name, attributes = {}) {
  const href = new URL(`art/${sheet}.svg#${name}`, import.meta.url).href;
  return s("use", { href, ...attributes });
}

/** A `transform`. @param {number} x @param {number} y */
export function at(x, y, turn = 0, scale = 1) {
  return `translate(${x} ${y}) rotate(${turn}) scale(${scale})`;
}

/** @param {Element} element @param {Parameters<typeof at>} pose */
export function put(element, ...pose) {
  element.setAttribute("transform", at(...pose));
}

/** Path data through some points. @param {readonly Point[]} points */
export function line(points) {
  return `M${points.join("L")}`;
}

/** A picture with the toys' ink outlines. @param {string} viewBox @param {Child[]} children */
export function inked(viewBox, ...children) {
  const svg = picture(viewBox, ...children);
  svg.classList.add("toy-ink");
  return svg;
}

/** A toy's portrait. @param {Kind["sheet"]} sheet */
export function cover(sheet) {
  const svg = inked("-100 -100 200 200", sprite(sheet, "cover"));
  svg.classList.add("toy-cover", `toy-${sheet}`);
  return svg;
}

/**
 * A hand that shows a gesture over and over.
 * @param {"tap" | "pull" | "push" | "carry"} gesture
 * @param {string} transform where its fingertip is
 */
export function showingHand(gesture, transform) {
  return s("g", { transform }, s("g", { class: `toy-${gesture}` }, pointingHand()));
}

/** The helping hand. Its fingertip is on the origin, and points up. @param {string} [transform] */
export function glove(transform) {
  return sprite("props", "glove", { class: "toy-glove", transform });
}

/** @param {number} value @param {number} limit */
export function within(value, limit) {
  return Math.max(-limit, Math.min(limit, value));
}
