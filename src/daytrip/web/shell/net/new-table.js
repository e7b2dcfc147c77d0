// Makes a table and goes to it.

import { t } from "../../text/index.js";
import { remember } from "../memory.js";
import { keepSeats, seatPerson } from "../seated.js";
import { notice, showError } from "../ui/notice.js";
import { api } from "./api.js";
import { serverStatus } from "./registry.js";

/** @import { SeatWanted, TableMade, TableWanted } from "./protocol.js" */

let asking = false;

/**
 * The table waits in its lobby and the page starts it, so that the players see the opening deal.
 * @param {Omit<TableWanted, "seats"> & {seats: (SeatWanted & {person?: string})[]}} request a
 *   seat's `person` is an id, which is not sent
 */
export async function newTable(request) {
  if (asking) return;
  asking = true;
  const from = location.hash;
  document.body.classList.add("busy");
  try {
    if (!(await serverStatus()).ready) notice(t("shell.preparing"));
    const seats = request.seats.map(({ person, ...seat }) => seat);
    /** @type {TableMade} */
    const { id } = await api("tables", { ...request, seats, lobby: true });
    for (const [seat, { person }] of request.seats.entries())
      if (person) seatPerson(id, seat, person);
    remember(id, { start: request.seats.every(({ player }) => player !== "open") });
    // Whoever has gone elsewhere while waiting finds the table under Your games.
    if (location.hash === from) location.hash = `table/${id}`;
  } catch (error) {
    showError(error);
  }
  document.body.classList.remove("busy");
  asking = false;
}

/** Go to the table that follows a finished one, making it if need be. @param {string} id */
export async function playAgain(id) {
  try {
    /** @type {TableMade} */
    const next = await api(`tables/${id}/rematch`, undefined, "POST");
    keepSeats(id, next.id);
    location.hash = `table/${next.id}`;
  } catch (error) {
    showError(error);
  }
}
