// The map: tap to place a space, drag through spaces to lay a road, and hold one to move it.

import { split } from "../../../shell/screens/editor/fields.js";
import { nearest, offLine, usualGap } from "../../../shell/screens/editor/points.js";
import { mark, Surface } from "../../../shell/screens/editor/surface.js";
import { button } from "../../../shell/ui/controls.js";
import { art, h, s } from "../../../shell/ui/dom.js";
import { memo } from "../../../shell/ui/draw.js";
import { t } from "../../../text/index.js";
import { spaceFace } from "../art/spaces.js";
import { INK, sticker } from "../art/sticker.js";
import { RADIUS, SPACING } from "../board/layout.js";
import { cut, join, stretches } from "./draft.js";
import { kindName, spaceFields } from "./space.js";
import { Stroke } from "./stroke.js";

/** @import { Point } from "../../../shell/game.js" */
/** @import { Drag } from "../../../shell/screens/editor/surface.js" */
/** @import { Path } from "../../../shell/screens/editor/tools.js" */
/** @import { Child } from "../../../shell/ui/dom.js" */
/** @import { Space } from "../types.js" */
/** @import { Session } from "./draft.js" */

const SMALLEST_SCALE = 0.5;
const ROAD_RADIUS = 7;

export class MapPage {
  /** A space, or the two ends of a stretch of road. @type {number[]} */
  #selected = [];
  #session;
  surface = new Surface(t("goofy-editor.page.map"), {
    tap: (at) => this.#tap(at),
    grab: (at) => this.#grab(at, false),
    lift: (at) => this.#grab(at, true),
    stops: () => this.#points,
    name: (at) => {
      const space = this.#map.spaces[this.#spaceAt(at)];
      return space && `${space.name}, ${kindName(space)}`;
    },
  });

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  get #map() {
    return this.#session.draft.map;
  }

  get #points() {
    return this.#map.spaces.map(({ at }) => at);
  }

  /** The size of the art, which shrinks on a crowded map. */
  get #scale() {
    const { unit } = this.surface;
    return Math.max(unit * SMALLEST_SCALE, Math.min(unit, usualGap(this.#points) / SPACING.least));
  }

  isBlank() {
    return !this.#map.spaces.length;
  }

  /** @param {Path} path */
  reveal([, list, space]) {
    this.#selected = list === "spaces" && typeof space === "number" ? [space] : [];
  }

  /** @param {Child} problems */
  describe(problems) {
    const [session, map] = [this.#session, this.#map];
    const [one, other] = this.#selected;
    const paved = stretches(map).some((ends) => `${ends}` === `${this.#selected}`);
    if (other === undefined ? !map.spaces[one] : !paved) this.#selected = [];
    const step = !map.spaces.length ? "first" : map.roads.length ? "change" : "next";
    const dropCoast = () => session.change((draft) => delete draft.map.outline);
    return split(
      this.surface.show(map.size, session.photo, () => this.#layers()),
      h("p", { class: "ed-how" }, t(`goofy-editor.how.${step}`)),
      this.#selected.length === 1 && spaceFields(session, one, () => this.#select()),
      this.#selected.length === 2 && this.#roadFields(),
      !this.isBlank() && problems,
      map.outline && button(t("goofy-editor.dropCoast"), dropCoast, { "data-key": "coast" }),
    );
  }

  #roadFields() {
    const road = this.#selected;
    const [from, to] = road.map((space) => this.#map.spaces[space].name);
    const remove = () =>
      this.#session.change(({ map }) =>
        cut(map, (ends) => ends.every((end) => road.includes(end))),
      );
    return [
      h("h2", {}, t("goofy-editor.road", { from, to })),
      button(t("goofy-editor.road.remove"), remove, { icon: "bin" }),
    ];
  }

  /** @param {number[]} spaces */
  #select(...spaces) {
    this.#selected = spaces;
    this.#session.redraw();
  }

  /** @param {Point} at */
  #spaceAt(at) {
    return nearest(this.#points, at, this.surface.touchRadius(RADIUS * this.#scale));
  }

  /** @param {Point} at */
  #tap(at) {
    const [{ spaces }, points, space] = [this.#map, this.#points, this.#spaceAt(at)];
    if (space >= 0) return this.#select(space);
    const radius = this.surface.touchRadius(ROAD_RADIUS * this.#scale);
    const road = stretches(this.#map).find(([a, b]) => offLine(at, points[a], points[b]) < radius);
    if (road) return this.#select(...road);
    const numbered = (/** @type {number} */ number) => t("goofy-editor.space", { number });
    let number = spaces.length + 1;
    while (spaces.some(({ name }) => name === numbered(number))) number++;
    /** @type {Space} */
    const added = { name: numbered(number), kind: spaces.length ? "die" : "start", at };
    this.#session.change(({ map }) => map.spaces.push(added));
    this.#select(spaces.length);
  }

  /**
   * Only a lifted space moves, so a road that goes astray changes nothing.
   * @param {Point} from
   * @param {boolean} lifted
   * @returns {Drag | null}
   */
  #grab(from, lifted) {
    const [space, points, scale] = [this.#spaceAt(from), this.#points, this.#scale];
    if (space < 0) return null;
    const passing = RADIUS * scale * 1.2;
    const stroke = new Stroke(points, space, { passing, short: this.surface.finger });
    const ring = (/** @type {Point} */ at, wider = 1) =>
      mark("selected", at, (RADIUS + 9) * scale * wider);
    return {
      anchor: lifted ? points[space] : undefined,
      move: (at) => {
        const stops = stroke.extend(at).map((stop) => points[stop]);
        // Wide enough to show round a finger
        if (lifted && stops.length === 1)
          return s(
            "g",
            { class: "ed-lifted" },
            ring(at, 2.6),
            face({ ...this.#map.spaces[space], at }, scale),
          );
        const loose = paving(`M${stops.at(-1)}L${at}`, scale);
        return [
          s("g", { opacity: 0.45 }, loose),
          paving(`M${stops.join("L")}`, scale),
          stops.map((stop) => ring(stop)),
        ];
      },
      drop: (at) => {
        const stops = stroke.extend(at);
        this.#session.change(({ map }) => {
          if (stops.length > 1) join(map, stops);
          else if (lifted) map.spaces[space].at = at;
        });
        this.#select(stops[stops.length - 1]);
      },
    };
  }

  #layers() {
    const [{ spaces, outline, size }, points, scale] = [this.#map, this.#points, this.#scale];
    const [{ photo }, ring] = [this.#session, (RADIUS + 9) * scale];
    const through = (/** @type {number[]} */ stops) => `M${stops.map((n) => points[n]).join("L")}`;
    const roads = this.#map.roads.map(through).join("");
    const faulty = points.filter((_, n) => this.#session.problemsAt("map", "spaces", n).length);
    const land = { fill: "#fbf0cf", stroke: "#7d6546", "stroke-width": 2 * scale };
    const pictures = spaces.map(({ landmark, at: [x, y] }) =>
      landmark
        ? sticker(landmark, [x + 30 * scale, y - 30 * scale], 40 * scale, { sheet: "landmarks" })
        : null,
    );
    const names = spaces.map(({ name, at: [x, y] }) => s("text", { x, y: y + 39 * scale }, name));
    const layer = (/** @type {Child[]} */ ...children) => s("g", {}, ...children);
    return [
      layer(
        !photo &&
          s("rect", { width: size[0], height: size[1], fill: outline ? "#aadfec" : land.fill }),
        !photo && outline && s("path", { d: `M${outline.join("L")}Z`, ...land }),
      ),
      layer(pictures),
      layer(
        this.#selected.length === 2 &&
          s("path", { d: through(this.#selected), stroke: "#1552d6", "stroke-width": 24 * scale }),
      ),
      paving(roads, scale),
      layer(spaces.map((space) => face(space, scale))),
      layer(
        this.#selected.length === 1 &&
          mark("selected", points[this.#selected[0]], ring + 4 * scale),
      ),
      layer(faulty.map((at) => mark("faulty", at, ring))),
      s("g", { class: "ed-names", "font-size": 13 * scale, "stroke-width": 3.5 * scale }, names),
    ];
  }
}

/** @param {string} d @param {number} scale */
function paving(d, scale) {
  return art`<g fill="none" stroke-linejoin="round" stroke-linecap="round">
    <path d="${d}" stroke="#fffaf0" stroke-width="${13 * scale}"/><path d="${d}" stroke="${INK}" stroke-width="${8 * scale}"/></g>`;
}

/** @param {Space} space @param {number} scale */
function face({ kind, colour, at }, scale) {
  return s(
    "g",
    { transform: `translate(${at}) scale(${scale})` },
    memo(spaceFace, { kind, colour }, kind === "bonus" ? [null, null] : []),
  );
}
