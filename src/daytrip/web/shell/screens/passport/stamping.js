// Enters what happens at a table in the passports of those who play there from this device.

import { api } from "../../net/api.js";
import { loadGame } from "../../net/registry.js";
import { amend, passportOf } from "../../passports.js";
import { addPerson, sameName } from "../../people.js";
import { answersTo, personAt, travellers } from "../../seated.js";
import { originOf } from "../../store/ids.js";

/** @import { View } from "../../game.js" */
/** @import { Replay, TableState, Update, Welcome } from "../../net/protocol.js" */
/** @import { ListPage } from "../front/your-games.js" */
/** @import { Box } from "../../net/registry.js" */

/** Tie each of this device's seats to a passport, once. @param {TableState} table */
export function enrol(table) {
  const { id, game, edition, shipped, phase, practice, seats } = table;
  if (practice) return;
  const tied = travellers(id).map(({ seat }) => seat);
  const sitters = seats.map((_, seat) => personAt(table, seat));
  seats.forEach(({ name, mine, face, age }, seat) => {
    const known = sitters[seat];
    const alike = seats.filter((other, n) =>
      known ? sitters[n]?.id === known.id : other.mine && sameName(other.name, name),
    );
    // Looking at an old game brings back no passport that was thrown away.
    if (!mine || tied.includes(seat) || alike.length > 1 || (phase === "over" && !known)) return;
    const looks = { ...(face !== null && { face }), ...(age && { age }) };
    amend((known ?? addPerson({ name, ...looks })).id, ({ trips }) => {
      trips[originOf(id)] ??= { game, edition, shipped, seat, at: Date.now() };
    });
  });
  if (phase === "over" && !table.by_the_book) noteShortfalls(table);
}

/** For the next game's head starts. @param {TableState} table a finished one */
function noteShortfalls({ id, seats }) {
  for (const { person, seat } of travellers(id)) {
    const { mine, age, shortfall } = seats[seat];
    if (!mine || !age || age === "grown" || passportOf(person.id).trips[originOf(id)].fairPlay)
      continue;
    amend(person.id, ({ trips }) => {
      trips[originOf(id)].fairPlay = { age, shortfall };
    });
  }
}

/** The seats that still show an earlier name or face of their person, with the present ones. @param {TableState} table */
export function renamedSeats(table) {
  if (table.phase !== "playing") return [];
  return table.seats.flatMap(({ name, face }, seat) => {
    const person = personAt(table, seat);
    if (!name || !person || !answersTo(person, name)) return [];
    const stale = !sameName(person.name, name) || (face !== null && face !== person.face);
    return stale ? { seat, name: person.name, face: person.face } : [];
  });
}

/**
 * Give the stamps for these events and, if the view is the last, note the outcome.
 * @param {Pick<Box, "game" | "edition">} box
 * @param {string} id
 * @param {unknown[]} events
 * @param {View | null | undefined} view
 */
function stamp({ game: { stamps: rules }, edition }, id, events, view) {
  const known = Object.values(rules.pages).flat();
  const result = /** @type {{winners: number[]} | null | undefined} */ (view?.result);
  const trip = originOf(id);
  for (const { person } of travellers(id)) {
    const { trips, stamps } = passportOf(person.id);
    const { game, seat, outcome } = trips[trip];
    const won = !!result?.winners.includes(seat);
    const fresh = events
      .filter((event) => /** @type {{seat?: number}} */ (event).seat === seat)
      .flatMap((event) => rules.earned(event, edition))
      .concat(won && "won")
      .filter((each) => each && known.includes(each) && !stamps[`${game}.${each}`]);
    if (!fresh.length && (outcome || !result)) continue;
    amend(person.id, (passport) => {
      for (const each of fresh) passport.stamps[`${game}.${each}`] = trip;
      if (view && result) passport.trips[trip].outcome = { won, score: rules.score(view, seat) };
    });
  }
}

/** @param {Box} box @param {string} id @param {Welcome | Update} message */
export function stampFor(box, id, message) {
  const events =
    message.type === "update" ? message.events : message.log.flatMap((each) => each.events);
  stamp(box, id, events, message.seats[0]?.view ?? message.view);
}

/** Enter the games that ended while this device was away. @param {string} person */
export async function catchUp(person) {
  /** @type {ListPage} */
  const { tables } = await api("tables");
  const { trips } = passportOf(person);
  for (const { id, phase, damaged, seats } of tables.filter(({ away }) => !away)) {
    const trip = trips[originOf(id)];
    if (phase !== "over" || damaged || !trip || trip.outcome || !seats[trip.seat].mine) continue;
    /** @type {Replay} */
    const { game, edition, frames } = await api(`tables/${id}/replay`);
    const events = frames.flatMap((frame) => frame.events);
    stamp({ ...(await loadGame(game)), edition }, id, events, frames.at(-1)?.view);
  }
}
