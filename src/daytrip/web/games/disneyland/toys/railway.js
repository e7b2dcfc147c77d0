// The track round Big Thunder Mountain, and the runaway train on it.

import { s, set } from "../../../shell/ui/dom.js";
import { line, sprite } from "./art.js";

/** @import { Point } from "../../../shell/game.js" */
/** @import { Rail } from "./scenes.gen.js" */

/** Each car, and how far its middle is behind the engine's nose. */
const CARS = /** @type {const} */ ([
  ["engine", 33],
  ["first-car", 88],
  ["last-car", 134],
]);
const TRESTLE = 17;

/** @param {readonly Rail[]} track @param {number} along @returns {[Point, boolean]} */
export function locate(track, along) {
  const beyond = track.findIndex((rail) => rail.along > along);
  const [from, to] = track.slice(beyond < 0 ? -2 : Math.max(0, beyond - 1));
  const part = (along - from.along) / (to.along - from.along);
  return [[from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part], from.in_front];
}

/** The stretches on one side of the mountain, on their trestles. @param {readonly Rail[]} track @param {boolean} inFront */
export function rails(track, inFront) {
  let [top, timber] = ["", ""];
  for (const [n, { x, y, in_front }] of track.slice(0, -1).entries()) {
    if (in_front !== inFront) continue;
    const next = track[n + 1];
    // The posts lean in to the rock.
    const [foot, nextFoot] = [track[n], next].map((rail) => [rail.x * 0.9, rail.y + TRESTLE]);
    top += line([
      [x, y],
      [next.x, next.y],
    ]);
    timber += `M${x} ${y}L${foot}L${next.x} ${next.y}L${nextFoot}`;
  }
  /** @param {string} d @param {string} stroke @param {number} width */
  const beam = (d, stroke, width) => [
    s("path", { d, fill: "none", "stroke-width": width + 3 }),
    s("path", { d, fill: "none", stroke, "stroke-width": width }),
  ];
  return [...beam(timber, "#a8703f", 2.2), ...beam(top, inFront ? "#eef2f8" : "#b9bfd0", 4)];
}

/**
 * Each car is a cut-out that turns with the track, and changes layer as it goes round the back.
 * @param {readonly Rail[]} track
 * @param {Element} behind
 * @param {Element} before
 * @returns {(nose: number) => void}
 */
export function train(track, behind, before) {
  const cars = CARS.map(([name]) => sprite("mountain", name));
  return (nose) => {
    for (const [n, car] of cars.entries()) {
      const middle = nose - CARS[n][1];
      const [[x, y], inFront] = locate(track, middle);
      const [[[x0, y0]], [[x1, y1]]] = [-20, 20].map((end) => locate(track, middle + end));
      set(car, { transform: `matrix(${(x1 - x0) / 40} ${(y1 - y0) / 40} 0 1 ${x} ${y})` });
      const layer = inFront ? before : behind;
      if (car.parentNode !== layer) layer.append(car);
    }
  };
}
