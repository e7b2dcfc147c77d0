// What a move would do, drawn over the park before it is made.

import { s } from "../../../shell/ui/dom.js";
import { place } from "../../../shell/ui/motion.js";
import { SEATS } from "../../../shell/ui/seats.js";
import { child, INK, sprite } from "../art/pictures.js";
import { between, line } from "../board/curve.js";
import { put } from "../board/pieces.js";
import { stroke } from "../board/scenery.js";

/** @import { Point } from "../../../shell/game.js" */
/** @import { Park } from "../board/park.js" */
/** @import { Journey, Standing, Context } from "../types.js" */

/**
 * The route with a number for each pip spent, and ghosts where the pieces would finish.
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

  const { put_down: down, carried } = journey;
  let after = pieces.moved(seat, journey.aboard ? "train" : "footpath", journey.space);
  if (down) after = pieces.moved(down.seat, "footpath", down.space, after);
  after.train = journey.train;
  const movers = [down?.seat ?? carried, seat].filter((mover) => mover !== null);
  const train = s("g", { class: "park-ghost", transform: pieces.trainTransform(journey.train) });
  train.append(sprite("pieces", "train"));
  return [
    ...trails,
    journey.train !== pieces.standing.train && train,
    ...movers.map((mover) => ghost(park, context, mover, after)),
    ...pips.map((at, n) => pip(at, n + 1, unit)),
  ];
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
  const figure = child(context.players[seat].character, seat, after.souvenirs[seat]);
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
