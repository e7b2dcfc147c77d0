// Choosing a drive: a ring on each place in reach, and a ghost of the car that goes to the one tapped.

import { art, fill, s, set } from "../../../shell/ui/dom.js";
import { distance } from "../../../shell/ui/geometry.js";
import { place } from "../../../shell/ui/motion.js";
import { ring } from "../../../shell/ui/target.js";
import { tokenPicture } from "../art/cards.js";
import { pawn } from "../art/pawn.js";
import { emblem, INK, sticker } from "../art/sticker.js";
import { RADIUS } from "../board/layout.js";
import { bound } from "../events/driving.js";
import { aboutSpace, inSlot, say, spaceName, tokensOn } from "../words.js";
import { line, pick } from "./picker.js";

/** @import { Point } from "../../../shell/game.js" */
/** @import { Board, Offer, Play } from "../board/board.js" */
/** @import { Asked, Edition, Kind, SpaceChoice, View } from "../types.js" */

/** With its outline, less than half the least distance between spaces: no two rings touch. */
const RING_RADIUS = 27;
/** A child is shown no more drives than this. The others can still be tapped. */
const MOST_FOR_A_CHILD = 4;

/** @param {Board} board @param {Asked<"move">} view @param {number} seat @param {Play} play @returns {Offer} */
export function offerDrive(board, view, seat, play) {
  const { map, context } = board;
  const { edition, players } = context;
  const { choices } = view;
  const ends = choices.map(({ space }) => map.points[space]);
  const hitRadius = map.lookAt(
    seat,
    choices.map(({ space }) => space),
  );
  const { outlook = "calm" } = view.players[seat].way ?? {};
  const about = (/** @type {SpaceChoice} */ { space, to_concert: count, misses_concert }) => {
    const meaning = aboutSpace(space, view, edition);
    if (!count || outlook === "too_late") return meaning;
    return `${meaning} ${misses_concert ? say("way.misses") : say("way.then", { count })}`;
  };

  const inBrief = (/** @type {SpaceChoice} */ { space, to_concert: count, misses_concert }) => [
    spaceInBrief(space, view, edition),
    !!count &&
      outlook !== "too_late" &&
      line(
        emblem("stage"),
        say(`brief.${misses_concert ? "misses" : "then"}`, { count }),
        misses_concert,
      ),
  ];

  const prizeOf = (/** @type {SpaceChoice} */ { space }) => {
    const { colour } = edition.map.spaces[space];
    return colour && inSlot(view, colour);
  };
  const gives = (/** @type {SpaceChoice} */ choice) =>
    !choice.to_concert || !!prizeOf(choice) || tokensOn(choice.space, view).length > 0;
  const appeal = (/** @type {SpaceChoice} */ choice) =>
    (choice.misses_concert ? -200 : 0) + (gives(choice) ? 100 : 0) - (choice.to_concert ?? 0);
  const young = players[seat].age === "child" || players[seat].age === "little";
  const shown = young
    ? [...choices].sort((a, b) => appeal(b) - appeal(a)).slice(0, MOST_FOR_A_CHILD)
    : choices;

  fill(
    map.trails,
    shown.map((choice) => map.trail(choice, seat)),
  );
  context.tip("move", say("tip.move"), board.panels[seat].spot);
  const { tap, hint } = pick(
    board,
    {
      choices,
      about,
      inBrief,
      confirm: say("go"),
      mark(choice, choose) {
        const label = say("drive", { meaning: about(choice) });
        const mark = ring(map.points[choice.space], RING_RADIUS, label, choose);
        mark.classList.toggle("g-spare", !shown.includes(choice));
        mark.prepend(s("circle", { class: "g-hit-area", r: hitRadius }));
        return map.rings.appendChild(set(mark, { "data-to": choice.space }));
      },
      async preview(choice) {
        const ghost = s("g", {}, pawn(players[seat]));
        fill(map.trails, map.trail(choice, seat));
        fill(map.ghost, ghost);
        for (const roads of map.steps(choice)) await bound(ghost, roads);
      },
    },
    (choice) => {
      map.framed = true;
      fill(map.trails, map.trail(choice, seat));
      play(choice.move);
    },
  );
  // A child who wants the photo taps the photo.
  const prizes = choices.map((choice, i) => {
    const kind = shown.includes(choice) && prizeOf(choice);
    return kind && set(photo(kind, ends[i]), { onclick: () => tap(choice) });
  });
  fill(map.prizes, prizes);
  map.claimTap = (at) => {
    const distances = ends.map((end) => distance(end, at));
    const nearest = Math.min(...distances);
    if (nearest <= hitRadius) tap(choices[distances.indexOf(nearest)]);
    return nearest <= hitRadius;
  };
  return { hint };
}

/** What stopping on a space gives. @param {number} space @param {View} view @param {Edition} edition */
function spaceInBrief(space, view, edition) {
  const { kind, colour } = edition.map.spaces[space];
  const prize = colour && inSlot(view, colour);
  if (colour) return line(emblem(prize ?? colour), say(prize ? "key.pin" : "brief.emptyPin"));
  if (kind === "start") return line(emblem("start"), spaceName(space, edition));
  if (kind === "concert") return line(emblem("stage"), say("brief.concert"));
  if (tokensOn(space, view).length) return line(tokenPicture(null), say("key.bonus"));
  return line(emblem("die"), say("key.die"));
}

/** The photo to be had on a pin. @param {Kind} kind @param {Point} pin */
function photo(kind, [x, y]) {
  const print = art`<path d="M-17-17h34v37h-34z" fill="#fff" stroke="${INK}" stroke-width="1.5" transform="rotate(6)"/>`;
  print.append(sticker(kind, [0, 0], 28));
  place(print, [x + RADIUS + 4, y - RADIUS - 6]);
  return print;
}
