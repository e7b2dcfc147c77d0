// The box's four baseball hats. Each differs in shape as well as colour, and is drawn to sit on a
// head of radius 21 about the origin.

import { art, picture, s, set } from "./dom.js";
import { PEN } from "./expressions.js";

/** @typedef {import("../net/replies.gen.js").SeatChoice["hat"]} Hat */

/** @param {string} crown @param {string} peak */
function cap(crown, peak) {
  return art`<path d="M-15-10Q-16-24 0-24T15-10Z" fill="${crown}"/>
    <path d="M-15-10Q2-14 16-12q9 1 8.5 4.5Q14-6 6-9-4-10-15-8.5Z" fill="${peak}"/>`;
}

const DRAWINGS = {
  star: () => [
    cap("#e5484d", "#a61e28"),
    art`<path d="m0-22.5 1.5 3.2 3.5.4-2.6 2.4.7 3.4L0-14.8l-3.1 1.7.7-3.4L-5-18.9l3.5-.4z" fill="#fff" stroke="none"/>`,
  ],
  driver: () => [
    cap("#2f7fe0", "#27305c"),
    art`<path d="M-10-13q0-4 1.5-7M-4-14v-8M2-14.5V-22M9-14.5q0-3-1.5-6" fill="none" stroke="#fff" stroke-width="2.2"/>`,
  ],
  propeller: () => [
    cap("#35b65a", "#f7c325"),
    art`<path d="M-6-12Q-6-21 0-24 6-21 6-12.6Z" fill="#ff6fae" stroke-width="1.2"/><path d="M0-24v-3"/>
      <path d="M0-27q-12-4.5-12 0T0-27q12-4.5 12 0T0-27Z" fill="#7fe3dc" stroke-width="1.3"/>`,
  ],
  crown: () => [
    cap("#7a3fd0", "#ffcf3f"),
    art`<path d="m-10-15-2.5-11.5L-6-22l6-7 6 7 6.5-4.5L10-15.5Z" fill="#ffcf3f" stroke-width="1.4"/>
      <circle cy="-19.5" r="2" fill="#e5484d" stroke="none"/>`,
  ],
};

/** In the order in which they are earned. */
export const HATS = /** @type {(keyof typeof DRAWINGS)[]} */ (Object.keys(DRAWINGS));

/** Nothing for "none", or for a hat from a later release. @param {Hat | undefined} hat */
export function hatDrawing(hat) {
  const known = HATS.find((each) => each === hat);
  return known && s("g", { "data-hat": known }, DRAWINGS[known]());
}

/** By itself, to put among HTML. @param {Hat} hat */
export function hatPicture(hat) {
  const drawn = s("g", { ...PEN, "stroke-width": 1.4 }, hatDrawing(hat));
  return set(picture("-19 -32 46 29", drawn), { class: "picture hat" });
}
