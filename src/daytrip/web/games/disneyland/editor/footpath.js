// The park: tap the footpath's spaces in order, and drag a space, a stop or the castle into place.

import { option, options, split } from "../../../shell/screens/editor/fields.js";
import { nearest } from "../../../shell/screens/editor/points.js";
import { problemList } from "../../../shell/screens/editor/problems.js";
import { mark, Surface } from "../../../shell/screens/editor/surface.js";
import { button } from "../../../shell/ui/controls.js";
import { h, picture, s } from "../../../shell/ui/dom.js";
import { memo } from "../../../shell/ui/draw.js";
import { t } from "../../../text/index.js";
import { INK, sprite } from "../art/pictures.js";
import { Loop, line } from "../board/curve.js";
import { planAsDrawn } from "../board/layout.js";
import { drawRailway, drawTile, SHADED, stroke, TILES } from "../board/scenery.js";
import { inPark, isClosed, placeStop, removeSpace, stepOf, withRailway } from "./railway.js";

/** @import { Point } from "../../../shell/game.js" */
/** @import { Drag } from "../../../shell/screens/editor/surface.js" */
/** @import { Path, Session } from "../../../shell/screens/editor/tools.js" */
/** @import { Child } from "../../../shell/ui/dom.js" */
/** @import { Edition, Kind } from "../types.js" */
/** @import { Park } from "./railway.js" */

const KINDS = /** @type {Kind[]} */ (Object.keys(TILES));

/** @param {Kind} kind */
function kindPicture(kind) {
  const path = new Loop([[0, 0]]);
  return picture("-32 -32 64 64", drawTile({ kind, at: [0, 0] }, 0, { path, unit: 52 }));
}

export class FootpathPage {
  #selected = -1;
  #session;
  surface = new Surface(t("disneyland-editor.page.park"), {
    tap: (at) => this.#tap(at),
    grab: (at) => this.#grab(at),
    stops: () => [...this.#points, this.#park.castle],
    name: (at) => {
      const space = nearest(this.#points, at, this.#radius);
      if (space < 0)
        return nearest([this.#park.castle], at, this.#radius)
          ? undefined
          : t("disneyland-editor.castle");
      const kind = t(`disneyland-editor.kind.${this.#park.spaces[space].kind}`);
      return `${t("disneyland-editor.space", { number: space + 1 })}, ${kind}`;
    },
  });

  /** @param {Session<Edition>} session */
  constructor(session) {
    this.#session = session;
  }

  get #park() {
    return this.#session.draft.park;
  }

  get #points() {
    return this.#park.spaces.map(({ at }) => at);
  }

  /** Less than half a step, so that a tap on the next printed space always adds one. */
  get #radius() {
    return stepOf(this.#park) * 0.42;
  }

  isBlank() {
    return !this.#park.spaces.length;
  }

  /** @param {Path} path */
  reveal([, list, space]) {
    this.#selected = list === "spaces" && typeof space === "number" ? space : -1;
  }

  /** @param {Child} problems */
  describe(problems) {
    const park = this.#park;
    const count = park.spaces.length;
    if (this.#selected >= count) this.#selected = -1;
    const step = !count ? "first" : isClosed(park) ? "change" : "next";
    const reverse = () => this.#reorder(-1, (spaces) => spaces.push(...spaces.splice(1).reverse()));
    return split(
      this.surface.show(park.size, this.#session.photo, () => this.#layers()),
      h("p", { class: "ed-how" }, t(`disneyland-editor.how.${step}`)),
      this.#selected >= 0 && this.#fields(this.#selected),
      !this.isBlank() && problems,
      count > 2 && button(t("disneyland-editor.reverse"), reverse, { "data-key": "reverse" }),
    );
  }

  /** @param {number} space */
  #fields(space) {
    const kinds = KINDS.map((kind) =>
      option(
        t(`disneyland-editor.kind.${kind}`),
        memo(kindPicture, kind),
        kind === this.#park.spaces[space].kind,
        () => this.#give(space, kind),
      ),
    );
    const remove = () => this.#reorder(space - 1, (spaces) => removeSpace(spaces, space));
    return h(
      "div",
      { class: "ed-fields" },
      options(t("editor.kind"), kinds),
      problemList(this.#session.problemsAt("park", "spaces", space)),
      button(t("disneyland-editor.remove", { number: space + 1 }), remove, { icon: "bin" }),
    );
  }

  /** The footpath is counted from Main Street. @param {number} space @param {Kind} kind */
  #give(space, kind) {
    if (kind !== "main_street" || !space)
      return this.#session.change(({ park }) => Object.assign(park.spaces[space], { kind }));
    this.#reorder(0, (spaces) => {
      if (spaces[0].kind === kind) spaces[0].kind = "path";
      spaces[space].kind = kind;
      spaces.push(...spaces.splice(0, space));
    });
  }

  /** @param {number} selected afterwards @param {(spaces: Park["spaces"]) => unknown} change */
  #reorder(selected, change) {
    this.#selected = selected;
    this.#session.change(({ park }) => change(park.spaces));
  }

