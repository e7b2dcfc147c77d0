// From a phone's photo of a board, taken at an angle, to the board as seen from straight above.

import { h } from "../../ui/dom.js";
import { distance } from "../../ui/geometry.js";

/** @import { Point } from "../../game.js" */

const RESULT_SIDE = 2048;
/** A phone's main lens, in lengths of the picture's diagonal: 26 mm on 43 mm. */
const FOCAL_LENGTH = 0.6;
export const LONGEST_SHAPE = 5;

/** @param {number} width @param {number} height */
export function blank(width, height) {
  const canvas = h("canvas", { width: Math.ceil(width), height: Math.ceil(height) });
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  return { canvas, pen: /** @type {CanvasRenderingContext2D} */ (pen) };
}

/** Safari gives a canvas's memory back only if it is emptied. @param {HTMLCanvasElement} canvas */
export function release(canvas) {
  canvas.width = canvas.height = 0;
}

/** A quarter turn clockwise. @param {HTMLCanvasElement} source */
export function turned(source) {
  const { canvas, pen } = blank(source.height, source.width);
  pen.setTransform(0, 1, -1, 0, canvas.width, 0);
  pen.drawImage(source, 0, 0);
  return canvas;
}

/** @param {HTMLCanvasElement} canvas @returns {Promise<Blob>} */
export function jpegOf(canvas) {
  return new Promise((made, failed) => {
    canvas.toBlob((blob) => (blob ? made(blob) : failed(new Error("No JPEG"))), "image/jpeg", 0.86);
  });
}

/** Whether four corners go clockwise round a shape with no dent. @param {readonly Point[]} corners */
export function isConvex(corners) {
  return corners.every(([ax, ay], i) => {
    const [[bx, by], [cx, cy]] = [corners[(i + 1) % 4], corners[(i + 2) % 4]];
    return (bx - ax) * (cy - by) - (by - ay) * (cx - bx) > 0;
  });
}

/**
 * The perspective that takes (u, v) in the unit square to (x / w, y / w) among the corners, as
 * what u, v and 1 each add to [x, y, w].
 * @param {readonly Point[]} corners clockwise from the top left
 */
function perspective([[x0, y0], [x1, y1], [x2, y2], [x3, y3]]) {
  const [sx, sy] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const wu = (sx * (y3 - y2) - (x3 - x2) * sy) / area;
  const wv = ((x1 - x2) * sy - sx * (y1 - y2)) / area;
  return [
    [x1 * (1 + wu) - x0, y1 * (1 + wu) - y0, wu],
    [x3 * (1 + wv) - x0, y3 * (1 + wv) - y0, wv],
    [x0, y0, 1],
  ];
}

/** The real board's width over its height. @param {number[][]} sides @param {HTMLCanvasElement} source */
function shapeOf([across, down], { width, height }) {
  const focus = FOCAL_LENGTH * Math.hypot(width, height);
  const length = (/** @type {number[]} */ [x, y, w]) =>
    Math.hypot(x - (w * width) / 2, y - (w * height) / 2, w * focus);
  return Math.max(1 / LONGEST_SHAPE, Math.min(LONGEST_SHAPE, length(across) / length(down)));
}

/** @param {HTMLCanvasElement} source @param {readonly Point[]} corners clockwise from the top left */
export function straightened(source, corners) {
  const sides = perspective(corners);
  const [[xu, yu, wu], [xv, yv, wv], [x0, y0]] = sides;
  const shape = shapeOf(sides, source);
  const long = Math.min(
    RESULT_SIDE,
    Math.max(...corners.map((at, i) => distance(at, corners[(i + 1) % 4]))),
  );
  const { canvas, pen } = blank(long * Math.min(1, shape), long / Math.max(1, shape));
  const { width, height } = canvas;
  const [wide, tall] = [source.width, source.height];
  const from = /** @type {CanvasRenderingContext2D} */ (source.getContext("2d"));
  const [given, result] = [from.getImageData(0, 0, wide, tall).data, new ImageData(width, height)];
  const pixels = result.data.fill(255);
  for (let row = 0, to = 0; row < height; row++) {
    for (let column = 0; column < width; column++, to += 4) {
      const u = (column + 0.5) / width;
      const v = (row + 0.5) / height;
      const w = wu * u + wv * v + 1;
      const x = Math.max(0, Math.min(wide - 1.001, (xu * u + xv * v + x0) / w - 0.5));
      const y = Math.max(0, Math.min(tall - 1.001, (yu * u + yv * v + y0) / w - 0.5));
      const right = x - (x | 0);
      const down = y - (y | 0);
      const above = 4 * ((y | 0) * wide + (x | 0));
      const below = above + 4 * wide;
      for (let k = 0; k < 3; k++) {
        const upper = given[above + k] * (1 - right) + given[above + k + 4] * right;
        const lower = given[below + k] * (1 - right) + given[below + k + 4] * right;
        pixels[to + k] = upper * (1 - down) + lower * down;
      }
    }
  }
  pen.putImageData(result, 0, 0);
  return canvas;
}
