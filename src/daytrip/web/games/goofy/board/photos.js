// Which photos a player has won, and where: read from the events that the whole table saw.

import { KINDS } from "../words.js";

/** @import { Edition, Event, Kind, Player } from "../types.js" */
/** @typedef {{kind: Kind, space?: number, round?: number}} Photo `space` is where their car stood */

/**
 * In the order that they were won. The scrapbook has the last word on what there is: a photo
 * from before the events on record has no place, and one that is still on its way is left out.
 * @param {Iterable<Event>} events
 * @param {number} seat
 * @param {Player["scrapbook"]} scrapbook
 * @param {Edition} edition
 * @returns {Photo[]}
 */
export function photosOf(events, seat, scrapbook, { map }) {
  const [left, won] = [{ ...scrapbook }, /** @type {Photo[]} */ ([])];
  /** @type {Omit<Photo, "kind">} */
  const now = {};
  for (const event of events) {
    if (event.type === "round") now.round = event.round;
    if (event.type === "round" && event.round === 1)
      now.space = map.spaces.findIndex(({ kind }) => kind === "start");
    if (event.type === "move" && event.seat === seat) now.space = event.space;
    if (event.type === "take" && event.seat === seat && event.kind && left[event.kind]) {
      left[event.kind]--;
      won.push({ kind: event.kind, ...now });
    }
  }
  return [...KINDS.flatMap((kind) => Array(left[kind]).fill({ kind })), ...won];
}
