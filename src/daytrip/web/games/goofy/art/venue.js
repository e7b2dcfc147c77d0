// The picture of the concert: a stage at night, Powerline as a bolt of lightning, and the crowd.

import { art, picture, s, set } from "../../../shell/ui/dom.js";
import { bust, pawn } from "./pawn.js";
import { INK, sticker } from "./sticker.js";

/** @import { Point } from "../../../shell/game.js" */

const WINGS = [288, 112, 356, 44];
const LIGHTS = ["#ff62ab", "#35d6f0", "#ffe45c", "#7dff9a"];

/** @param {number} count */
function upTo(count) {
  return [...Array(count).keys()];
}

/** @param {Point} at @param {number} scale */
function parked([x, y], scale) {
  return { transform: `translate(${x}px, ${y}px) scale(${scale})` };
}

/** Put a winner's car on the stage, beside Powerline. @param {SVGGElement} car @param {number} nth */
export function onStage(car, nth) {
  return set(car, { class: "g-winner", style: parked([WINGS[nth], 176], 1.3) });
}

function sky() {
  const stars = upTo(70).map((i) => {
    const [cx, cy] = [((i * 0.7549) % 1) * 900 - 250, ((i * 0.5698) % 1) * 420 - 260];
    return s("circle", { cx, cy, r: 0.8 + (i % 3) * 0.5, fill: "#fff6c9" });
  });
  const towers = upTo(42).map((i) => `M${i * 40 - 640} 230v${-50 - ((i * 37) % 60)}h34v200z`);
  const palm = (/** @type {Point} */ at) => sticker("palms", at, 84, { sheet: "landmarks" });
  return [
    ...stars,
    art`<path d="${towers.join("")}" fill="#3d2a7c"/><path d="M-600 215h1600v800H-600z" fill="#2f1c69"/>`,
    palm([6, 182]),
    palm([394, 182]),
  ];
}

function stage() {
  const bulbs = upTo(15).map((i) => {
    const turn = (Math.PI * (i + 0.5)) / 15;
    return s("circle", {
      cx: 200 - 139 * Math.cos(turn),
      cy: 190 - 164 * Math.sin(turn),
      r: 4.5,
      fill: "#fff6c9",
    });
  });
  const speaker = (/** @type {number} */ x) => art`<g stroke="${INK}" stroke-width="2.5">
    <rect x="${x}" y="118" width="42" height="74" rx="4" fill="#4a4560"/>
    <g fill="#cfd8e3"><circle cx="${x + 21}" cy="137" r="9"/><circle cx="${x + 21}" cy="169" r="15"/></g>
    <circle cx="${x + 21}" cy="169" r="6" fill="#ff62ab"/></g>`;
  return [
    art`<g stroke="${INK}" stroke-width="3"><path d="M50 190a150 175 0 0 1 300 0z" fill="#ff62ab"/>
      <path d="M72 190a128 153 0 0 1 256 0z" fill="#5530a8"/></g>
      <path d="M104 190a96 118 0 0 1 192 0z" fill="#7447d6"/><path d="M136 190a64 84 0 0 1 128 0z" fill="#9a72f0"/>`,
    ...bulbs,
    speaker(40),
    speaker(318),
    art`<path d="M26 190h348l8 26H18z" fill="#35b6d4" stroke="${INK}" stroke-width="3"/>
      <path d="m30 208 ${"12-10 12 10 ".repeat(14)}" fill="none" stroke="#ffe45c" stroke-width="3"/>`,
  ];
}

function star() {
  const limbs = art`<g stroke="${INK}" stroke-width="3" stroke-linecap="round" stroke-linejoin="round">
    <path d="M190 160l-14 26m36-44 12 44M172 124l-20-14-8-24M228 124l24 8 10-14" fill="none" stroke-width="6"/>
    <path d="M158 190q2-10 18-8l2 8zm82 0q-2-10-18-8l-2 8z" fill="#35d6f0"/>
    <path d="m262 116-2-14" stroke="#7b4fd0" stroke-width="6"/><circle cx="259" cy="98" r="7" fill="#dfe6f0"/>
    <g fill="#ffd91f"><circle cx="143" cy="82" r="7"/><circle cx="262" cy="116" r="6"/></g></g>`;
  const bolt = sticker("powerline", [200, 112], 108, { mood: "cheer" });
  return s("g", { class: "g-star" }, limbs, bolt);
}

/** @param {number} y @param {string} fill */
function crowd(y, fill) {
  const fans = upTo(56).map((i) => {
    const [x, top] = [i * 30 - 630 + (y % 17), y + ((i * 7) % 9)];
    const arm = i % 3 ? "" : `M${x + 10} ${top + 22}l6-32 5 1-4 34z`;
    return `M${x - 9} ${top}a9 10 0 1 1 18 0a9 10 0 1 1-18 0M${x - 16} ${top + 26}q0-18 16-18t16 18v400h-32z${arm}`;
  });
  return s("path", { d: fans.join(""), fill, class: "g-crowd" });
}

/**
 * @param {(import("../../../shell/game.js").Piece & {rank: number | null})[]} guests `rank` is their
 *   place at the concert, or null for those still on the road
 */
export function venue(guests) {
  const beams = LIGHTS.map((fill, i) =>
    s(
      "g",
      { transform: `translate(${50 + i * 100} 205)` },
      s("path", { d: "M0 0-46-420h92z", fill, "fill-opacity": 0.22, class: "g-beam" }),
    ),
  );
  const ranked = [...guests].sort((a, b) => (a.rank ?? Infinity) - (b.rank ?? Infinity) || 0);
  const cars = guests.map((guest) => {
    const x = 200 + (ranked.indexOf(guest) - (guests.length - 1) / 2) * 92;
    const y = guest.rank === null ? 296 : 266 + guest.rank * 5;
    return s("g", { style: parked([x, y], 1.15) }, s("g", {}, pawn(guest)));
  });
  const singer = star();
  const bus = s("g", { opacity: 0 }, sticker("bus", [200, 165], 150, { border: true }));
  const svg = picture(
    "0 0 400 320",
    sky(),
    stage(),
    beams,
    singer,
    bus,
    s("g", { transform: "translate(58 82) scale(.8)" }, bust("goofy", "cheer")),
    crowd(240, "#1b0f45"),
    crowd(290, "#0e0726"),
    cars,
  );
  return { svg, singer, bus, cars };
}
