// The device's games and the server's, as one list. It does not wait long for the server.

import { load, save, trouble } from "../shell/storage.js";
import { hasFormerGames, listGames } from "../shell/store/games.js";
import { askDevice } from "./calls.js";
import { isInstalled } from "./offline.js";
import { askServer, briefly } from "./server.js";
import { state } from "./state.js";
import { tablesWorker } from "./tables.js";

/** @import { ListPage } from "../shell/screens/front/your-games.js" */

const PATIENCE_MS = 1500;
/** The record of the server's first page, as it last was. */
const LAST_SEEN = "online";

/** @param {number} page @returns {Promise<Response | undefined>} */
async function fromDevice(page) {
  const any = async () => (await listGames(0, 1)).length > 0 || (await hasFormerGames());
  // A failed read is not an empty list, unless the page is saying that storage does not work.
  if (await any().catch(() => !trouble)) return askDevice(`lists/${page}`);
  if (isInstalled()) tablesWorker(); // so that it is ready for the first game
  return undefined;
}

/** @param {number} page @returns {Promise<ListPage | undefined>} */
async function fromServer(page) {
  const answer = await askServer(`lists/${page}`, briefly());
  const list = answer.ok ? await answer.json().catch(() => undefined) : undefined;
  const changed = JSON.stringify(list) !== JSON.stringify(load(LAST_SEEN, { tables: [] }));
  if (list && !page && changed) save(LAST_SEEN, list);
  return list;
}

/** @param {number} page @returns {Promise<Response>} */
export async function oneList(page) {
  /** @type {Promise<undefined>} */
  const late = new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MS));
  const asking = fromServer(page);
  const answer = await fromDevice(page);
  if (answer && !answer.ok) return answer;
  /** @type {ListPage} */
  const here = (await answer?.json()) ?? { tables: [] };
  const fresh = await Promise.race([asking, late]);
  /** @type {ListPage} */
  const there = fresh ?? (page ? { tables: [] } : load(LAST_SEEN, { tables: [] }));
  const away = !fresh && state.server === "away";
  const online = there.tables
    .filter(({ id }) => !here.tables.some((table) => table.id === id))
    .map((table) => ({ ...table, online: true, away, my_turn: table.my_turn && !away }));
  const tables = [...here.tables, ...online].sort(
    (a, b) => Number(b.my_turn) - Number(a.my_turn) || b.updated - a.updated,
  );
  const partial = !fresh || !!trouble;
  return new Response(JSON.stringify({ tables, more: here.more || there.more, partial }));
}
