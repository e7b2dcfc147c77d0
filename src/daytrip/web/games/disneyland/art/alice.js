// Alice in each of her sizes, and the bottles that change her.

import { picture, s } from "../../../shell/ui/dom.js";
import { INK, sprite } from "./pictures.js";

/** @import { Size } from "../types.js" */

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

/** One size of Alice beside a door. @param {Size} size @param {Size} door */
export function aliceAtDoor(size, door = size) {
  const leaf = sprite("labyrinth", `door-${door}`, [104, -64], 1.4);
  return picture("-60 -182 240 190", alice(size), leaf);
}

/** @param {Size | null} size */
export function bottle(size) {
  const mark = size ? sprite("labyrinth", size, [0, 11], 0.5) : sprite("labyrinth", "secret");
  const { colour = "#8d5fc7", symbol = "#fff" } = size ? SIZES[size] : {};
  const glass = sprite("labyrinth", "bottle", [0, 0], 1, colour);
  return s("g", { fill: symbol, transform: "translate(0 -8) scale(1.1)" }, glass, mark);
}
