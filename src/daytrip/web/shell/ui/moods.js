// How each character feels now. All their pictures on the page follow, but those given a mood.

import { fill, s, set } from "./dom.js";
import { PARTS, PEN } from "./expressions.js";
import { animate } from "./motion.js";

/** @import { Mood } from "./expressions.js" */

/** A feeling holds nothing up, and lasts as long at every speed so that it can be seen. */
const FEELING_MS = 2600;

/** @type {Partial<Record<Mood, string[]>>} */
const GESTURES = {
  cheer: ["none", "translateY(-9px)", "none", "translateY(-6px)", "none"],
  sulk: ["none", "translateY(3px) rotate(-7deg)", "translateY(3px) rotate(5deg)", "none"],
  gasp: ["none", "translateY(-6px) scale(1.15)", "none"],
  wink: ["none", "rotate(9deg)", "none"],
};

/** @type {Map<string, {mood: Mood, timer: number}>} */
const feelings = new Map();
/** @type {Record<string, Mood>} */
let resting = {};

/** @param {string} who */
function moodOf(who) {
  return feelings.get(who)?.mood ?? resting[who] ?? "calm";
}

/** @param {keyof typeof PARTS} name @param {string} who @param {Mood} [mood] */
function part(name, who, mood) {
  const shown = mood ?? moodOf(who);
  const marks = { "data-part": name, "data-who": !mood && who, "data-mood": shown };
  return s("g", { ...PEN, ...marks }, PARTS[name](shown));
}

/** @param {string} who @param {Mood} [mood] @param {number} [snout] how far it lowers the mouth */
export function features(who, mood, snout = 0) {
  const mouth = set(part("mouth", who, mood), { transform: `translate(0 ${snout})` });
  return s("g", { fill: "none" }, part("eyes", who, mood), mouth);
}

/** @param {string} who @param {Mood | undefined} mood @param {string} sleeves @param {string} skin */
export function arms(who, mood, sleeves, skin) {
  return set(part("arms", who, mood), { color: sleeves, fill: skin });
}

/** What hops or droops with a feeling. @param {string} who @param {(SVGElement | false)[]} children */
export function body(who, ...children) {
  return s("g", { "data-body": who }, children);
}

/** React to something that has just happened. @param {string} who @param {Mood} mood */
export function feel(who, mood) {
  clearTimeout(feelings.get(who)?.timer);
  const timer = window.setTimeout(() => {
    feelings.delete(who);
    show();
  }, FEELING_MS);
  feelings.set(who, { mood, timer });
  show();
  const transform = GESTURES[mood];
  if (!transform) return;
  for (const figure of document.querySelectorAll(`[data-body="${who}"]`))
    animate(figure, { transform }, 700);
}

/** Say how characters look between feelings. Those left out are calm. @param {Record<string, Mood>} moods */
export function rest(moods) {
  resting = moods;
  show();
}

function show() {
  for (const element of document.querySelectorAll("[data-who]")) {
    const { who = "", part: name, mood: shown } = /** @type {SVGElement} */ (element).dataset;
    const mood = moodOf(who);
    if (mood === shown) continue;
    fill(element, PARTS[/** @type {keyof typeof PARTS} */ (name)](mood));
    element.setAttribute("data-mood", mood);
  }
}
