// Sends each request to the device or to the server. A table whose people are all here
// lives on the device, and one with a friend or a big screen lives on the server.

import { Refusal } from "../shell/net/api.js";
import { trouble } from "../shell/storage.js";
import { addGame, hasFormerGames, headOf, readGame } from "../shell/store/games.js";
import { askDevice } from "./calls.js";
import { isInstalled } from "./offline.js";
import { oneList } from "./one-list.js";
import { askServer, briefly } from "./server.js";
import { state } from "./state.js";

/** @import { TableWanted } from "../shell/net/protocol.js" */

const SERVERS_OWN = ["copies", "knock", "network", "qr"];

/** The tables that have been found on this device. @type {Set<string>} */
export const kept = new Set();

/** Whether the device can answer without downloading Python first. */
const hasPython = () => state.phase === "ready" || isInstalled();

/** @param {string} id */
async function isKept(id) {
  try {
    if (!(await headOf(id)) && (await hasFormerGames())) await askDevice("tables");
    if (await headOf(id)) kept.add(id);
  } catch {
    // A browser that refuses to store anything can still play at the server's tables.
    // Any other may well have one that the server lacks.
    if (!trouble && (await askServer(`tables/${id}`, briefly())).status === 404) kept.add(id);
  }
  return kept.has(id);
}

/** @param {string} path @param {unknown} [body] */
export async function isForDevice(path, body) {
  const [first, id] = path.split("/");
  if (first === "practice") return true;
  if (first !== "tables") return !SERVERS_OWN.includes(first) && hasPython();
  if (id) return isKept(decodeURIComponent(id));
  /** @type {TableWanted} */
  const { seats, big_screen } = JSON.parse(`${body}`);
  const players = seats.map((seat) => (typeof seat === "string" ? seat : seat.player));
  return !big_screen && !players.includes("open");
}

/**
 * Move a table here from the server, if nobody else has a part in it any more. Like `sendAway`, it
 * deletes only once the copy is stored.
 * @param {string} id
 * @param {() => void} [leaving] called before the table is deleted
 */
export async function bringHome(id, leaving) {
  if (!hasPython()) return false;
  const answer = await askServer(`tables/${id}/copy`, briefly());
  const [copy] = (await answer.json().catch(() => ({}))).games ?? [];
  if (copy) await addGame(copy).catch(() => null);
  if (!copy || !(await isKept(id))) return false;
  leaving?.();
  await askServer(`tables/${id}`, { method: "DELETE", ...briefly() });
  return true;
}

/** Move a table to the server, and give its id there. @param {string} id @returns {Promise<string>} */
export async function sendAway(id) {
  const body = JSON.stringify(await readGame(id));
  const answer = await askServer("copies", { method: "POST", body, ...briefly() });
  const said = await answer.json();
  if (!answer.ok) throw new Refusal(said);
  await askDevice(`tables/${id}`, { method: "DELETE" });
  kept.delete(id);
  return said.id;
}

/** @param {string} path @param {RequestInit} options */
export async function request(path, options) {
  const [first, id, part] = path.split("/");
  if (options.method === "GET" && (path === "tables" || first === "lists"))
    return oneList(Number(id ?? 0));
  const here =
    (await isForDevice(path, options.body)) || (part === "rematch" && (await bringHome(id)));
  return (here ? askDevice : askServer)(path, options);
}
