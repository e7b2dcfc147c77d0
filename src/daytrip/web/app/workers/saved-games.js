// The device's store, as app/storage.py calls it. JSON goes in and comes out.

import { answer, lifecycle, transact, troubleOf, useFormer } from "../../shell/store/database.js";
import * as games from "../../shell/store/games.js";
import { Failure, tell } from "./page.js";

/** @type {Record<string, (...given: any[]) => Promise<unknown>>} */
const CALLS = {
  version: async (id) => (await games.headOf(id))?.version ?? "",
  read: async (id) => [(await games.readGame(id)) ?? []].flat(),
  list: async (skip, count) =>
    (await games.listGames(skip, count)).map(({ id, listed }) => [id, listed]),
  remove: (id) => games.removeGame(id).then(() => true),
  async write(changes) {
    const outcome = await games.changeGames(JSON.parse(changes));
    if (outcome === "gone") return false;
    tell(outcome);
    return outcome === "stored" || undefined;
  },
  practices: async () =>
    JSON.parse((await transact("readonly", ({ files }) => answer(files.get("practices")))) ?? "[]"),
  keepPractices: (rows) =>
    transact("readwrite", ({ files }) => files.put(rows, "practices")).then(() => true),
};

const WRITES = ["write", "remove", "keepPractices"];

lifecycle.addEventListener("lost", () => tell("lost"));
lifecycle.addEventListener("created", () => tell("created"));

/** Undefined if it failed. @param {string} call @param {unknown[]} given */
export function store(call, ...given) {
  return CALLS[call](...given).then(JSON.stringify, (error) => {
    if (WRITES.includes(call)) tell(troubleOf(error));
  });
}

/**
 * Move the games of release 1.1 into the store, one by one. Their file goes only after the last,
 * so this may be cut off anywhere, and carries on from there.
 * @param {(file: Uint8Array, but: string[]) => Iterable<string>} gamesIn
 */
export async function migrate(gamesIn) {
  const blocks = await useFormer(games.FORMER, (store) =>
    store.getAll(IDBKeyRange.bound(0, Infinity)),
  ).catch(unreadable);
  if (!blocks?.length) return;
  const file = new Uint8Array(await new Blob(blocks).arrayBuffer().catch(unreadable));
  for (const game of gamesIn(file, await games.gameIds().catch(unreadable)))
    await games.addGame(JSON.parse(game)).catch(unreadable);
  // Emptied rather than deleted, which a window of release 1.1 would hold up.
  await useFormer(games.FORMER, (store) => store.clear(), "readwrite").catch(unreadable);
}

/** @param {unknown} error @returns {never} */
function unreadable(error) {
  const trouble = troubleOf(error);
  throw new Failure(trouble === "unsaved" ? "unreadable" : trouble);
}
