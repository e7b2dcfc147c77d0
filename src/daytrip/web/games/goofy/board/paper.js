// The bare map, which an upright phone turns a quarter so that it fills the screen.

import { s } from "../../../shell/ui/dom.js";
import { bounds, Layout } from "./layout.js";
import { scenery } from "./scenery.js";

/** @import { Point } from "../../../shell/game.js" */
/** @import { Context, Edition } from "../types.js" */

/** A screen on which the map's room is clearly taller than it is wide. */
export const TALL_PHONE = matchMedia("(max-width: 599px) and (max-aspect-ratio: 11/20)");

/** Each way up. @type {WeakMap<Context, {layout: Layout, paper: Element}[]>} */
const prints = new WeakMap();

/** It is slow to lay out and holds no secret, so it outlasts a hand-over. @param {Context} context */
export function printed(context) {
  const { width, height } = bounds(context.edition.map.spaces.map(({ at }) => at));
  // A photo's own print would lie on its side.
  const turned =
    TALL_PHONE.matches && width > height && !context.photo && context.mode !== "preview";
  const kept = prints.get(context) ?? [];
  prints.set(context, kept);
  kept[Number(turned)] ??= print(context, turned);
  return kept[Number(turned)];
}

/** @param {Context} context @param {boolean} turned */
function print({ edition, photo }, turned) {
  const layout = new Layout(turned ? westUp(edition.map) : edition.map, !!photo);
  const paper = photo
    ? s("image", { href: photo, ...layout.box, preserveAspectRatio: "none" })
    : scenery(layout, edition, turned ? 90 : 0);
  return { layout, paper };
}

/** @param {Edition["map"]} map @returns {Edition["map"]} */
function westUp({ spaces, outline = [], ...map }) {
  /** @param {Point} point @returns {[number, number]} */
  const turn = ([x, y]) => [map.size[1] - y, x];
  return {
    ...map,
    size: [map.size[1], map.size[0]],
    spaces: spaces.map((space) => ({ ...space, at: turn(space.at) })),
    outline: outline?.map(turn),
  };
}
