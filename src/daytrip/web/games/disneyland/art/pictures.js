// The pictures in art/, and how they are put together.

import { art, picture, s, set } from "../../../shell/ui/dom.js";
import { furOf, head, looksOf } from "../../../shell/ui/faces.js";
import { arms, body, features } from "../../../shell/ui/moods.js";
import { SEATS } from "../../../shell/ui/seats.js";
import { t } from "../../../text/index.js";

/** @import { Piece, Point } from "../../../shell/game.js" */
/** @import { Mood } from "../../../shell/ui/expressions.js" */
/** @import { Land, Souvenir } from "../types.js" */

export const INK = "#3b2145";

const SKINS = ["#fbd9b8", "#c98d5e", "#dca673", "#fde0c6"];
/** How far each age's body is stretched. */
const STATURES = { little: 0.8, child: 1, grown: 1.4 };
/** Those who stand on the spaces that call a child over, with the colours of their coats and hands. */
const GREETERS = {
  tinker_bell: ["#9a72f0", "#fff0a0"],
  mickey: ["#d9405f", "#46589e"],
  minnie: ["#2fb8b0", "#f6cdb4"],
};

/** The souvenir pictured on each land's corner. @type {Record<Land, Souvenir>} */
export const PRIZES = {
  frontierland: "bag",
  adventureland: "ears",
  fantasyland: "balloons",
  discoveryland: "teddy",
};

/** @param {string} kind @returns {kind is Land} */
export function isLand(kind) {
  return kind in PRIZES;
}

/** @param {string} kind @returns {kind is keyof typeof GREETERS} */
export function isGreeter(kind) {
  return kind in GREETERS;
}

/**
 * One picture from a sheet.
 * @param {"lands" | "pieces" | "labyrinth" | "parade"} sheet
 * @param {string} name
 * @param {Point} [at]
 * @param {number} [scale]
 * @param {string} [color] for the parts drawn in currentColor
 */
export function sprite(sheet, name, [x, y] = [0, 0], scale = 1, color = undefined) {
  const href = new URL(`${sheet}.svg#${name}`, import.meta.url).href;
  return s("use", { href, color, transform: `translate(${x} ${y}) scale(${scale})` });
}

/** What stands for a souvenir or a kind of space, in a circle of radius 50. @param {string} name */
export function mark(name, scale = 1) {
  if (!isGreeter(name))
    return sprite("pieces", isLand(name) ? PRIZES[name] : name, [0, 0], scale, INK);
  const transform = `scale(${scale * 1.42}) translate(0 3)`;
  return s("g", { transform }, sprite("pieces", name), features(name, "calm"));
}

/** An emblem or a souvenir, to put among HTML. @param {string} name */
export function emblem(name) {
  return picture("-50 -50 100 100", mark(name));
}

/** From the waist up, with the head on the origin. @param {keyof typeof GREETERS} name @param {Mood} mood */
export function greeter(name, mood) {
  const [coat, skin] = GREETERS[name];
  return s(
    "g",
    {},
    art`<path d="M-20 46q2-30 11-30H9q9 0 11 30z" fill="${coat}" stroke="${INK}" stroke-width="2.2"/>`,
    [sprite("pieces", name), features(name, mood), arms(name, mood, coat, skin)],
  );
}

/** @param {keyof typeof GREETERS} name @param {Mood} mood */
export function greeterPicture(name, mood) {
  return picture("-44 -42 88 86", greeter(name, mood));
}

export function childrenNames() {
  return SKINS.map((_, character) => t(`disneyland.child.${character}`));
}

/** A die in the air, on no face yet. */
export function diePicture() {
  return picture(
    "-30 -30 60 60",
    art`<g stroke="${INK}" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round" transform="rotate(24)">
      <path d="M0-24 21-12v24L0 24-21 12v-24zM-21-12 0 0l21-12M0 0v24" fill="#fff"/>
      <path d="M0-12h.1M-15-2h.1M-6 14h.1M6 14h.1M10.5 6h.1M15-2h.1" stroke-width="5"/></g>`,
  );
}

export function trainPicture() {
  return picture("-36 -84 212 114", sprite("pieces", "train"));
}

/** A pawn on the train's footplate. @param {Piece} piece */
export function riderPicture(piece) {
  return picture("-46 -118 222 148", sprite("pieces", "train"), child(piece));
}

/**
 * A pawn, standing on the origin and 100 tall, with the souvenirs it has won.
 * @param {Piece} piece
 * @param {readonly Souvenir[]} [souvenirs]
 * @param {Mood} [mood] without one, it is the child's own of the moment
 */
export function child(piece, souvenirs = [], mood = undefined) {
  const { character, seat, age } = piece;
  const [who, { colour, shape }] = [`child-${character}`, SEATS[seat]];
  const own = looksOf(piece);
  const skin = own ? furOf(own) : SKINS[character];
  const tall = STATURES[age ?? "child"];
  /** @param {Souvenir} name @param {Point} at @param {number} scale */
  const won = (name, at, scale) => souvenirs.includes(name) && sprite("pieces", name, at, scale);
  const upper = body(
    who,
    own ? head(own, who, mood) : set(sprite("pieces", who, [0, 0], 1, colour), { fill: skin }),
    won("ears", [0, -32], 0.5),
    !own && features(who, mood),
    arms(who, mood, colour, skin),
  );
  return s(
    "g",
    {},
    souvenirs.includes("balloons") && s("path", { d: "M18-24 42-80", stroke: INK }),
    won("balloons", [40, -102], 0.52),
    set(sprite("pieces", "body", [0, 0], 1, colour), { transform: `scale(1 ${tall})` }),
    age === "grown" &&
      art`<path d="M-19-35h38l-2 27H2v-19h-4v19h-15z" fill="#4a4388" stroke="${INK}" stroke-width="2.6" stroke-linejoin="round"/>`,
    art`<path d="${shape}" transform="translate(0 ${age === "grown" ? -47 : -28 * tall}) scale(.9)" fill="#fff" stroke="${INK}" stroke-width="1.5"/>`,
    s(
      "g",
      { transform: `translate(0 ${-21 - 52 * tall}) scale(${age === "grown" ? 1.06 : 1.14})` },
      upper,
    ),
    won("bag", [-30, -11], 0.42),
    won("teddy", [31, -14], 0.44),
  );
}

/** @param {Piece} piece @param {readonly Souvenir[]} [souvenirs] @param {Mood} [mood] */
export function portrait(piece, souvenirs = [], mood = undefined) {
  const tall = souvenirs.includes("ears") || souvenirs.includes("balloons");
  // People share one frame, so that a grown-up stands taller than a child beside them.
  const top = (tall ? 136 : 113) + (piece.age ? 16 : 0);
  return picture(`-50 ${-top} ${tall ? 112 : 100} ${top + 11}`, child(piece, souvenirs, mood));
}
