// The pictures in art/, and how they are put together.

import { picture, s } from "../../../shell/ui/dom.js";
import { SEATS } from "../../../shell/ui/seats.js";

/** @import { Point } from "../../../shell/game.js" */
/** @import { Land, Souvenir } from "../types.js" */

export const INK = "#3b2145";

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

/** An emblem or a souvenir, to put among HTML. @param {string} name */
export function emblem(name) {
  const drawing = sprite("pieces", PRIZES[/** @type {Land} */ (name)] ?? name, [0, 0], 1, INK);
  return picture("-50 -50 100 100", drawing);
}

export function trainPicture() {
  return picture("-36 -84 212 114", sprite("pieces", "train"));
}

/** A pawn on the train's footplate. @param {number} character @param {number} seat */
export function riderPicture(character, seat) {
  return picture("-46 -108 222 138", sprite("pieces", "train"), child(character, seat));
}

/**
 * A pawn, standing on the origin and 100 tall, with the souvenirs it has won.
 * @param {number} character
 * @param {number} seat
 * @param {readonly Souvenir[]} [souvenirs]
 */
export function child(character, seat, souvenirs = []) {
  /** @param {Souvenir} name @param {Point} at @param {number} scale */
  const won = (name, at, scale) => souvenirs.includes(name) && sprite("pieces", name, at, scale);
  return s(
    "g",
    {},
    souvenirs.includes("balloons") && s("path", { d: "M24-28 34-70", stroke: INK }),
    won("balloons", [34, -92], 0.56),
    sprite("pieces", `child-${character}`, [0, 0], 1, SEATS[seat].colour),
    s("path", {
      d: SEATS[seat].shape,
      transform: "translate(0 -33) scale(.95)",
      fill: "#fff",
      stroke: INK,
      "stroke-width": 1.5,
    }),
    won("ears", [0, -103], 0.68),
    won("bag", [-28, -13], 0.42),
    won("teddy", [28, -22], 0.44),
  );
}

/** @param {number} character @param {number} seat @param {readonly Souvenir[]} [souvenirs] */
export function portrait(character, seat, souvenirs = []) {
  const box = souvenirs.length ? "-50 -130 110 142" : "-46 -108 92 119";
  return picture(box, child(character, seat, souvenirs));
}
