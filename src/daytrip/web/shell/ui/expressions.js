// The eyes, mouth and arms that every character shares, in each mood. They are drawn for a head
// of radius 21 about the origin, and differ in shape, so that no mood rests on colour or movement.

import { art, s } from "./dom.js";

/** @typedef {keyof typeof EYES} Mood */
/** @typedef {readonly [number, number, number, number]} Arm its elbow, then its hand */

const INK = "#2b2140";
const STAR = "l2 5 5 2-5 2-2 5-2-5-5-2 5-2z";
const DROP = "q5 7 0 8-5-1 0-8z";

/** @param {number} x @param {number} y */
function eye(x, y, size = 1) {
  return art`<g transform="translate(${x} ${y}) scale(${size})" stroke="none">
    <ellipse rx="3.5" ry="4.4" fill="${INK}"/><circle cx="1.1" cy="-1.6" r="1.4" fill="#fff"/></g>`;
}

/** @param {string} d */
function line(d, width = 2.2) {
  return s("path", { d, "stroke-width": width });
}

/** @param {string} d @param {string} fill */
function shape(d, fill, width = 1.6) {
  return s("path", { d, fill, "stroke-width": width });
}

const EYES = {
  calm: () => [eye(-9, -1), eye(9, -1)],
  keen: () => [eye(-9, -1, 1.15), eye(9, -1, 1.15), line("M-13-9q3-3 7-1M13-9q-3-3-7-1", 1.6)],
  cheer: () => [line("M-13 0q4-8 8 0M5 0q4-8 8 0", 2.8)],
  sulk: () => [
    eye(-9, 1, 0.9),
    eye(9, 1, 0.9),
    line("M-15-4q6-1 9-5M15-4q-6-1-9-5"),
    shape(`M13 5${DROP}`, "#7fd8ff", 1.1),
  ],
  gasp: () => [
    art`<g fill="#fff" stroke-width="1.5"><circle cx="-9" cy="-2" r="6"/><circle cx="9" cy="-2" r="6"/></g>`,
    line("M-8.5-2h.1M8.5-2h.1", 4.4),
  ],
  wink: () => [eye(-9, -1, 1.1), line("M13-4 6-1l7 2", 2.6), line("M-13-9q4-3 8 0", 1.6)],
  hope: () => [line("M-13-5l7 4-7 3M13-5 6-1l7 3", 2.6), shape(`M20-15${DROP}`, "#7fd8ff", 1.1)],
};

/** @type {Record<Mood, () => SVGElement[]>} */
const MOUTHS = {
  calm: () => [line("M-5.5 8.5q5.5 5.5 11 0")],
  keen: () => [shape("M-6.5 8h13q-1 7-6.5 7t-6.5-7z", "#fff")],
  cheer: () => [
    shape("M-8.5 6.5h17q0 11-8.5 11t-8.5-11z", "#8c1d40"),
    shape("M-4.5 15q4.5-5.5 9 0-4.5 3.5-9 0z", "#ff8fa3", 0),
  ],
  sulk: () => [line("M-5.5 14q5.5-7 11 0")],
  gasp: () => [shape("M0 7.5a4 5 0 1 0 .1 0z", "#8c1d40")],
  wink: () => [shape("M0 11.5q1 7 5 5t1-7z", "#ff8fa3"), line("M-6 9q7 6 14-2")],
  hope: () => [line("M-7 12q2-4 4.5 0t4.5 0 5 0")],
};

/** Each is given as a right arm. @type {Record<Mood, Arm[]>} */
const POSES = {
  calm: [[20, 27, 21, 37]],
  keen: [
    [20, 27, 21, 37],
    [29, 22, 31, 6],
  ],
  cheer: [[29, 18, 33, -2]],
  sulk: [[23, 35, -5, 30]],
  gasp: [[26, 32, 20, 14]],
  wink: [
    [31, 29, 17, 36],
    [26, 29, 32, 17],
  ],
  hope: [[19, 36, 5, 24]],
};

/** Sleeves take `color`, and hands `fill`. @param {Mood} mood */
function arms(mood) {
  const [left, right = left] = POSES[mood];
  const both = [left, right].map(([bendX, bendY, x, y], side) => {
    const d = `M12 23Q${bendX} ${bendY} ${x} ${y}`;
    return art`<g transform="scale(${side || -1} 1)"><path d="${d}" fill="none" stroke-width="10"/>
      <path d="${d}" fill="none" stroke="currentColor" stroke-width="5.8"/>
      <circle cx="${x}" cy="${y}" r="4.8" stroke-width="2"/></g>`;
  });
  return mood === "cheer" ? [...both, shape(`M-35-25${STAR}M35-25${STAR}`, "#ffe45c", 1.2)] : both;
}

export const PARTS = {
  eyes: (/** @type {Mood} */ mood) => EYES[mood](),
  mouth: (/** @type {Mood} */ mood) => MOUTHS[mood](),
  arms,
};

export const PEN = { stroke: INK, "stroke-linecap": "round", "stroke-linejoin": "round" };
