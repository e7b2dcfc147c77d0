// A die that tumbles over the board.

import { t } from "../../text/index.js";
import { h, picture, s } from "./dom.js";
import { animate, instant, pause } from "./motion.js";
import { sound } from "./sound.js";

/** Which cells of a three-by-three grid carry a pip. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

/** A face with 1 to 6 pips. @param {number} count */
export function pips(count) {
  const pip = (/** @type {string} */ cell) =>
    s("circle", { cx: 5 + (+cell % 3) * 5, cy: 5 + Math.floor(+cell / 3) * 5, r: 1.9 });
  return picture("0 0 20 20", s("g", { fill: "#3b2a20" }, [...PIPS[count - 1]].map(pip)));
}

/**
 * Roll a die in the middle of `host`, show the result for a moment, and take the die away.
 * @param {HTMLElement} host a positioned element
 * @param {Element[]} faces fresh pictures, the result first
 * @param {string} [thrower] the name of a player here, who has a moment to throw it with a tap
 */
export async function rollDie(host, faces, thrower) {
  if (instant()) return;
  const sides = Array.from({ length: 6 }, (_, side) =>
    h("span", { class: "die-face" }, faces[side % faces.length].cloneNode(true)),
  );
  const cube = h("span", { class: "die-cube" }, sides);
  const die = h("div", { class: "die" }, cube);
  host.append(die);
  document.body.classList.add("rolling");
  if (thrower) {
    const button = h(
      "button",
      { class: "die-throw" },
      h("span", {}, t("shell.roll", { name: thrower })),
    );
    die.append(button);
    button.focus({ preventScroll: true });
    await pause(3000, new Promise((thrown) => button.addEventListener("click", thrown)));
    button.remove();
  }
  sound("die");
  const spin = ["rotateX(-570deg) rotateY(400deg)", "rotateX(0deg) rotateY(0deg)"];
  const bounce = ["0 0", "-12px -90px", "0 0", "6px -24px", "0 0"];
  await Promise.all([
    animate(cube, { transform: spin }, 700, { easing: "ease-out" }),
    animate(die, { translate: bounce }, 700, { easing: "linear" }),
  ]);
  document.body.classList.remove("rolling");
  await pause(550);
  die.remove();
}
