// The paper map, which never changes: sea, land, roads, landmarks and names.

import { art, s, set } from "../../../shell/ui/dom.js";
import { distance } from "../../../shell/ui/geometry.js";
import { INK, sticker } from "../art/sticker.js";
import { spaceName } from "../words.js";
import { along, LANDMARK, LETTER, RADIUS } from "./layout.js";

/** @import { Point } from "../../../shell/game.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Edition, Space } from "../types.js" */

const LAND = "#fbf0cf";
const PENCIL = "#7d6546";
const SHORE = 62;
const LONGEST_LINE = 14;
/** A colour wash and a doodle for the country round each kind of landmark. */
const COUNTRIES = [
  {
    wash: "#f5c48a",
    doodle: "grass",
    near: ["mesa", "canyon", "cactus", "cave", "neon", "mission", "saucer"],
  },
  { wash: "#d8c9ec", doodle: "hill", near: ["mountains", "geyser"] },
  {
    wash: "#bfe0a0",
    doodle: "tree",
    near: ["forest", "lake", "tent", "swamp", "waterfall", "house", "steamboat", "peach"],
  },
  { wash: "#f7e08a", doodle: "grass", near: ["barn", "diner", "palms", "beach"] },
];

/** @param {Layout} layout @param {Edition} edition @param {number} north in degrees */
export function scenery(layout, edition, north) {
  const { spaces } = edition.map;
  const names = spaces.map((_, i) => {
    const lines = wrapped(spaceName(i, edition));
    const [x, y] = layout.caption(i, lines);
    const top = y + LETTER * (0.85 - lines.length / 2);
    return s(
      "text",
      { "data-space": i },
      lines.map((line, row) => s("tspan", { x, y: top + row * LETTER }, line)),
    );
  });
  const landmarks = spaces.map(({ landmark }, i) => {
    if (!landmark) return null;
    const at = layout.beside(i);
    const picture = sticker(landmark, [0, 0], LANDMARK - 4, { sheet: "landmarks", ink: PENCIL });
    const transform = `translate(${at}) rotate(${((i * 5) % 13) - 6})`;
    // A pen drawing is mostly gaps, which a finger would fall through.
    const pad = s("circle", { r: LANDMARK / 2, fill: "transparent" });
    return s("g", { transform, "data-space": i, "data-landmark": landmark }, pad, picture);
  });

  const roads = [...layout.roads.values()].map(([a, bend, b]) => `M${a}Q${bend} ${b}`).join("");
  return s(
    "g",
    {
      class: "g-scenery",
      "aria-hidden": true,
      "stroke-linejoin": "round",
      "stroke-linecap": "round",
    },
    land(layout, roads, spaces),
    doodles(layout, spaces, north),
    folds(layout.box),
    art`<g fill="none"><path d="${roads}" stroke="#fffaf0" stroke-width="14"/>
      <path d="${roads}" stroke="${INK}" stroke-width="9"/>
      <path d="${roads}" stroke="#ffe9a3" stroke-width="1.5" stroke-dasharray="5 7"/></g>`,

    // No road shows through a faded space.
    layout.points.map(([cx, cy]) => s("circle", { cx, cy, r: RADIUS, fill: "#fff" })),
    s("g", { class: "g-landmarks" }, landmarks),
    s("g", { class: "g-names", "font-size": LETTER }, names),
  );
}

/** A name on one short line or two. @param {string} name */
function wrapped(name) {
  const gap = name.length > 9 ? name.slice(0, LONGEST_LINE + 1).search(/[ -][^ -]*$/) : -1;
  const lines = gap > 0 ? [name.slice(0, gap + 1).trim(), name.slice(gap + 1)] : [name];
  return lines.map((line) => {
    const letters = [...line];
    return letters.length > LONGEST_LINE ? `${letters.slice(0, LONGEST_LINE - 1).join("")}…` : line;
  });
}

/** @param {Space} space @param {number} index */
function countryOf({ landmark }, index) {
  return COUNTRIES.find(({ near }) => near.includes(landmark ?? "")) ?? COUNTRIES[2 + (index % 2)];
}

/** With no outline, the land is a wide verge along the roads.
 * @param {Layout} layout @param {string} roads @param {Space[]} spaces */
