// Choosing a drive: tap a ring, watch a ghost of the car go there, then confirm or tap it again.

import { button } from "../../../shell/ui/controls.js";
import { art, fill, h, s, set } from "../../../shell/ui/dom.js";
import { draw } from "../../../shell/ui/draw.js";
import { place } from "../../../shell/ui/motion.js";
import { ring } from "../../../shell/ui/target.js";
import { announce } from "../../../shell/ui/voice.js";
import { pawn } from "../art/pawn.js";
import { INK, sticker } from "../art/sticker.js";
import { distance, RADIUS } from "../board/layout.js";
import { bound } from "../events/driving.js";
import { aboutSpace, inSlot, say } from "../words.js";

/** @import { Point } from "../../../shell/game.js" */
/** @import { Board, Offer, Play } from "../board/board.js" */
/** @import { Asked, Kind, SpaceChoice } from "../types.js" */

/** With its outline, less than half the least distance between spaces: no two rings touch. */
const RING_RADIUS = 27;

/** @param {Board} board @param {Asked<"move">} view @param {number} seat @param {Play} play @returns {Offer} */
export function offerDrive(board, view, seat, play) {
  const { map, tray, context } = board;
  const { edition, players } = context;
  const { choices } = view;
  const ends = choices.map(({ space }) => map.points[space]);
  const reach = map.lookAt(
    seat,
    choices.map(({ space }) => space),
  );
  const about = (/** @type {SpaceChoice} */ { space }) => aboutSpace(space, view, edition);

  const go = (/** @type {SpaceChoice} */ choice) => {
    board.withdraw();
    map.framed = true;
    fill(map.trails, map.trail(choice, seat));
    play(choice.move);
  };
  const select = async (/** @type {SpaceChoice} */ choice) => {
    board.selected = choice.move;
    rings.forEach((mark, i) => {
      set(mark, { "aria-pressed": choices[i] === choice });
    });
    const confirm = { look: "primary", icon: /** @type {const} */ ("check"), "data-confirm": true };
    draw(
      tray,
      h("p", {}, about(choice)),
      button(say("go"), () => go(choice), confirm),
    );
    context.instruct(say("prompt.confirm"));
    context.tip("confirm", say("tip.confirm"), tray.lastElementChild ?? undefined);
    const ghost = s("g", {}, pawn(players[seat].character, seat));
    fill(map.trails, map.trail(choice, seat));
    fill(map.ghost, ghost);
    for (const roads of map.steps(choice)) await bound(ghost, roads);
  };
  const tap = (/** @type {SpaceChoice} */ choice) => {
    if (board.selected === choice.move) return go(choice);
    select(choice);
    announce(about(choice), { interrupt: true });
  };

  const rings = choices.map((choice, i) => {
    const mark = ring(ends[i], RING_RADIUS, say("drive", { meaning: about(choice) }), () =>
      tap(choice),
    );
    mark.prepend(s("circle", { class: "g-reach", r: reach }));
    return set(mark, { "data-to": choice.space });
  });
  // A child who wants the photo taps the photo.
  const prizes = choices.map((choice, i) => {
    const { colour } = edition.map.spaces[choice.space];
    const kind = colour && inSlot(view, colour);
    return kind && set(photo(kind, ends[i]), { onclick: () => tap(choice) });
  });
  fill(
    map.trails,
    choices.map((choice) => map.trail(choice, seat)),
  );
  fill(map.rings, rings);
  fill(map.prizes, prizes);
  map.claimTap = (at) => {
    const distances = ends.map((end) => distance(end, at));
    const nearest = Math.min(...distances);
    if (nearest <= reach) tap(choices[distances.indexOf(nearest)]);
    return nearest <= reach;
  };

  const first = choices.find(({ move }) => move === board.selected || choices.length === 1);
  context.tip("move", say("tip.move"), board.panels[seat].spot);
  if (first) select(first);
  return {
    hint(move) {
      const index = choices.findIndex((choice) => choice.move === move);
      if (index >= 0) select(choices[index]);
      return rings[index];
    },
  };
}

/** The photo to be had on a pin. @param {Kind} kind @param {Point} pin */
function photo(kind, [x, y]) {
  const print = art`<path d="M-17-17h34v37h-34z" fill="#fff" stroke="${INK}" stroke-width="1.5" transform="rotate(6)"/>`;
  print.append(sticker(kind, [0, 0], 28));
  place(print, [x + RADIUS + 4, y - RADIUS - 6]);
  return print;
}
