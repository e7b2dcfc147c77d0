// How to play, in pictures.

import { arrow, at, diagram, figure, inset } from "../../../shell/ui/diagram.js";
import { s } from "../../../shell/ui/dom.js";
import { cardBack, cardFace, snapshot, snapshotBack, tokenCap } from "../art/cards.js";
import { pawn } from "../art/pawn.js";
import { spaceFace } from "../art/spaces.js";
import { INK, sticker } from "../art/sticker.js";

/** @import { Point, Rules } from "../../../shell/game.js" */
/** @import { Colour, Context, Kind, Space } from "../types.js" */

/** @param {Context} context @param {number} seat the reader's @returns {Rules} */
export function rules({ players, edition }, seat) {
  const [you, rival] = [players[seat], players[(seat + 1) % players.length]];
  /** @param {Point} point */
  const car = (point, who = you, scale = 1) => {
    // Pawns face west.
    const turned = s("g", { transform: "scale(-1 1)" }, pawn(who));
    return at(point, scale, turned);
  };
  /** @param {number} number @param {Colour} colour @param {Point} point */
  const card = (number, colour, point, who = you, width = 62) =>
    inset(cardFace({ number, colour, moves: [2] }, who), point, width);
  /** @param {Kind} kind @param {Point} point */
  const photo = (kind, point, width = 70) => inset(snapshot(kind), point, width);
  /** @param {Pick<Space, "kind" | "colour">} kind @param {Point} point */
  const space = (kind, point, scale = 1) =>
    at(point, scale, spaceFace(kind, kind.kind === "bonus" ? [null, null] : []));
  /** @param {string} name @param {Point} point @param {number} size */
  const thing = (name, point, size) => sticker(name, point, size, { border: true });

  return {
    cards: diagram(
      [you, rival].map((who, n) => inset(cardBack(who), [38 + 66 * n, 65], 62)),
      arrow([142, 65], [176, 65]),
      card(9, "blue", [216, 65]),
      card(4, "blue", [282, 65], rival),
    ),
    contest: diagram(
      s("g", { opacity: 0.5 }, card(4, "blue", [40, 78], rival, 52)),
      card(9, "blue", [112, 74], you, 70),
      thing("trophy", [140, 26], 44),
      arrow([164, 70], [204, 70]),
      photo("camera", [260, 68], 84),
      thing("blue", [222, 24], 34),
    ),
    drive: diagram(
      card(4, "blue", [34, 72], you, 54),
      s("path", { d: "M98 100H290", stroke: INK, "stroke-width": 9, opacity: 0.35 }),
      [98, 162, 226, 290].map((x) => space({ kind: "die" }, [x, 100], 0.75)),
      car([98, 88], you, 0.8),
      car([162, 88], rival, 0.8),
      arrow([108, 50], [220, 74], 38),
      figure(1, [168, 22]),
      arrow([234, 74], [286, 74], 16),
      figure(2, [260, 38]),
    ),
    pin: diagram(
      car([42, 78]),
      space({ kind: "pin", colour: "pink" }, [118, 70], 1.4),
      arrow([166, 70], [204, 70]),
      photo("cactus", [260, 68], 84),
      thing("pink", [222, 24], 34),
    ),
    die: diagram(
      space({ kind: "die" }, [48, 65], 1.6),
      arrow([92, 52], [122, 38]),
      thing("powerline", [156, 33], 50),
      arrow([190, 33], [224, 33]),
      thing("bus", [268, 32], 62),
      arrow([92, 80], [122, 94]),
      thing("goofy", [156, 96], 50),
      arrow([190, 96], [224, 96]),
      photo("car", [268, 96], 50),
    ),
    token: diagram(
      space({ kind: "bonus" }, [40, 65], 1.15),
      arrow([78, 65], [100, 65]),
      at([138, 65], 0.95, tokenCap("rod")),
      [212, 280].flatMap((x) => [photo("rod", [x, 74], 60), figure("+2", [x + 16, 34])]),
    ),
    concert: diagram(
      car([40, 84], rival, 0.9),
      car([112, 84]),
      edition.seats.slice(0, 2).map((points, n) => figure(points, [112 - 72 * n, 26])),
      arrow([154, 80], [192, 80]),
      thing("stage", [256, 64], 108),
    ),
    end: diagram(
      thing("bus", [46, 68], 76),
      arrow([90, 70], [114, 70]),
      thing("stage", [164, 64], 86),
      inset(cardBack(you), [268, 72], 58),
      figure("+1", [292, 32]),
    ),
    deck: diagram(
      s("g", { opacity: 0.3 }, inset(snapshotBack(), [80, 68], 80)),
      figure(0, [80, 68]),
      arrow([136, 68], [184, 68]),
      thing("trophy", [244, 66], 90),
    ),
    points: diagram(
      photo("microphone", [36, 66], 54),
      at([96, 66], 0.8, tokenCap(null)),
      thing("seat", [152, 66], 54),
      arrow([186, 66], [214, 66]),
      thing("trophy", [268, 64], 90),
    ),
  };
}
