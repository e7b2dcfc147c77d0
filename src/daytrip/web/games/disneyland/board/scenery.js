// Everything in the park that stays where it is.

import { learnable } from "../../../shell/ui/bubble.js";
import { s } from "../../../shell/ui/dom.js";
import { place } from "../../../shell/ui/motion.js";
import { plaything, touch } from "../../../shell/ui/plaything.js";
import { t } from "../../../text/index.js";
import { actOf } from "../art/act-of.js";
import { INK, isLand, mark, sprite } from "../art/pictures.js";
import { Loop, line } from "./curve.js";
import { Grounds } from "./grounds.js";
import { elbowRoom } from "./layout.js";
import { hangSigns } from "./signs.js";

/** @import { Point } from "../../../shell/game.js" */
/** @import { Plot } from "./grounds.js" */
/** @import { Plan } from "./layout.js" */
/** @import { Edition, Kind } from "../types.js" */

/** @type {Record<Kind, string>} */
export const TILES = {
  path: "#fffaf0",
  main_street: "#ffe9a8",
  castle: "#b9a2e8",
  tinker_bell: "#7ed9a0",
  mickey: "#f0705f",
  minnie: "#ffd3e0",
  frontierland: "#e8874a",
  adventureland: "#6fd0d2",
  fantasyland: "#fbe0ec",
  discoveryland: "#6a62b8",
};
export const SHADED = "#dcb47e";
const LEAVES = ["#79bd6b", "#f7b5c4", "#5fae72", "#a5cf62"];
/** The landmarks that have a part which moves by itself, and the pictures of the two. @type {Record<string, string[] | undefined>} */
const PARTS = {
  frontierland: ["mountain", "mine-train"],
  adventureland: ["lagoon", "ship"],
  fantasyland: ["hedge-maze", "card-soldier"],
  discoveryland: ["orbitron", "rockets"],
};
const PETALS = ["#fffaf0", "#f0849f", "#b9a2e8"];

/** @param {Edition["park"]} park @param {Plan} plan */
export function drawScenery(park, plan) {
  const { path, unit } = plan;
  const grounds = new Grounds(plan);
  const sights = park.spaces.flatMap(({ kind }, space) =>
    isLand(kind) || kind === "main_street" ? [{ kind, near: path.at(space) }] : [],
  );
  const wishes = sights.map(({ kind, near }) => ({ near, size: isLand(kind) ? 1 : 0.55 }));
  wishes.splice(1, 0, { near: plan.castle, size: 1.15 });
  const plots = grounds.allot(wishes);
  const [castle] = plots.splice(1, 1);
  // Main Street is wide and low, so it can spill over the sides of a small plot.
  plots[0].radius *= 1.4;
  grounds.reserve([plots[0].at], plots[0].radius);
  const lanes = sights.flatMap(({ near }, n) => [
    [near, plots[n].at],
    [plots[n].at, /** @type {Point} */ ([castle.at[0], castle.at[1] + castle.radius * 0.75])],
  ]);
  for (const lane of lanes) grounds.reserve(new Loop(lane).sample(0, 1, 12), unit * 0.2);
  const lands = sights.map((land, n) => ({ ...land, ...plots[n] }));
  const signs = hangSigns(lands, castle, plan);
  for (const { at, wide, tall } of signs)
    grounds.reserve(
      [-0.8, -0.4, 0, 0.4, 0.8].map((along) => [at[0] + along * wide, at[1]]),
      tall,
    );

  const treeSize = Math.sqrt(plan.width * plan.height) / 27;
  const door = s("g", { class: "park-door" }, sprite("lands", "castle-door"));
  const keep = onPlot(castle, s("g", {}, sprite("lands", "keep"), door));
  const buildings = [
    ...lands.map((land) => ({ ...land, drawing: landmark(land.kind, land) })),
    {
      ...castle,
      drawing: s("g", {}, sight("ramp", keep), sight("dragon", plant("dragon", castle))),
    },
    ...grounds.scatter(treeSize, 44).map((plot, n) => ({
      ...plot,
      drawing: tree(plant(n % 3 ? "tree-0" : "tree-1", plot, LEAVES[n % 4])),
    })),
    ...grounds.scatter(treeSize * 0.4, 40).map((plot, n) => ({
      ...plot,
      drawing: plant("flowers", plot, PETALS[n % 3]),
    })),
  ].sort((a, b) => a.at[1] + a.radius - b.at[1] - b.radius);

  const tiles = park.spaces.map((space, n) => drawTile(space, n, plan));
  const footpath = `${line(path.sample())}Z`;
  const drawing = s(
    "g",
    { "aria-hidden": true },
    s("path", { d: footpath, fill: "#cbe6a3" }),
    stroke(lanes.map(line).join(""), "#b4d18c", unit * 0.44),
    stroke(lanes.map(line).join(""), "#f6e9c8", unit * 0.34),
    buildings.map((building) => building.drawing),
    drawRailway(park, plan),
    stroke(footpath, INK, unit * 1.04),
    stroke(footpath, "#f3dfb4", unit * 0.98),
    signs.map((sign) => sign.drawing),
    tiles,
  );
  return { drawing, tiles, castlePlot: castle, door };
}

