// The labyrinth: pick what to paint, then tap or stroke the squares.

import { option, options, piece, split, stepper } from "../../../shell/screens/editor/fields.js";
import { mark, Surface } from "../../../shell/screens/editor/surface.js";
import { button } from "../../../shell/ui/controls.js";
import { h, picture, s } from "../../../shell/ui/dom.js";
import { memo } from "../../../shell/ui/draw.js";
import { distance } from "../../../shell/ui/geometry.js";
import { t } from "../../../text/index.js";
import { alice, bottle } from "../art/alice.js";
import { sprite } from "../art/pictures.js";
import { between } from "../board/curve.js";
import { hedges, SQUARE } from "../board/hedges.js";

/** @import { Point } from "../../../shell/game.js" */
/** @import { Page, Session } from "../../../shell/screens/editor/tools.js" */
/** @import { Edition } from "../types.js" */

const [HEDGE, PATH] = "#.";
/** What each mark of the edition's drawing is called. @type {Record<string, string>} */
const MARKS = {
  "#": "hedge",
  ".": "path",
  o: "bottle",
  G: "gateway",
  R: "rabbit",
  s: "small",
  n: "normal",
  b: "big",
};
/** Painting one of these moves it. */
const UNIQUE = "GR";
/** The squares to ring for a problem that is about one kind. @type {Record<string, string>} */
const AT_FAULT = { circles: "o", gateways: "G", rabbits: "R", walled_in: "GR" };

/** A square's picture, about the origin. @param {string} mark */
function squareFace(mark) {
  if (mark === HEDGE) return hedges([[0, 0]]);
  if (mark === PATH)
    return s("rect", { x: -46, y: -46, width: 92, height: 92, rx: 14, fill: "#f6dfae" });
  if (mark === "o") return s("g", {}, s("circle", { r: 46, class: "maze-circle" }), bottle(null));
  if (mark === "R") return sprite("labyrinth", "rabbit");
  if (mark === "G") return s("g", { transform: "translate(0 46) scale(.8)" }, alice("normal"));
  return sprite("labyrinth", `door-${MARKS[mark]}`);
}

/** @param {Point} at @returns {Point} */
function squareAt([x, y]) {
  return [Math.floor(x / SQUARE), Math.floor(y / SQUARE)];
}

/** @param {Point} square @returns {Point} */
function middleOf([column, row]) {
  return [(column + 0.5) * SQUARE, (row + 0.5) * SQUARE];
}

