// The device's store, as app/storage.py calls it. The page does the work, in ../saved-games.js.

import { askStore, Failure, tell } from "./page.js";

const WRITES = ["write", "remove", "keepPractices"];

/** JSON, or undefined if it failed. @param {string} call @param {unknown[]} given */
export async function store(call, ...given) {
  const { value, trouble } = await askStore(call, given);
  if (trouble && WRITES.includes(call)) tell(trouble);
  if (trouble || call !== "write") return JSON.stringify(value);
  if (value === "gone") return "false";
  tell(/** @type {"stored" | "elsewhere"} */ (value));
  return value === "stored" ? "true" : undefined;
}

/**
 * Move the games of release 1.1 into the store, one by one. Their file goes only after the last,
 * so this may be cut off anywhere, and carries on from there.
 * @param {(file: Uint8Array, but: string[]) => Iterable<string>} gamesIn
 */
export async function migrate(gamesIn) {
  const former = /** @type {[Uint8Array, string[]] | null} */ (await orFail("former"));
  if (!former) return;
  for (const game of gamesIn(...former)) await orFail("add", game);
  await orFail("emptyFormer");
}

/** @param {string} call @param {unknown[]} given */
async function orFail(call, ...given) {
  const { value, trouble } = await askStore(call, given);
  if (trouble) throw new Failure(trouble === "unsaved" ? "unreadable" : trouble);
  return value;
}
