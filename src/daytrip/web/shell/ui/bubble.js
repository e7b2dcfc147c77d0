// One speech bubble at a time: what a thing is, why a tap did nothing, a tip.

import { h } from "./dom.js";
import { sound } from "./sound.js";
import { announce } from "./voice.js";

/** @import { Child } from "./dom.js" */

const MARGIN = 10;
let close = () => {};

export function closeBubble() {
  close();
}

/** A tip stays until the click, or the tap meant for it would land on what it hid. @param {Event} event */
function closeUnlessOnTip({ target }) {
  if (!(target instanceof Element && target.closest(".bubble.tip"))) close();
}

for (const gesture of ["pointerdown", "keydown", "resize"]) {
  addEventListener(gesture, closeUnlessOnTip, { capture: true });
}

/**
 * Show a bubble by an element, or mid-screen, until the next tap or key. Only a tip takes taps.
 * @param {Element | undefined} anchor
 * @param {string} text
 * @param {{kind?: string, picture?: Child, footer?: string}} [options]
 * @returns {Promise<void>} resolves when it closes
 */
export function bubble(anchor, text, { kind = "learn", picture, footer } = {}) {
  close();
  const words = h("p", {}, text, footer && h("small", {}, footer));
  const element = h(
    "div",
    { class: `bubble ${kind}`, "aria-hidden": true, onclick: closeBubble },
    picture,
    words,
  );
  document.body.append(element);
  const at = anchor?.getBoundingClientRect() ?? new DOMRect(innerWidth / 2, innerHeight / 2);
  const [width, height, middle] = [element.offsetWidth, element.offsetHeight, at.x + at.width / 2];
  const above = at.top - height > 70;
  const left = Math.max(MARGIN, Math.min(middle - width / 2, innerWidth - width - MARGIN));
  const top = above
    ? at.top - height - 12
    : Math.min(at.bottom + 12, innerHeight - height - MARGIN);
  element.style.left = `${left}px`;
  element.style.top = `${top}px`;
  element.style.setProperty("--tail", `${Math.max(20, Math.min(middle - left, width - 20))}px`);
  if (anchor) element.classList.add(above ? "above" : "below");
  announce(text, { interrupt: true });
  return new Promise((resolve) => {
    close = () => {
      element.remove();
      resolve();
    };
  });
}

/** Say why a tap is not allowed. @param {Element} anchor @param {string} reason */
export function whyNot(anchor, reason) {
  sound("no");
  bubble(anchor, reason, { kind: "why-not" });
}

/**
 * Let a tap on this element say what it is, except while it is a target.
 * @template {Element} E
 * @param {E} element
 * @param {() => string} explain
 */
export function learnable(element, explain) {
  element.classList.add("learnable");
  element.addEventListener("click", (event) => {
    if (event.defaultPrevented || element.closest(".target")) return;
    event.preventDefault();
    bubble(element, explain());
  });
  return element;
}
