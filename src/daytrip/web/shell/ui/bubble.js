// One speech bubble at a time: what a thing is, why a tap did nothing, a tip.

import { h } from "./dom.js";
import { afterPaint, now, readingMs } from "./motion.js";
import { sound } from "./sound.js";
import { announce } from "./voice.js";

/** @import { Child } from "./dom.js" */

const MARGIN = 10;
/** The height that a bubble leaves to the bar. */
const BAR = 58;
const DODGE_EVERY_MS = 150;

/** @type {{place(): void, close(read: boolean): void, closed: Promise<boolean>, readAt?: number} | undefined} */
let shown;

export function closeBubble() {
  shown?.close(true);
}

/** The game goes on, so what a tap was told makes way for it as soon as it has been read. */
export function retireBubble() {
  const retiring = shown;
  if (retiring?.readAt)
    setTimeout(() => shown === retiring && closeBubble(), retiring.readAt - now());
}

/** Resolves when the bubble on show, if any, has closed. */
export async function bubbleClosed() {
  await shown?.closed;
}

/** A tip stays until the click, or the tap meant for it would land on what it hid. @param {Event} event */
function closeUnlessOnTip({ type, target }) {
  const onTip = target instanceof Element && target.closest(".bubble.tip, .tip-pause");
  if (type === "keydown" || !onTip) closeBubble();
}

for (const gesture of ["pointerdown", "keydown"])
  addEventListener(gesture, closeUnlessOnTip, { capture: true });
/** A frame later, the board has been laid out for the new size. */
const follow = () => afterPaint(() => shown?.place());
addEventListener("resize", follow);
/** A board also changes size when a panel beside it does, and its pieces move with it. */
const boardSize = new ResizeObserver(follow);

/**
 * Show a bubble by an element, or mid-screen, until the next tap or key. Only a tip takes taps.
 * @param {Element | undefined} anchor
 * @param {string} text
 * @param {{kind?: string, picture?: Child, footer?: string, open?: boolean}} [options] `open`
 *   vouches that it holds no secret
 * @returns {Promise<boolean>} when it closes: false if another bubble pushed it out
 */
export function bubble(anchor, text, { kind = "learn", picture, footer, open } = {}) {
  shown?.close(false);
  const words = h("p", {}, text, footer && h("small", {}, footer));
  const element = h(
    "div",
    { class: `bubble ${kind}`, "aria-hidden": true, onclick: closeBubble },
    picture,
    words,
  );
  document.body.append(element);
  place(element, anchor);
  const board = anchor?.closest("svg");
  if (board) boardSize.observe(board);
  // A camera may yet bring the piece under it.
  const dodging = draggedPiece() && setInterval(follow, DODGE_EVERY_MS);
  announce(text, { interrupt: true, open });
  /** @type {(read: boolean) => void} */
  let resolve;
  /** @type {Promise<boolean>} */
  const closed = new Promise((done) => {
    resolve = done;
  });
  shown = {
    readAt: kind === "learn" ? now() + readingMs(text) : undefined,
    closed,
    place: () => place(element, anchor?.isConnected ? anchor : undefined),
    close(read) {
      shown = undefined;
      boardSize.disconnect();
      if (dodging) clearInterval(dodging);
      element.remove();
      resolve(read);
    },
  };
  return closed;
}

/** @param {HTMLElement} element @param {Element | undefined} anchor */
function place(element, anchor) {
  const at = anchor?.getBoundingClientRect() ?? new DOMRect(innerWidth / 2, innerHeight / 2);
  const [width, height, middle] = [element.offsetWidth, element.offsetHeight, at.x + at.width / 2];
  const left = Math.max(MARGIN, Math.min(middle - width / 2, innerWidth - width - MARGIN));
  const lowest = innerHeight - height - MARGIN;
  const [over, under] = [at.top - height - 12, Math.min(at.bottom + 12, lowest)];
  const tops = [...(over > BAR ? [over] : []), under, BAR, lowest];
  const top = tops.find((y) => !coversDragged(new DOMRect(left, y, width, height))) ?? tops[0];
  element.style.left = `${left}px`;
  element.style.top = `${top}px`;
  element.style.setProperty("--tail", `${Math.max(20, Math.min(middle - left, width - 20))}px`);
  element.classList.toggle("above", !!anchor && top === over);
  element.classList.toggle("below", !!anchor && top === under);
}

/** A piece that is walked by hand, if one is on show. */
function draggedPiece() {
  return document.querySelector("[data-dragged]");
}

/** Whether a bubble there would hide that piece, or take its drags. @param {DOMRect} box */
function coversDragged({ left, right, top, bottom }) {
  const piece = draggedPiece()?.getBoundingClientRect();
  if (!piece) return false;
  const across = left < piece.right + MARGIN && right > piece.left - MARGIN;
  return across && top < piece.bottom + MARGIN && bottom > piece.top - MARGIN;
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
 * @param {() => string | false} explain
 */
export function learnable(element, explain) {
  element.classList.add("learnable");
  element.addEventListener("click", (event) => {
    if (event.defaultPrevented || element.closest(".target")) return;
    event.preventDefault();
    const words = explain();
    if (words) bubble(element, words);
  });
  return element;
}
