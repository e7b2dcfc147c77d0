// Things on a board that can be chosen: by tap, by Tab or the arrow keys and Enter, or by label.

import { s, set } from "./dom.js";
import { place } from "./motion.js";
import { sound } from "./sound.js";

/** @import { Point } from "../game.js" */

/** @type {Record<string, number>} */
const ARROWS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/**
 * Make an HTML or SVG element a target. It has the class `target` until it is released.
 * @param {HTMLElement | SVGElement} element
 * @param {string} label
 * @param {() => void} pick
 * @returns {() => void} releases it
 */
export function target(element, label, pick) {
  const listening = new AbortController();
  const before = Object.fromEntries(
    ["role", "tabindex", "aria-label"].map((name) => [name, element.getAttribute(name)]),
  );
  const choose = (/** @type {Event} */ event) => {
    event.preventDefault();
    sound("tap");
    pick();
  };
  const onKey = (/** @type {Event} */ event) => {
    const { key } = /** @type {KeyboardEvent} */ (event);
    if (key === "Enter" || key === " ") choose(event);
    else if (key in ARROWS) {
      event.preventDefault();
      const all = targets();
      all.at((all.indexOf(element) + ARROWS[key]) % all.length)?.focus();
    }
  };
  set(element, { role: "button", tabindex: 0, "aria-label": label }).classList.add("target");
  element.addEventListener("click", choose, { signal: listening.signal });
  element.addEventListener("keydown", onKey, { signal: listening.signal });
  return () => {
    listening.abort();
    set(element, before).classList.remove("target", "hinted");
  };
}

/**
 * A glowing ring to append to a drawing, already a target. Remove it to withdraw it.
 * @param {Point} at
 * @param {number} radius
 * @param {string} label
 * @param {() => void} pick
 */
export function ring(at, radius, label, pick) {
  const circles = ["ring-edge", "ring-glow"].map((name) => s("circle", { class: name, r: radius }));
  const group = s("g", { class: "ring", style: { "--radius": `${radius}px` } }, circles);
  place(group, at);
  target(group, label, pick);
  return group;
}

/** Every target now in the page. @returns {(HTMLElement | SVGElement)[]} */
export function targets() {
  return [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".target"))];
}

let byKeyboard = false;
for (const gesture of ["keydown", "pointerdown"])
  addEventListener(
    gesture,
    ({ type }) => {
      byKeyboard = type === "keydown";
    },
    { capture: true },
  );

/** Move the focus, showing its outline only to someone using the keyboard. @param {HTMLElement | SVGElement | undefined} element */
export function focusOn(element) {
  if (!document.querySelector("dialog[open]"))
    element?.focus({ preventScroll: true, focusVisible: byKeyboard });
}

/** Mark the coach's choice; the shell points its reason at it. @param {Element} element */
export function markHint(element) {
  element.classList.add("hinted");
}