function land({ outline, points }, roads, spaces) {
  const [d, width] = outline.length ? [coast(outline), 0] : [roads, SHORE * 2];
  const ring = (/** @type {string} */ stroke, /** @type {number} */ extra) =>
    s("path", { d, stroke, "stroke-width": width + extra, fill: width ? "none" : stroke });
  const washes = spaces.map((space, i) => {
    const [cx, cy] = points[i];
    const fill = `url(#g-wash-${COUNTRIES.indexOf(countryOf(space, i))})`;
    return s("circle", { cx, cy, r: width ? SHORE : 125, fill });
  });
  const gradients = COUNTRIES.map(
    (
      { wash },
      i,
    ) => art`<radialGradient id="g-wash-${i}"><stop offset=".35" stop-color="${wash}" stop-opacity=".8"/>
      <stop offset="1" stop-color="${wash}" stop-opacity="0"/></radialGradient>`,
  );
  return s(
    "g",
    {},
    s("defs", {}, gradients, s("clipPath", { id: "g-land" }, s("path", { d }))),
    [ring("#aadfec", 46), ring("#c4ecf2", 22), ring(PENCIL, 5), ring(LAND, 0)],
    s("g", { "clip-path": !width && "url(#g-land)" }, washes),
  );
}

/** The outline with its corners a little rounded. @param {Point[]} outline */
function coast(outline) {
  const towards = (/** @type {Point} */ a, /** @type {Point} */ b) => {
    const part = Math.min(0.5, 16 / (distance(a, b) || 1));
    return [a[0] + (b[0] - a[0]) * part, a[1] + (b[1] - a[1]) * part];
  };
  const turns = outline.map((corner, i) => {
    const [before, after] = [-1, 1].map(
      (step) => outline[(i + step + outline.length) % outline.length],
    );
    return `${towards(corner, before)}Q${corner} ${towards(corner, after)}`;
  });
  return `M${turns.join("L")}Z`;
}

/** Measures how far a point is inland, which is negative at sea. @param {Layout} layout */
function surveyor({ outline, roads }) {
  const lines = outline.length
    ? outline.map((a, i) => [a, a, outline[(i + 1) % outline.length]])
    : [...roads.values()];
  const marks = lines.flatMap((line) => [0, 0.3, 0.5, 0.7, 0.85].map((p) => along(line, p)));
  return (/** @type {Point} */ at) => {
    const nearest = marks.reduce((least, mark) => Math.min(least, distance(mark, at)), Infinity);
    if (!outline.length) return SHORE - nearest;
    const crossings = lines.filter(
      ([[ax, ay], , [bx, by]]) =>
        ay > at[1] !== by > at[1] && at[0] < ax + ((at[1] - ay) / (by - ay)) * (bx - ax),
    );
    return crossings.length % 2 ? nearest : -nearest;
  };
}

/** Pen doodles wherever there is room. @param {Layout} layout @param {Space[]} spaces @param {number} north */
function doodles(layout, spaces, north) {
  const { x, y, width, height } = layout.box;
  const inland = surveyor(layout);
  const drawn = [];
  /** @type {Point[]} */
  const corners = [
    [x + width - 70, y + height - 130],
    [x + 70, y + height - 70],
    [x + 70, y + 70],
  ];
  const rose = corners.find((at) => inland(at) < -45 && layout.reserve(at, 55));
  if (rose)
    drawn.push(
      set(sticker("compass", rose, 92, { ink: "#3f7f99" }), {
        transform: `rotate(${north} ${rose})`,
      }),
    );
  for (let i = 1; i < 240; i++) {
    // Steps of these two ratios cover a box evenly without looking like a grid.
    /** @type {Point} */
    const at = [x + width * ((i * 0.754878) % 1), y + height * ((i * 0.56984) % 1)];
    const depth = inland(at);
    if (depth < -40 && layout.reserve(at, 44)) drawn.push(sticker("wave", at, 38, { ink: "#fff" }));
    if (depth < 20 || !layout.reserve(at, 17)) continue;
    const distances = layout.points.map((point) => distance(point, at));
    const nearest = distances.indexOf(Math.min(...distances));
    drawn.push(sticker(countryOf(spaces[nearest], nearest).doodle, at, 30, { ink: "#8f7d58" }));
  }
  return drawn;
}

/** The creases of a map kept in a glove box. @param {Layout["box"]} box */
function folds({ x, y, width, height }) {
  const far = 3 * (width + height);
  const down = [1, 2, 3].map((i) => `M${x + (width * i) / 4} ${y - far}v${3 * far}`);
  const d = `${down.join("")}M${x - far} ${y + height / 2}h${3 * far}`;
  return art`<path d="${d}" stroke="#fff" stroke-width="3" opacity=".35" transform="translate(2 2)"/>
    <path d="${d}" stroke="${INK}" opacity=".1"/>`;
}
