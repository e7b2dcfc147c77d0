// A die that tumbles over the board.

import { fill, h, picture, s } from "./dom.js";
import { animate, instant, pause } from "./motion.js";
import { sound } from "./sound.js";

export const TUMBLE_MS = 600;

/** Which cells of a three-by-three grid carry a pip. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

/** A face with 1 to 6 pips. @param {number} count */
export function pips(count) {
  const pip = (/** @type {string} */ cell) =>
    s("circle", { cx: 5 + (+cell % 3) * 5, cy: 5 + Math.floor(+cell / 3) * 5, r: 1.9 });
  return picture("0 0 20 20", s("g", { fill: "#3b2a20" }, [...PIPS[count - 1]].map(pip)));
}

/** @param {Element[]} faces */
function sides(faces) {
  return Array.from({ length: 6 }, (_, side) =>
    h("span", { class: "die-face" }, faces[side % faces.length].cloneNode(true)),
  );
}

/**
 * Roll a die in the middle of `parent`, show the result for a moment, and take the die away.
 * @param {HTMLElement} parent a positioned element
 * @param {Element[]} faces in their usual order, so that the die at rest gives nothing away
 * @param {number} result an index into them
 * @param {(die: HTMLElement) => Promise<void>} [thrown] resolves when it may tumble
 */
export async function rollDie(parent, faces, result, thrown) {
  const cube = h("span", { class: "die-cube" }, sides(faces));
  const die = parent.appendChild(h("div", { class: "die resting" }, cube));
  await thrown?.(die);
  if (instant()) return die.remove();
  die.classList.remove("resting");
  fill(cube, sides([...faces.slice(result), ...faces.slice(0, result)]));
  sound("die");
  const spin = ["rotateX(-570deg) rotateY(400deg)", "rotateX(0deg) rotateY(0deg)"];
  const bounce = ["0 0", "-12px -90px", "0 0", "6px -24px", "0 0"];
  await Promise.all([
    animate(cube, { transform: spin }, TUMBLE_MS, { easing: "ease-out" }),
    animate(die, { translate: bounce }, TUMBLE_MS, { easing: "linear" }),
  ]);
  await pause(600);
  die.remove();
}
