// Enters what happens at a table in the passports of those who play there from this device.

import { api } from "../../net/api.js";
import { loadGame } from "../../net/registry.js";
import { amend, passportOf } from "../../passports.js";
import { addPerson, sameName } from "../../people.js";
import { answersTo, personAt, travellers } from "../../seated.js";
import { originOf } from "../../store/ids.js";

/** @import { Keepsakes, TableState } from "../../net/protocol.js" */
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

/** The seats that still show an earlier name, face or hat of their person, with the present ones. @param {TableState} table */
export function staleSeats(table) {
  if (table.phase !== "playing") return [];
  return table.seats.flatMap((held, seat) => {
    const person = personAt(table, seat);
    if (!held.name || !person || !answersTo(person, held.name)) return [];
    const { name, hat = "none" } = person;
    const face = held.face === null ? null : person.face;
    const same = sameName(name, held.name) && face === held.face && hat === held.hat;
    return same ? [] : { seat, name, face, hat };
  });
}

/**
 * Ask what a game has left its players so far, and put it in the passports that are here.
 * @param {Omit<Box, "edition">} box
 * @param {string} id
 */
export async function enter({ title, game }, id) {
  /** @type {Keepsakes} */
  const keepsakes = await api(`tables/${id}/keepsakes`);
  const [known, origin] = [Object.values(game.stamps.pages).flat(), originOf(id)];
  for (const { person, seat } of travellers(id)) {
    const { counts, stamps, won, score, medal } = keepsakes.seats[seat];
    amend(person.id, (passport) => {
      const trip = Object.assign(passport.trips[origin], { rev: keepsakes.rev });
      for (const stamp of stamps.filter((each) => known.includes(each)))
        passport.stamps[`${title.name}.${stamp}`] ??= origin;
      if (!counts || !medal) return;
      trip.outcome ??= { won, score };
      trip.medal ??= medal.feat;
    });
  }
  return keepsakes;
}

/** @param {string} person @param {string} id @param {number} rev how far its game has got */
function isBehind(person, id, rev) {
  const trip = passportOf(person).trips[originOf(id)];
  return !!trip && !trip.outcome && (trip.rev ?? 0) < rev;
}

/** For a game that is being left. If this fails, `catchUp` makes it good. @param {string} game @param {string} id */
export async function enterSoFar(game, id, rev = 0) {
  if (!travellers(id).some(({ person }) => isBehind(person.id, id, rev))) return;
  await loadGame(game)
    .then((box) => enter(box, id))
    .catch(() => {});
}

/** Enter the games that went on while this device was away. @param {string} person */
export async function catchUp(person) {
  /** @type {ListPage} */
  const { tables } = await api("tables");
  const { trips } = passportOf(person);
  for (const { id, game, rev, damaged, away, seats } of tables) {
    if (away || damaged || !isBehind(person, id, rev)) continue;
    // A seat that has gone to another device fills a passport there.
    if (seats[trips[originOf(id)].seat]?.mine) await enter(await loadGame(game), id);
  }
}
