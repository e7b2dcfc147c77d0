// What a plaything does: it moves, sounds, and throws out motes such as steam, sparks or notes.

import { art, picture } from "./dom.js";
import { feel } from "./moods.js";
import { prefersStill } from "./motion.js";
import { playNotes } from "./sound.js";

/** @import { Point } from "../game.js" */
/** @import { Mood } from "./expressions.js" */
/** @import { Note } from "./sound.js" */

/**
 * @typedef {object} Act
 * @property {PropertyIndexedKeyframes} moves
 * @property {string} [part] selects what moves, if not the whole thing
 * @property {readonly Note[]} notes
 * @property {OscillatorType} [voice]
 * @property {keyof typeof MOTES} motes
 * @property {Point} [from] where they start, as shares of the part's box
 * @property {number} [towards] in degrees clockwise from straight up
 * @property {[who: string, mood: Mood]} [feeling]
 */

const ACT_MS = 1100;
const MOTES_AT_ONCE = 5;
/** However fast a child drums, no more than these are in the air. */
const MOST_MOTES = 20;
const COLOURS = ["#e8607f", "#ffd23f", "#35b6d4", "#9a62dd", "#58b368"];

/** Each is about 20 across, and takes the next colour unless it has its own. */
const MOTES = {
  star: () => art`<path d="M0-10l3 6.5 7 .8-5.2 4.8 1.5 7L0 5.5-6.3 9l1.5-7L-10-2.7l7-.8z"/>`,
  gold: () => art`<path d="M-9 3-5-6 4-8l5 7-3 8-10 1z" fill="#ffd84d"/>`,
  heart: () => art`<path d="M0 9C-18-3-6-14 0-5 6-14 18-3 0 9z"/>`,
  note: () => art`<path d="M-1 4v-14l10 3v5L2-4V5c0 7-12 7-11 1 1-3 5-4 8-2z"/>`,
  balloon: () => art`<path d="M0 5q-3 5 1 9" fill="none"/><ellipse cy="-4" rx="7.5" ry="9"/>`,
  puff: () => art`<path d="M-6 7a5 5 0 0 1-1-10 7 7 0 0 1 14 0 5 5 0 0 1-1 10z" fill="#fff"/>`,
  drop: () => art`<path d="M0-10C12 4 5 9 0 9S-12 4 0-10z" fill="#8fdcf5"/>`,
  leaf: () => art`<path d="M-9 8Q-10-9 9-8 10 9-9 8L3-2" fill="#8fd06b"/>`,
  flame: () => art`<path d="M1-12C2-4 9-3 8 4S-9 11-8 2q0-4 3-7 1 3 2 3 0-6 4-10z" fill="#f2643b"/>
    <path d="M0 0q7 8 0 8t0-8z" fill="#ffd84d" stroke="none"/>`,
};

/** Ways to move, for a part that is drawn about its origin. @satisfies {Record<string, PropertyIndexedKeyframes>} */
export const MOVES = {
  hop: { transform: [0, -32, 0, -18, 0].map((up) => `translateY(${up}px)`) },
  rock: { transform: [0, -13, 11, -7, 4, 0].map((tilt) => `rotate(${tilt}deg)`) },
  squash: {
    transform: [1, 0.84, 1.16, 0.94, 1.05, 1].map((tall) => `scale(${2 - tall}, ${tall})`),
  },
  spin: { transform: ["rotate(0)", "rotate(360deg)"] },
};

/** @param {Element} thing @param {Act} act */
export function perform(thing, act) {
  const part = (act.part && thing.querySelector(act.part)) || thing;
  if (!part.isConnected) return;
  playNotes(act.notes, act.voice, act.voice === "sawtooth" ? 0.05 : 0.14);
  scatter(part.getBoundingClientRect(), act);
  if (act.feeling) feel(...act.feeling);
  // Not by `animate`, which Skip and the pace of other players' moves would cut short.
  if (!prefersStill()) part.animate(act.moves, { duration: ACT_MS, easing: "ease-in-out" });
}

/** With motion off they stand for a moment, so that the sound has its visible twin. @param {DOMRect} box @param {Act} act */
function scatter(box, { motes, from: [across, down] = [0.5, 0.4], towards }) {
  if (document.querySelectorAll(".mote").length >= MOST_MOTES) return;
  const size = Math.max(18, Math.min(box.width / 4, 34));
  const [x, y] = [box.x + box.width * across - size / 2, box.y + box.height * down - size / 2];
  for (let n = 0; n < MOTES_AT_ONCE; n++) {
    const fan = n / (MOTES_AT_ONCE - 1) - 0.5;
    const angle = (((towards ?? 0) + fan * (towards === undefined ? 200 : 50)) * Math.PI) / 180;
    const far = size * (2 + Math.random() * 1.4);
    const end = `${Math.sin(angle) * far}px ${-Math.cos(angle) * far}px`;
    const mote = picture("-11 -11 22 22", MOTES[motes]());
    mote.classList.add("mote");
    mote.style.cssText = `left: ${x}px; top: ${y}px; width: ${size}px; height: ${size}px; translate: ${end};
      fill: ${COLOURS[n]}; stroke: var(--ink); stroke-width: 1.3; stroke-linejoin: round`;
    document.body.append(mote);
    if (!prefersStill()) {
      const flight = { translate: ["0 0", end], scale: [0.3, 1.2, 1], opacity: [1, 1, 1, 0] };
      mote.animate(flight, { duration: ACT_MS, easing: "ease-out", fill: "forwards" });
    }
    setTimeout(() => mote.remove(), ACT_MS);
  }
}
