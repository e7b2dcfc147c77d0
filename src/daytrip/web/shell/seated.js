// Who sits in each of this device's seats. A table knows only names.

import { recall, remember } from "./memory.js";
import { passportOf } from "./passports.js";
import { people, personOf, sameName } from "./people.js";
import { folded, originOf } from "./store/ids.js";

/** @import { Person } from "./people.js" */

/** @typedef {{id: string, seats: {name: string, mine: boolean}[]}} Seated as much of a table as says who is there */

/** @param {string} table @param {number} seat @param {string} person */
export function seatPerson(table, seat, person) {
  remember(table, { people: { ...recall(table).people, [seat]: person } });
}

/** Those whose passports have this game, with their seats. @param {string} table */
export function travellers(table) {
  return people().flatMap((person) => {
    const trip = passportOf(person.id).trips[originOf(table)];
    return trip ? { person, seat: trip.seat } : [];
  });
}

/** The same people play the game that follows. @param {string} table @param {string} rematch */
export function keepSeats(table, rematch) {
  const seated = travellers(table).map(({ person, seat }) => [seat, person.id]);
  remember(rematch, { people: { ...Object.fromEntries(seated), ...recall(rematch).people } });
}

/** Whether it is their name now, or once was. @param {Person} person @param {string} name */
export function answersTo(person, name) {
  return sameName(person.name, name) || person.formerly.includes(folded(name));
}

/**
 * Whoever began the game in a seat, or was put there. A lobby may renumber or rename its seats,
 * and a link may bring one from another device, so failing that it is whoever has the seat's name.
 * @param {Seated} table
 * @param {number} seat
 */
export function personAt({ id, seats }, seat) {
  const { name, mine } = seats[seat];
  if (!mine) return undefined;
  const began = travellers(id).find((each) => each.seat === seat);
  if (began) return began.person;
  const put = personOf(recall(id).people?.[seat]);
  if (put && answersTo(put, name)) return put;
  const all = people();
  const named = all.find((person) => sameName(person.name, name));
  return named ?? (name ? all.find((person) => answersTo(person, name)) : undefined);
}
