// Animations to await. All honour the chosen speed, the skip button and reduced motion.

import { settings } from "../settings.js";

/** @import { Cue, Point } from "../game.js" */

const reduced = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {Set<() => void>} */
const running = new Set();
let skipping = false;
/** That of the event which is playing. @type {Cue["weight"]} */
let weight = "moment";

const GLANCE_SPEED = 1.5;
/** 120 words a minute. */
const MS_A_WORD = 500;

/** The clock that every wait here runs on. */
export function now() {
  return performance.now();
}

/** Once the next frame has been laid out and shown. @param {(value?: unknown) => unknown} then */
export function afterPaint(then) {
  requestAnimationFrame(() => setTimeout(then));
}

/** How long a young reader needs for a text. @param {string} text */
export function readingMs(text) {
  return MS_A_WORD * text.split(/\s/).filter((word) => /[\p{L}\p{N}]/u.test(word)).length;
}

/** Play something as bookkeeping, or as a glance. @param {Cue["weight"]} as @param {() => Promise<unknown>} play */
export async function paced(as, play) {
  weight = as;
  await play().finally(() => {
    weight = "moment";
  });
}

/** Whether the event that is playing gets its flourishes. */
export function inFull() {
  return weight === "moment";
}

function speed() {
  return settings.speed * (weight === "glance" ? GLANCE_SPEED : 1);
}

function unseen() {
  return skipping || settings.speed === 0 || document.hidden;
}

/** Whether events should take no time at all. */
export function instant() {
  return unseen() || weight === "bookkeeping";
}

/** Whether nothing should move. Pauses still last under reduced motion, so events can be read. */
export function still() {
  return instant() || reduced.matches;
}

/** Whether the player wants nothing to move, whatever is playing or being skipped. */
export function prefersStill() {
  return settings.speed === 0 || reduced.matches;
}

/** Finish what is playing, and play the rest instantly until `stopSkipping`. */
export function skip() {
  skipping = true;
  for (const finish of running) finish();
}

export function stopSkipping() {
  skipping = false;
}

/**
 * Wait. `until` ends the wait early.
 * @param {number} ms at normal speed
 * @param {Promise<unknown>} [until]
 * @returns {Promise<void>}
 */
export function pause(ms, until) {
  if (instant()) return Promise.resolve();
  return new Promise((resolve) => {
    const finish = () => {
      clearTimeout(timer);
      running.delete(finish);
      resolve();
    };
    const timer = setTimeout(finish, ms / speed());
    running.add(finish);
    until?.then(finish);
  });
}

/**
 * Play keyframes once. Nothing of them stays: set the final state first, then animate towards it.
 * In bookkeeping they play while the game goes on.
 * @param {Element} element
 * @param {Keyframe[] | PropertyIndexedKeyframes} keyframes
 * @param {number} ms at normal speed
 * @param {{easing?: string, delay?: number}} [options]
 */
export async function animate(element, keyframes, ms, { easing = "ease-in-out", delay = 0 } = {}) {
  if (unseen() || reduced.matches) return pause(ms + delay);
  const timing = { duration: ms / speed(), delay: delay / speed() };
  const animation = element.animate(keyframes, { ...timing, easing, fill: "backwards" });
  if (instant()) return;
  await pause(ms + delay);
  animation.cancel();
}

/**
 * Call `frame` with a progress from 0 to 1 on each frame. The last call is always 1.
 * @param {number} ms at normal speed
 * @param {(progress: number) => void} frame
 */
export async function tween(ms, frame) {
  const [start, rate] = [now(), speed()];
  let request = 0;
  const step = () => {
    frame(Math.min(1, ((now() - start) * rate) / ms));
    request = requestAnimationFrame(step);
  };
  if (still()) frame(1);
  else step();
  await pause(ms);
  cancelAnimationFrame(request);
  frame(1);
}

/** Put an SVG element at a point of its drawing. @param {Element} element @param {Point} at */
export function place(element, [x, y]) {
  element.setAttribute("transform", `translate(${x} ${y})`);
}

/**
 * Move an SVG element from the route's first point to its last, hopping `hop` high on each leg.
 * @param {Element} element
 * @param {readonly Point[]} route
 * @param {{msPerLeg?: number, hop?: number, onLeg?: (reached: number) => void}} [options]
 */
export async function travel(element, route, { msPerLeg = 280, hop = 0, onLeg } = {}) {
  for (let leg = 1; leg < route.length; leg++) {
    const [[x0, y0], [x1, y1]] = [route[leg - 1], route[leg]];
    await tween(msPerLeg, (p) =>
      place(element, [x0 + (x1 - x0) * p, y0 + (y1 - y0) * p - 4 * hop * p * (1 - p)]),
    );
    onLeg?.(leg);
  }
}

/**
 * Fly a loose element, such as a card, over the page from one element's box to another's.
 * @param {HTMLElement | SVGSVGElement} flier not in the page; it starts at the size of `from`
 * @param {Element} from
 * @param {Element} to
 */
export async function fly(flier, from, to, ms = 550) {
  if (still()) return pause(ms);
  const [a, b] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
  const box = { left: a.x, top: a.y, width: a.width, height: a.height };
  for (const [side, px] of Object.entries(box)) flier.style.setProperty(side, `${px}px`);
  flier.classList.add("flier");
  document.body.append(flier);
  const dx = b.x + b.width / 2 - a.x - a.width / 2;
  const dy = b.y + b.height / 2 - a.y - a.height / 2;
  const scale = Math.min(b.width / a.width, b.height / a.height);
  await animate(flier, { transform: ["none", `translate(${dx}px, ${dy}px) scale(${scale})`] }, ms);
  flier.remove();
}