/**
 * A photo of the real board shows all that stays still. Its spaces are only there to be tapped.
 * @param {Edition["park"]} park
 * @param {Plan & {origin: Point, scale: number}} plan
 * @param {string} href
 */
export function drawPhoto({ size }, { path, castle, unit, origin: [x, y], scale }, href) {
  const tiles = path.knots.map((at, n) => {
    const spot = s("circle", { r: unit / 2, fill: "transparent" });
    return s(
      "g",
      { class: "park-tile learnable", "data-space": n, transform: `translate(${at})` },
      spot,
    );
  });
  const [width, height] = size.map((side) => side * scale);
  const photo = s("image", { href, x, y, width, height, preserveAspectRatio: "none" });
  const drawing = s("g", { "aria-hidden": true }, photo, tiles);
  return { drawing, tiles, castlePlot: { at: castle, radius: unit }, door: s("g") };
}

/** @param {Plot} plot @param {(SVGElement | undefined)[]} parts drawn within 100 of the origin */
function onPlot({ at, radius }, ...parts) {
  return s("g", { transform: `translate(${at}) scale(${radius / 100})` }, parts);
}

/** @param {string} name @param {Plot} plot @param {string} [colour] */
function plant(name, plot, colour) {
  return onPlot(plot, sprite("lands", name, [0, 0], 1, colour));
}

/** @param {string} kind @param {Plot} plot */
function landmark(kind, plot) {
  const [ground, part] = (PARTS[kind] ?? [kind]).map((name) => sprite("lands", name));
  part?.classList.add("park-part");
  return sight(kind, onPlot(plot, ground, part));
}

/** @param {string} topic @param {SVGElement} drawing */
function sight(topic, drawing) {
  drawing.dataset.sight = topic;
  return plaything(drawing, actOf(topic), () => t(`disneyland.learn.${topic}`));
}

/** @param {SVGElement} drawing */
function tree(drawing) {
  drawing.addEventListener("click", () => touch(drawing, actOf("tree")));
  return drawing;
}

/** @param {string} d @param {string} colour @param {number} width @param {string} [dashes] */
export function stroke(d, colour, width, dashes) {
  return s("path", {
    d,
    fill: "none",
    stroke: colour,
    "stroke-width": width,
    "stroke-dasharray": dashes,
    "stroke-linejoin": "round",
  });
}

/** @param {Edition["park"]} park @param {Plan} plan */
export function drawRailway(park, { path, rail, unit }) {
  const track = `${line(rail.sample())}Z`;
  const halts = park.spaces.flatMap((space, n) => (space.rail ? [n] : []));
  const platforms = halts.map((n) => line([path.at(n), rail.at(n)])).join("");
  const side = (/** @type {number} */ offset) => {
    const knots = rail.knots.map(([x, y], n) => {
      const [dx, dy] = rail.heading(n);
      return /** @type {Point} */ ([x - dy * offset, y + dx * offset]);
    });
    return `${line(new Loop(knots).sample())}Z`;
  };
  const railway = s(
    "g",
    {},
    stroke(platforms, INK, unit * 0.42),
    stroke(platforms, SHADED, unit * 0.36),
    stroke(track, "#e6d8bd", unit * 0.44),
    stroke(track, "#a9714a", unit * 0.36, `${unit * 0.07} ${unit * 0.13}`),
    stroke(side(unit * 0.1) + side(unit * -0.1), "#5d4a6b", unit * 0.045),
  );
  return learnable(railway, () => t("disneyland.learn.train"));
}

/** @param {Edition["park"]["spaces"][number]} space @param {number} n @param {Pick<Plan, "path" | "unit">} plan */
export function drawTile({ kind, rail }, n, { path, unit }) {
  const at = path.at(n);
  const room = Math.min(unit, elbowRoom(path.knots, n));
  const radius = Math.max(room, unit / 2) * (kind === "path" ? 0.4 : isLand(kind) ? 0.58 : 0.5);
  const fill = kind === "path" && rail ? SHADED : TILES[kind];
  const [dx, dy] = path.heading(n);
  const tile = s(
    "g",
    { class: "park-tile learnable", "data-space": n },
    s("circle", { r: radius, fill, stroke: INK, "stroke-width": unit * 0.035 }),
    kind === "path"
      ? s("path", {
          class: "park-arrow",
          d: "M-.12-.26.14 0-.12.26",
          transform: `matrix(${[dx, dy, -dy, dx].map((part) => part * radius)} 0 0)`,
        })
      : s("g", {}, mark(kind, radius / 56)),
  );
  place(tile, at);
  return tile;
}
