// What a move would do, drawn over the park before it is made.

import { s, set } from "../../../shell/ui/dom.js";
import { distance } from "../../../shell/ui/geometry.js";
import { place, tween } from "../../../shell/ui/motion.js";
import { SEATS } from "../../../shell/ui/seats.js";
import { child, INK, sprite } from "../art/pictures.js";
import { between, line } from "../board/curve.js";
import { put } from "../board/pieces.js";
import { stroke } from "../board/scenery.js";

/** @import { Point } from "../../../shell/game.js" */
/** @import { Park } from "../board/park.js" */
/** @import { Pieces } from "../board/pieces.js" */
/** @import { Journey, Standing, Context } from "../types.js" */

const PIP_MS = 260;

/**
 * The route with a number for each pip spent, and ghosts of the pieces, which set off along it.
 * @param {Park} park
 * @param {Context} context
 * @param {number} seat
 * @param {Journey} journey
 */
export function previewJourney(park, context, seat, journey) {
  const { path, rail, unit } = park.scene;
  const { pieces } = park;
  /** @type {Point[]} */
  const pips = [];
  const trails = journey.legs.flatMap(({ leg, pawn, train }) => {
    if (leg === "board" || leg === "step_off") {
      return trail([path.at(pawn[0]), rail.at(pawn[0])], SEATS[seat].colour, unit);
    }
    const [loop, stops, stride] = leg === "walk" ? [path, pawn, 1] : [rail, train, 2];
    pips.push(...stops.slice(1).map((stop) => loop.at(stop - 0.5 * stride)));
    const points = loop.sample(stops[0], stops[0] + (stops.length - 1) * stride);
    return trail(points, leg === "shunt" ? "#fff" : SEATS[seat].colour, unit);
  });

  const steps = stepsOf(journey, seat, pieces);
  const movers = [journey.put_down?.seat ?? journey.carried, seat].filter(
    (mover) => mover !== null,
  );
  const ghosts = movers.map((mover) => ghost(park, context, mover, steps[0]));
  const train = s("g", { class: "park-ghost" }, sprite("pieces", "train"));
  const last = steps.length - 1;
  tween(PIP_MS * last, (progress) => {
    const n = Math.max(0, Math.min(Math.floor(progress * last), last - 1));
    const [from, to, share] = [steps[n], steps[n + 1] ?? steps[n], progress * last - n];
    const position = from.train + (to.train - from.train) * share;
    if (!train.matches(":active")) set(train, { transform: pieces.trainTransform(position) });
    movers.forEach((mover, i) => {
      const [a, b] = [from, to].map((step) => pieces.spot(mover, { ...step, train: position }));
      const [x, y] = between(a.at, b.at, share);
      const hop = Math.min(distance(a.at, b.at), unit) * share * (1 - share);
      put(ghosts[i], { at: [x, y - hop], scale: b.scale });
    });
  });
  return {
    train,
    drawing: [...trails, ...ghosts, ...pips.map((at, n) => pip(at, n + 1, unit))],
  };
}

/**
 * How things stand at first, and after each pip and each hop on or off. The train's position does
 * not wrap round, so that it can be shown between two of them.
 * @param {Journey} journey
 * @param {number} seat
 * @param {Pieces} pieces
 */
function stepsOf({ legs }, seat, pieces) {
  let now = pieces.standing;
  const steps = [now];
  for (const { leg, pawn, train, rider } of legs) {
    if (leg === "board" && rider !== null) now = pieces.moved(rider, "footpath", pawn[0], now);
    const hop = leg === "board" || leg === "step_off";
    for (const space of hop ? [pawn[0]] : (leg === "walk" ? pawn : train).slice(1)) {
      if (leg === "ride" || leg === "shunt") now = { ...now, train: now.train + 2 };
      else now = pieces.moved(seat, leg === "board" ? "train" : "footpath", space, now);
      steps.push(now);
    }
  }
  return steps;
}

/**
 * A pawn's flight through the air to a space.
 * @param {Park} park
 * @param {Context} context
 * @param {number} seat
 * @param {number} space
 */
export function previewFlight(park, context, seat, space) {
  const { path, unit } = park.scene;
  const [from, to] = [park.pieces.spot(seat).at, path.at(space)];
  const arc = Array.from({ length: 21 }, (_, n) => {
    const bend = ((n * (20 - n)) / 400) * 0.9;
    return between(between(from, to, n / 20), park.scene.castlePlot.at, bend);
  });
  const after = park.pieces.moved(seat, "footpath", space);
  return [...trail(arc, SEATS[seat].colour, unit), ghost(park, context, seat, after)];
}

/** @param {Point[]} points @param {string} colour @param {number} unit */
function trail(points, colour, unit) {
  return [stroke(line(points), INK, unit * 0.19), stroke(line(points), colour, unit * 0.12)];
}

/** @param {Park} park @param {Context} context @param {number} seat @param {Standing} after */
function ghost(park, context, seat, after) {
  const figure = child(context.players[seat], after.souvenirs[seat]);
  put(figure, park.pieces.spot(seat, after));
  figure.classList.add("park-ghost");
  return figure;
}

/** @param {Point} at @param {number} count @param {number} unit */
function pip(at, count, unit) {
  const r = unit * 0.21;
  const number = s("text", { "font-size": r * 1.5, y: r * 0.52 }, count);
  const group = s("g", { class: "park-pip" }, s("circle", { r }), number);
  place(group, at);
  return group;
}
