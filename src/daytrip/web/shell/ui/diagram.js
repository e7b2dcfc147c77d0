// The parts of a rule's picture: things set out on a strip, with arrows between them.

import { picture, s } from "./dom.js";

/** @import { Point } from "../game.js" */
/** @import { Child } from "./dom.js" */

/** 320 by 130. @param {Child[]} children */
export function diagram(...children) {
  return picture("0 0 320 130", ...children);
}

/** @param {Point} point @param {number} scale @param {Child[]} children */
export function at([x, y], scale, ...children) {
  return s("g", { transform: `translate(${x} ${y}) scale(${scale})` }, ...children);
}

/** A whole picture, centred on a point. @param {SVGSVGElement} svg @param {Point} point @param {number} width */
export function inset(svg, [x, y], width) {
  const box = svg.viewBox.baseVal;
  const scale = width / box.width;
  const [left, top] = [box.x + box.width / 2, box.y + box.height / 2];
  const parts = s("g", { class: svg.getAttribute("class") }, ...svg.children);
  return at([x - left * scale, y - top * scale], scale, parts);
}

/** @param {Point} from @param {Point} to @param {number} [rise] of its arch */
export function arrow([x0, y0], [x1, y1], rise = 0) {
  const [x, y] = [(x0 + x1) / 2, (y0 + y1) / 2 - 2 * rise];
  const angle = (Math.atan2(y1 - y, x1 - x) * 180) / Math.PI;
  return s(
    "g",
    { class: "diagram-arrow" },
    s("path", { d: `M${x0} ${y0}Q${x} ${y} ${x1} ${y1}` }),
    s("path", { d: "M-7-6 0 0-7 6", transform: `translate(${x1} ${y1}) rotate(${angle})` }),
  );
}

/** A number in a gold disc. @param {string | number} text @param {Point} point */
export function figure(text, point) {
  const disc = s("circle", { r: 14 });
  return at(point, 1, s("g", { class: "diagram-figure" }, disc, s("text", { y: 6 }, text)));
}
