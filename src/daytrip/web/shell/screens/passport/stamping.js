// Enters what happens at a table in the passports of those who play there from this device.

import { api } from "../../net/api.js";
import { loadGame } from "../../net/registry.js";
import { amend, passportOf, passports, sameName } from "../../passports.js";

/** @import { View } from "../../game.js" */
/** @import { ListedTable, Replay, TableState, Update, Welcome } from "../../net/protocol.js" */
/** @import { Box } from "../../net/registry.js" */

/** Those who are on the trip that this table is. @param {string} id */
function travellers(id) {
  return passports().filter(({ trips }) => trips[id]);
}

/** Tie each of this device's seats to a passport, once. @param {TableState} table */
export function enrol({ id, game, edition, shipped, phase, practice, seats }) {
  if (practice) return;
  const here = seats.filter(({ mine }) => mine);
  const tied = travellers(id).map(({ trips }) => trips[id].seat);
  seats.forEach(({ name, mine }, seat) => {
    const ambiguous = here.filter((other) => sameName(other.name, name)).length > 1;
    // Looking at an old game brings back no passport that was thrown away.
    const unknown = phase === "over" && !passportOf(name);
    if (!mine || ambiguous || unknown || tied.includes(seat)) return;
    amend(name, ({ trips }) => {
      trips[id] ??= { game, edition, shipped, seat };
    });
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
  for (const { name, trips, stamps } of travellers(id)) {
    const { game, seat, outcome } = trips[id];
    const won = !!result?.winners.includes(seat);
    const fresh = events
      .filter((event) => /** @type {{seat?: number}} */ (event).seat === seat)
      .flatMap((event) => rules.earned(event, edition))
      .concat(won && "won")
      .filter((each) => each && known.includes(each) && !stamps[`${game}.${each}`]);
    if (!fresh.length && (outcome || !result)) continue;
    amend(name, (passport) => {
      for (const each of fresh) passport.stamps[`${game}.${each}`] = id;
      if (view && result) passport.trips[id].outcome = { won, score: rules.score(view, seat) };
    });
  }
}

/** @param {Box} box @param {string} id @param {Welcome | Update} message */
export function stampFor(box, id, message) {
  const events =
    message.type === "update" ? message.events : message.log.flatMap((each) => each.events);
  stamp(box, id, events, message.seats[0]?.view ?? message.view);
}

/** Enter the games that ended while this device was away. @param {string} name */
export async function catchUp(name) {
  /** @type {{tables: ListedTable[]}} */
  const { tables } = await api("tables");
  for (const { id, phase, damaged, seats } of tables) {
    const trip = passportOf(name)?.trips[id];
    if (phase !== "over" || damaged || !trip || trip.outcome || !seats[trip.seat].mine) continue;
    /** @type {Replay} */
    const { game, edition, frames } = await api(`tables/${id}/replay`);
    const events = frames.flatMap((frame) => frame.events);
    stamp({ ...(await loadGame(game)), edition }, id, events, frames.at(-1)?.view);
  }
}
