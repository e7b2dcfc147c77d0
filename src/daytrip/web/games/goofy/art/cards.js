// The cards and tokens, as pictures to put among HTML.

import { art, picture, s } from "../../../shell/ui/dom.js";
import { head } from "../../../shell/ui/faces.js";
import { SEATS } from "../../../shell/ui/seats.js";
import { t } from "../../../text/index.js";
import { INK, sticker } from "./sticker.js";

/** @import { Piece, Point } from "../../../shell/game.js" */
/** @import { Child } from "../../../shell/ui/dom.js" */
/** @import { Mood } from "../../../shell/ui/expressions.js" */
/** @import { Card, Colour, Kind, Token } from "../types.js" */

/** @type {Record<Colour, {strong: string, tint: string}>} */
export const PAINT = {
  blue: { strong: "#2f8fe8", tint: "#bfe0ff" },
  pink: { strong: "#ff62ab", tint: "#ffcfe5" },
  orange: { strong: "#ff9420", tint: "#ffdfae" },
  green: { strong: "#35b553", tint: "#c4efc4" },
};

/** What lies behind each kind in its snapshot. No sky is one of the four colours.
 * @type {Record<Kind, () => SVGGElement>} */
const BACKDROPS = {
  cactus:
    () => art`<path d="M8 8h84v82H8z" fill="#fff1c4"/><circle cx="76" cy="25" r="10" fill="#ffd23f"/>
    <path d="M8 70V52h5l2-12h9l3 24h43l3-14h12l3 12h4v28H8z" fill="#e5b48c"/><path d="M8 72q42-8 84 2v16H8z" fill="#f3d9a0"/>`,
  camera: () => art`<path d="M8 8h84v82H8z" fill="#d5f3ee"/>
    <path d="M50 49 8 8h22zm0 0L62 8h24zm0 0 42-18v22zm0 0 42 41H70zm0 0L38 90H14zm0 0L8 67V45z" fill="#fff" opacity=".8"/>`,
  microphone: () => art`<path d="M8 8h84v82H8z" fill="#cdb9f5"/>
    <path d="M12 8h12l52 82H26zm76 0H76L24 90h50z" fill="#fff" opacity=".45"/>`,
  rod: () => art`<path d="M8 8h84v82H8z" fill="#eef8f4"/><path d="m8 58 16-22 14 16 12-10 20 16z" fill="#c3d8c6"/>
    <path d="M8 56h84v34H8z" fill="#b3e3e6"/><path d="M34 80h14m-6-12h12m20 16h12" stroke="#fff" stroke-width="2"/>`,
  car: () => art`<path d="M8 8h84v82H8z" fill="#fff8e3"/><path d="M8 58q20-22 42-6 22-16 42 0v24H8z" fill="#dde6bc"/>
    <path d="M8 68h84v22H8z" fill="#b9b5c6"/><path d="M12 85h76" stroke="#fff" stroke-width="2" stroke-dasharray="9 7"/>`,
};

/** @param {string} className @param {number} height @param {Child[]} children */
function card(className, height, ...children) {
  const svg = picture(`0 0 100 ${height}`, ...children);
  svg.classList.add(className);
  return svg;
}

/**
 * The face of whoever plays a deck: the person's, or else its character's.
 * @param {Omit<Piece, "seat">} player
 * @param {Point} at
 * @param {number} size
 * @param {{border?: boolean, mood?: Mood}} [options]
 */
function likeness({ character, face, ...looks }, at, size, options = {}) {
  const who = `character-${character}`;
  if (typeof face !== "number") return sticker(who, at, size, options);
  const transform = `translate(${at}) scale(${size / 64})`;
  return s("g", { transform }, head({ ...looks, face }, who, options.mood));
}

/** A character card: its number, its colour's shape, and how far it drives.
 * @param {Card} face @param {Omit<Piece, "seat">} player */
