// The device's store, as the tables' worker asks for it. A worker never opens the database:
// in WebKit, one that ends in mid-transaction locks it until the browser restarts (bug 324094).

import { answer, transact, troubleOf, useFormer } from "../shell/store/database.js";
import * as games from "../shell/store/games.js";

/** @import { Stored } from "./workers/messages.js" */

/** @type {Record<string, (...given: any[]) => Promise<unknown>>} */
const CALLS = {
  version: async (id) => (await games.headOf(id))?.version ?? "",
  read: async (id) => [(await games.readGame(id)) ?? []].flat(),
  list: async (skip, count) =>
    (await games.listGames(skip, count)).map(({ id, listed }) => [id, listed]),
  remove: (id) => games.removeGame(id).then(() => true),
  write: async (changes) => games.changeGames(JSON.parse(changes)),
  practices: async () =>
    JSON.parse((await transact("readonly", ({ files }) => answer(files.get("practices")))) ?? "[]"),
  keepPractices: (rows) =>
    transact("readwrite", ({ files }) => files.put(rows, "practices")).then(() => true),

  /** The file of release 1.1 and the games that have been moved, or null if it has none. */
  async former() {
    const blocks = await useFormer(games.FORMER, (store) =>
      store.getAll(IDBKeyRange.bound(0, Infinity)),
    );
    if (!blocks?.length) return null;
    return [new Uint8Array(await new Blob(blocks).arrayBuffer()), await games.gameIds()];
  },
  add: async (game) => games.addGame(JSON.parse(game)),
  // Emptied rather than deleted, which a window of release 1.1 would hold up.
  emptyFormer: () => useFormer(games.FORMER, (store) => store.clear(), "readwrite"),
};

/** @param {string} call @param {unknown[]} given @returns {Promise<Stored>} */
export function store(call, given) {
  return CALLS[call](...given).then(
    (value) => ({ value }),
    (error) => ({ trouble: troubleOf(error) }),
  );
}
