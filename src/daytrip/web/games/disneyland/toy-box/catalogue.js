// The five toys and their levels, in words and pictures.

import { s } from "../../../shell/ui/dom.js";
import { locale, t } from "../../../text/index.js";
import { alice, bottle } from "../art/alice.js";
import { sprite as mazeSprite } from "../art/pictures.js";
import { hedges } from "../board/hedges.js";
import { at, cover, inked, sprite } from "../toys/art.js";
import galleon from "../toys/galleon.js";
import orbitron from "../toys/orbitron.js";

/** @import { Point } from "../../../shell/game.js" */
/** @import { ToyName } from "./types.js" */

/** As they stand on the shelf. @type {ToyName[]} */
export const TOYS = ["castle", "galleon", "mountain", "orbitron", "labyrinth"];

/** The ladder from its foot, and last the toy as a game has it. */
const levels = (top = 0) => [...Array.from({ length: top }, (_, n) => n + 1), 0];

/** @type {Record<ToyName, number[]>} */
export const LEVELS = {
  castle: levels(),
  mountain: levels(),
  galleon: levels(galleon.levels),
  orbitron: levels(orbitron.levels),
  labyrinth: levels(6),
};

const SHIPS = ["dinghy", "sloop", "junk", "longship", "ghost", "flagship"];
const SPACEPATHS = [
  "M-50 50 50-50",
  "M-50 55V-5a50 50 0 0 1 100 0V55",
  "M-55 60 26-16A34 34 0 1 0-26-16L55 60",
  "M-62 55V-25a31 31 0 0 1 62 0V25a31 31 0 0 0 62 0V-55",
  "M-45 68H0A66 66 0 0 0 0-64 49 49 0 0 0 0 34 31 31 0 0 0 0-28",
  "M-45 63H38a21 21 0 0 0 0-42H-38a21 21 0 0 1 0-42H38a21 21 0 0 0 0-42H-45",
];

/** @param {string} name @returns {name is ToyName} */
export function isToy(name) {
  return Object.hasOwn(LEVELS, name);
}

/** @param {ToyName} toy */
export function isLuck(toy) {
  return LEVELS[toy].length === 1;
}

/** @param {ToyName} toy */
export function titleOf(toy) {
  return t(toy === "labyrinth" ? "toy-box.labyrinth.title" : `toys.${toy}.title`);
}

/** @param {ToyName} toy */
export function howToPlay(toy) {
  return t(toy === "labyrinth" ? "disneyland.tip.maze" : `toys.${toy}.how`);
}

/** @param {ToyName} toy @param {number} level */
export function levelName(toy, level) {
  if (!level) return t("toy-box.asInTheGame");
  return t(`${toy === "labyrinth" ? "toy-box" : "toys"}.${toy}.level.${level}`);
}

/** @param {ToyName} toy @param {number} count */
export function scoreInWords(toy, count) {
  const score = count.toLocaleString(locale());
  return t(`toy-box.score.${isLuck(toy) ? "luck" : toy}`, { count, score });
}

/** @param {ToyName} toy */
export function portrait(toy, level = 0) {
  if (toy !== "labyrinth" && !level) return cover(toy);
  const draw = toy === "galleon" ? ship : toy === "orbitron" ? spacepath : garden;
  const svg = inked("-100 -100 200 200", draw(level));
  svg.classList.add("toy-cover", `toy-${toy}`);
  return svg;
}

/** @param {number} level */
function ship(level) {
  const parts = ["sails", "hull"].map((part) => sprite("galleon", `${SHIPS[level - 1]}-${part}`));
  const sea = s("path", { d: "M-1500 40H1500V900H-1500z", fill: "#2bb3ad" });
  return s("g", { transform: at(0, 46, 0, 0.48) }, parts, sea);
}

/** @param {number} level */
function spacepath(level) {
  const band = (/** @type {string} */ stroke, /** @type {number} */ width) =>
    s("path", { d: SPACEPATHS[level - 1], fill: "none", stroke, "stroke-width": width });
  const width = 34 - 3 * level;
  const sky = sprite("orbitron", "stars", { transform: "scale(.5)" });
  return s("g", {}, sky, band("#6fe0d6", width + 6), band("#8874e0", width));
}

/** More rings of hedge at each level, or else Alice herself. @param {number} level */
function garden(level) {
  const rabbit = (/** @type {Point} */ where, scale = 1.2) =>
    mazeSprite("labyrinth", "rabbit", where, scale);
  if (!level) {
    /** @type {Point[]} */
    const row = Array.from({ length: 21 }, (_, n) => [n - 10, 0]);
    return s(
      "g",
      { stroke: "none" },
      s("g", { transform: at(0, -44, 0, 0.62) }, hedges(row)),
      mazeSprite("labyrinth", "door-normal", [20, -44], 0.8),
      s("g", { transform: at(-48, 84, 0, 1) }, alice("normal")),
      s("g", { transform: at(14, 62, 0, 0.5) }, bottle(null)),
      rabbit([62, 46], 0.8),
    );
  }
  const edge = level + 1;
  const span = Array.from({ length: 2 * edge + 1 }, (_, n) => n - edge);
  const squares = span.flatMap((x) => span.map((y) => /** @type {Point} */ ([x, y])));
  const planted = squares.filter(([x, y]) => {
    const ring = Math.max(Math.abs(x), Math.abs(y));
    const gateway = x === 0 && y === ring * ((edge - ring) % 4 ? -1 : 1);
    return ring > 1 && (edge - ring) % 2 === 0 && !gateway;
  });
  const transform = `scale(${0.88 / (edge + 0.5)})`;
  return s("g", { transform, stroke: "none" }, hedges(planted), rabbit([0, 0], 2.4));
}