export function cardFace({ number, colour, moves }, player) {
  const { strong, tint } = PAINT[colour];
  const distances = moves.map((steps, i) => {
    const x = 62 + (i - (moves.length - 1) / 2) * 30;
    return art`<circle cx="${x}" cy="119" r="12" fill="#fff"/>
      <text x="${x}" y="126" font-size="20">${steps}</text>`;
  });
  const svg = card(
    "g-card",
    140,
    art`<rect x="1.5" y="1.5" width="97" height="137" rx="10" fill="${strong}" stroke="${INK}" stroke-width="3"/>
      <rect x="8" y="8" width="84" height="90" rx="6" fill="${tint}"/>
      <path d="m8 78 14-6 14 6 14-6 14 6 14-6 14 6v14q0 6-6 6H14q-6 0-6-6z" fill="#fff" opacity=".5"/>
      <text x="50" y="56" font-size="${number > 99 ? 40 : 54}" stroke="#fff" stroke-width="8" stroke-linejoin="round" paint-order="stroke">${number}</text>
      <path d="M2 103h96v25q0 10-10 10H12q-10 0-10-10z" fill="${INK}"/>`,
    sticker(colour, [25, 81], 30, { border: true }),
    likeness(player, [68, 81], 42),
    sticker("step", [19, 119], 24),
    distances,
  );
  svg.dataset.card = `${number} ${colour}`;
  return svg;
}

/** @param {Piece} player */
export function cardBack(player) {
  const { colour, light } = SEATS[player.seat];
  return card(
    "g-card",
    140,
    art`<rect x="1.5" y="1.5" width="97" height="137" rx="10" fill="#fffaf0" stroke="${INK}" stroke-width="3"/>
      <rect x="8" y="8" width="84" height="124" rx="5" fill="${colour}"/>
      <path d="m14 24 8-8 8 8 8-8 8 8m8 100 8-8 8 8 8-8 8 8M70 16l12 4-8 10zM18 112l12 2-8 10z" fill="none" stroke="${light}" stroke-width="3" stroke-linejoin="round"/>`,
    likeness(player, [50, 70], 72, { border: true }),
  );
}

/** A Scrapbook card is an instant photo, with what it scores written under it. @param {Kind} kind */
export function snapshot(kind) {
  return card(
    "g-photo",
    116,
    art`<rect x="1" y="1" width="98" height="114" rx="3" fill="#fff" stroke="${INK}" stroke-width="2"/>`,
    BACKDROPS[kind](),
    sticker(kind, [50, 49], 68, { border: true }),
    s("text", { x: 50, y: 108, "font-size": 14 }, t(`goofy.worth.${kind}`)),
  );
}

/** A photo in the album: who won what, in front of the place's landmark.
 * @param {Kind} kind @param {string | null | undefined} landmark @param {Piece} player @param {Mood} mood */
export function selfie(kind, landmark, player, mood) {
  return picture(
    "8 8 84 82",
    BACKDROPS[kind](),
    landmark && sticker(landmark, [34, 33], 48, { sheet: "landmarks" }),
    likeness(player, [28, 73], 42, { border: true, mood }),
    sticker(kind, [69, 62], 44, { border: true }),
  );
}

export function snapshotBack() {
  return card(
    "g-photo",
    116,
    art`<rect x="1" y="1" width="98" height="114" rx="3" fill="#fff" stroke="${INK}" stroke-width="2"/>
      <path d="M7 7h86v102H7z" fill="#3a2470"/>
      <path d="M78 14Q10 22 30 50t40 30-50 22" fill="none" stroke="#35b6d4" stroke-width="11"/>
      <path d="M78 14Q10 22 30 50t40 30-50 22" fill="none" stroke="#fff" stroke-width="2" stroke-dasharray="5 5"/>
      <path d="m14 16 10-2-4 10zm62 26 10 6-10 6zM16 72l9 2-6 8z" fill="#ffd23f"/>`,
  );
}

/** A Bonus token is a bottle cap; with no face it lies face down. @param {Token | null} face */
export function tokenCap(face) {
  return s(
    "g",
    { "data-token": face },
    sticker("token", [0, 0], 64),
    face && [
      s("circle", { r: 22, fill: "#fff", stroke: INK, "stroke-width": 1.4 }),
      sticker(face, [0, 0], 37),
    ],
  );
}

/** @param {Token | null} face */
export function tokenPicture(face) {
  const svg = picture("-33 -33 66 66", tokenCap(face));
  svg.classList.add("g-emblem");
  return svg;
}