/** @param {Session<Edition>} session @returns {Page} */
export function mazePage(session) {
  let brush = HEDGE;
  const grid = () => session.draft.labyrinth.maze.split("\n").map((row) => [...row]);
  const squares = () =>
    grid().flatMap((row, y) =>
      row.map((mark, x) => ({ mark, square: /** @type {Point} */ ([x, y]) })),
    );
  const isEdge = (/** @type {string[][]} */ rows, /** @type {Point} */ [x, y]) =>
    !x || !y || y === rows.length - 1 || x === rows[0].length - 1;

  /** @param {string[][]} rows */
  function replace(rows) {
    const maze = rows.map((row) => row.join("")).join("\n");
    session.change(({ labyrinth }) => Object.assign(labyrinth, { maze }));
  }

  /** @param {Point[]} painted */
  function paint(painted) {
    const [rows, unique] = [grid(), UNIQUE.includes(brush)];
    for (const { mark, square } of unique ? squares() : [])
      if (mark === brush) rows[square[1]][square[0]] = isEdge(rows, square) ? HEDGE : PATH;
    for (const [x, y] of unique ? painted.slice(-1) : painted) rows[y][x] = brush;
    replace(rows);
  }

  /** @param {number} width @param {number} height */
  function resize(width, height) {
    const rows = grid();
    const row = (/** @type {number} */ y) =>
      Array.from({ length: width }, (_, x) => rows[y]?.[x] ?? HEDGE);
    if (width && height) replace(Array.from({ length: height }, (_, y) => row(y)));
  }

  /** @param {string} mark @param {Point} square */
  function placed(mark, square) {
    const place = { transform: `translate(${middleOf(square)})` };
    return s("g", place, memo(squareFace, mark));
  }

  const surface = new Surface(t("disneyland-editor.page.labyrinth"), {
    stride: SQUARE,
    tap: (at) => paint([squareAt(at)]),
    grab(from) {
      const stroked = new Map([[`${squareAt(from)}`, squareAt(from)]]);
      let last = from;
      const strokeTo = (/** @type {Point} */ at) => {
        const steps = Math.ceil(distance(last, at) / (SQUARE / 4));
        for (let step = 1; step <= steps; step++) {
          const square = squareAt(between(last, at, step / steps));
          stroked.set(`${square}`, square);
        }
        last = at;
        return HEDGE === brush || PATH === brush ? [...stroked.values()] : [squareAt(at)];
      };
      return {
        move: (at) => strokeTo(at).map((square) => placed(brush, square)),
        drop: (at) => paint(strokeTo(at)),
      };
    },
    stops: () =>
      squares()
        .filter(({ mark }) => mark !== HEDGE && mark !== PATH)
        .map(({ square }) => middleOf(square)),
    name(at) {
      const [x, y] = squareAt(at);
      const what = t(`disneyland-editor.mark.${MARKS[grid()[y][x]]}`);
      return t("disneyland-editor.square", { what, column: x + 1, row: y + 1 });
    },
  });

  /** @param {Point} size */
  function layers([width, height]) {
    const all = squares();
    const planted = all.filter(({ mark }) => mark === HEDGE).map(({ square }) => square);
    const lines = all.map(
      ({ square: [x, y] }) => `M${x * SQUARE} ${y * SQUARE}h${SQUARE}v${SQUARE}`,
    );
    const faulty = session
      .problemsAt("labyrinth")
      .flatMap(({ code, params: { column, row } }) =>
        all.filter(
          ({ mark, square: [x, y] }) =>
            AT_FAULT[code]?.includes(mark) || (x + 1 === column && y + 1 === row),
        ),
      );
    const things = all.filter(({ mark }) => mark !== HEDGE && mark !== PATH);
    return [
      s("rect", { width, height, fill: "#fdf0d2" }),
      s("path", { d: lines.join(""), fill: "none", stroke: "#d9c39c", "stroke-width": 3 }),
      s("g", { transform: `translate(${middleOf([0, 0])})` }, memo(hedges, planted)),
      s(
        "g",
        {},
        things.map(({ mark, square }) => placed(mark, square)),
      ),
      s(
        "g",
        {},
        faulty.map(({ square }) => mark("faulty", middleOf(square), 50)),
      ),
    ];
  }

  return {
    surface,
    describe(problems) {
      const rows = grid();
      const [width, height] = [rows[0].length, rows.length];
      /** @type {Point} */
      const size = [width * SQUARE, height * SQUARE];
      const brushes = Object.entries(MARKS).map(([mark, name]) => {
        const face = picture("-56 -60 112 116", memo(squareFace, mark));
        return option(t(`disneyland-editor.mark.${name}`), face, mark === brush, () => {
          brush = mark;
          session.redraw();
        });
      });
      /** @param {string} label @param {number} value @param {(value: number) => void} change */
      const side = (label, value, change) =>
        piece(null, label, stepper(label, value, change, { typed: false }));
      const clear = () =>
        replace(rows.map((row, y) => row.map((_, x) => (isEdge(rows, [x, y]) ? HEDGE : PATH))));
      return split(
        surface.show(size, undefined, () => layers(size)),
        h("p", { class: "ed-how" }, t("disneyland-editor.how.maze")),
        options(t("disneyland-editor.brush"), brushes),
        problems,
        h(
          "div",
          { class: "ed-pieces", "data-key": "sides" },
          side(t("disneyland-editor.across"), width, (count) => resize(count, height)),
          side(t("disneyland-editor.down"), height, (count) => resize(width, count)),
        ),
        button(t("disneyland-editor.clear"), clear, { icon: "bin" }),
      );
    },
  };
}
