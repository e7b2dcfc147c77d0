// How to play, in pictures.

import { arrow, at, diagram, figure, inset } from "../../../shell/ui/diagram.js";
import { pips } from "../../../shell/ui/die.js";
import { s } from "../../../shell/ui/dom.js";
import { child, emblem, INK, PRIZES, riderPicture, trainPicture } from "../art/pictures.js";

/** @import { Point, Rules } from "../../../shell/game.js" */
/** @import { Context, Souvenir } from "../types.js" */

const OUTLINE = { stroke: INK, "stroke-width": 2.5 };
const PATH_Y = 108;

/** @param {number} count @param {Point} point */
function die(count, point) {
  const face = s("rect", {
    x: -23,
    y: -23,
    width: 46,
    height: 46,
    rx: 9,
    fill: "#fff",
    ...OUTLINE,
  });
  return at(point, 1, face, inset(pips(count), [0, 0], 44));
}

/** @param {number[]} xs */
function footpath(xs, fill = "#fbe9bd") {
  return xs.map((cx) => s("ellipse", { cx, cy: PATH_Y, rx: 25, ry: 12, fill, ...OUTLINE }));
}

/** A space with its emblem. @param {string} kind @param {Point} point */
function space(kind, point, radius = 34) {
  const disc = s("circle", { r: radius, fill: "#fff", ...OUTLINE });
  return at(point, 1, disc, inset(emblem(kind), [0, 0], radius * 1.6));
}

/** @param {Context} context @param {number} seat the reader's @returns {Rules} */
export function rules({ players }, seat) {
  const [you, rival] = [players[seat], players[(seat + 1) % players.length]];
  const souvenirs = Object.values(PRIZES);
  /** @param {number} x @param {readonly Souvenir[]} [won] */
  const pawn = (x, who = you, won = [], y = PATH_Y) => at([x, y], 0.72, child(who, won));

  return {
    walk: diagram(
      die(3, [34, 62]),
      footpath([104, 164, 224, 284]),
      pawn(104),
      [1, 2, 3].flatMap((step) => [
        arrow([step === 1 ? 128 : 50 + 60 * step, 88], [100 + 60 * step, 88], 14),
        figure(step, [78 + 60 * step, 52]),
      ]),
    ),
    train: diagram(
      die(1, [34, 62]),
      footpath([104, 194, 284]),
      inset(riderPicture(you), [138, 64], 124),
      arrow([170, 34], [284, 88], 30),
      figure("×2", [262, 22]),
    ),
    board: diagram(
      footpath([92], "#c9b68b"),
      pawn(92),
      arrow([112, 40], [158, 62], 18),
      inset(trainPicture(), [226, 80], 164),
    ),
    souvenirs: diagram(
      pawn(34),
      space("bag", [104, 72]),
      figure(1, [104, 24]),
      arrow([144, 72], [168, 72]),
      souvenirs.slice(1).map((name, n) => space(name, [200 + 44 * n, n % 2 ? 42 : 88], 26)),
    ),
    castle: diagram(
      space("castle", [52, 82], 38),
      arrow([96, 70], [282, 88], 34),
      s("g", { transform: "rotate(24 186 60)" }, pawn(186, you, [], 92)),
      footpath([284]),
    ),
    summon: diagram(
      ["tinker_bell", "mickey", "minnie"].map((kind, n) => space(kind, [30, 24 + 41 * n], 19)),
      footpath([96, 284]),
      pawn(96),
      arrow([254, 56], [130, 70], 24),
      pawn(284, rival),
    ),
    win: diagram(
      pawn(42, you, souvenirs, 114),
      arrow([84, 72], [108, 72]),
      space("tinker_bell", [150, 72]),
      arrow([190, 72], [214, 72]),
      inset(emblem("castle"), [268, 66], 96),
    ),
  };
}