  /** A new space goes last, or between the two whose stretch of path was tapped. @param {Point} at */
  #tap(at) {
    const [points, radius] = [this.#points, this.#radius];
    const near = nearest(points, at, radius);
    if (near >= 0) {
      this.#selected = near;
      return this.#session.redraw();
    }
    const between = points.findIndex((to, n) => n > 0 && isBetween(at, points[n - 1], to));
    const place = between < 0 ? points.length : between;
    const kind = points.length ? "path" : "main_street";
    this.#reorder(place, (spaces) => spaces.splice(place, 0, { kind, at }));
  }

  /** @param {Point} from @returns {Drag | null} */
  #grab(from) {
    const [park, step] = [withRailway(this.#park), stepOf(this.#park)];
    const count = park.spaces.length;
    const stops = park.spaces.map(({ at, rail }) => rail ?? at);
    const held = nearest([...this.#points, ...stops], from, this.surface.touchRadius(step * 0.4));
    if (held < 0 && nearest([park.castle], from, step * 1.2) < 0) return null;
    /** @param {Park} changed @param {Point} at */
    const put = (changed, at) => {
      const space = changed.spaces[held % count];
      if (held < 0) changed.castle = at;
      else if (held >= count) placeStop(changed, held - count, at);
      else {
        const { rail, at: was } = space;
        // On a photo, a placed stop is where it is printed.
        if (rail && !this.#session.photo)
          space.rail = inPark(
            rail.map((value, axis) => value + at[axis] - was[axis]),
            park,
          );
        space.at = at;
      }
    };
    return {
      anchor: held < 0 ? park.castle : [...this.#points, ...stops][held],
      move: (at) => (held < 0 ? castle(at, step) : mark("selected", at, step * 0.5)),
      drop: (at) => {
        if (held >= 0) this.#selected = held % count;
        this.#session.change((draft) => put(draft.park, at));
      },
    };
  }

  #layers() {
    const [park, { photo }] = [withRailway(this.#park), this.#session];
    const { spaces, size } = park;
    const [unit, closed] = [stepOf(park), isClosed(park)];
    const layer = (/** @type {Child[]} */ ...children) => s("g", {}, ...children);
    const lawn = layer(!photo && s("rect", { width: size[0], height: size[1], fill: "#b5d98f" }));
    if (!spaces.length) return [lawn, castle(park.castle, unit)];
    const plan = { ...planAsDrawn(park, ...size), unit };
    const way = closed ? `${line(plan.path.sample())}Z` : line(this.#points);
    const stops = spaces.flatMap(({ rail }) => (rail ? [rail] : []));
    const stop = { r: unit * 0.2, fill: SHADED, stroke: INK, "stroke-width": unit * 0.04 };
    const faulty = this.#points.filter(
      (_, n) => this.#session.problemsAt("park", "spaces", n).length,
    );
    // Over a photo, only a thread joins the spaces, so that the next printed one stays in sight.
    const footpath = photo
      ? [stroke(way, "#fff", unit * 0.16), stroke(way, INK, unit * 0.08)]
      : [stroke(way, INK, unit * 1.04), stroke(way, "#f3dfb4", unit * 0.98)];
    return [
      lawn,
      castle(park.castle, unit),
      layer(closed ? drawRailway(park, plan) : stroke(line(stops), "#5d4a6b", unit * 0.1)),
      s(
        "g",
        { class: "ed-stops" },
        stops.map(([cx, cy]) => s("circle", { cx, cy, ...stop })),
      ),
      layer(footpath),
      layer(spaces.map((space, n) => drawTile(space, n, plan))),
      layer(this.#selected >= 0 && mark("selected", spaces[this.#selected].at, unit * 0.6)),
      layer(faulty.map((at) => mark("faulty", at, unit * 0.55))),
    ];
  }
}

/** Whether a point is in the circle that has a stretch for its diameter. @param {Point} at @param {Point} from @param {Point} to */
function isBetween(at, from, to) {
  return (at[0] - from[0]) * (at[0] - to[0]) + (at[1] - from[1]) * (at[1] - to[1]) < 0;
}

/** @param {Point} at @param {number} step */
function castle(at, step) {
  return s(
    "g",
    {},
    ["castle", "castle-door"].map((name) => sprite("lands", name, at, step / 75)),
  );
}
