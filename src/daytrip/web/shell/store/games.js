// The games that live on this device. Each is a head, which lists read, and its parts.

import { base64, bytesOf, placeFor } from "./copies.js";
import { answer, HOME, transact, useFormer } from "./database.js";
import { originOf } from "./ids.js";

/** @import { Copy, Outside } from "./copies.js" */
/** @import { Stores } from "./database.js" */

/** @typedef {Outside & {state: Uint8Array}} Head */
/** @typedef {{copy: Copy, kept: number, version: string | null}} Change as in app/storage.py */

/** Where the app of release 1.1 kept its games, as the numbered blocks of one SQLite file. */
export const FORMER = `daytrip ${HOME}`;

/** @param {string} id */
const partsFrom = (id, first = 0) => IDBKeyRange.bound([id, first], [id, Infinity]);

/** @param {Stores} stores @param {Copy} copy @param {number} kept how many stored parts come before its own */
function put(stores, { id, version, rank, trail, toy, listed, state, parts }, kept) {
  stores.tables.put({ id, version, rank, trail, toy, listed, state: bytesOf(state) });
  stores.parts.delete(partsFrom(id, kept));
  for (const [n, part] of parts.entries()) stores.parts.put(bytesOf(part), [id, kept + n]);
}

/** @param {string} id @returns {Promise<Copy | undefined>} */
export async function readGame(id) {
  /** @type {[Head | undefined, Uint8Array[]]} */
  const [head, parts] = await transact("readonly", (stores) =>
    Promise.all([answer(stores.tables.get(id)), answer(stores.parts.getAll(partsFrom(id)))]),
  );
  return head && { ...head, state: base64(head.state), parts: parts.map(base64) };
}

/** @param {string} id @returns {Promise<Head | undefined>} */
export function headOf(id) {
  return transact("readonly", ({ tables }) => answer(tables.get(id)));
}

export async function gameIds() {
  return (await transact("readonly", ({ tables }) => answer(tables.getAllKeys()))).map(String);
}

/** Some heads, the highest rank first. @param {number} skip @param {number} count */
export function listGames(skip, count) {
  return transact("readonly", async ({ tables }) => {
    /** @type {Head[]} */
    const heads = [];
    const request = tables.index("rank").openCursor(null, "prev");
    let cursor = await answer(request);
    if (cursor && skip) {
      cursor.advance(skip);
      cursor = await answer(request);
    }
    while (cursor && heads.push(cursor.value) < count) {
      cursor.continue();
      cursor = await answer(request);
    }
    return heads;
  });
}

/**
 * All the changes, or none: if another window has changed one of the games, or if one has gone
 * that was to be added to. So a tab that slept through being replaced cannot fork a game.
 * @param {Change[]} changes
 */
export function changeGames(changes) {
  return transact("readwrite", async (stores) => {
    for (const { copy, kept, version } of changes) {
      /** @type {Head | undefined} */
      const head = await answer(stores.tables.get(copy.id));
      if (!head && kept) return "gone";
      if (head && head.version !== version && head.version !== copy.version) return "elsewhere";
    }
    for (const { copy, kept } of changes) put(stores, copy, kept);
    return "stored";
  });
}

/** It only deletes, which a full device still allows. @param {string} id */
export function removeGame(id) {
  return transact("readwrite", ({ tables, parts }) => {
    tables.delete(id);
    parts.delete(partsFrom(id));
  });
}

/** Merge in a game from elsewhere, and say whether it added anything. @param {Copy} copy */
export function addGame(copy) {
  const origin = originOf(copy.id);
  return transact("readwrite", async (stores) => {
    const near = await answer(stores.tables.getAll(IDBKeyRange.bound(origin, `${origin}~\uffff`)));
    const id = placeFor(
      copy,
      near.filter((head) => originOf(head.id) === origin),
    );
    if (id) put(stores, { ...copy, id }, 0);
    return !!id;
  });
}

/** Whether the games of release 1.1 have yet to be moved here. */
export async function hasFormerGames() {
  return !!(await useFormer(FORMER, (store) => store.count(IDBKeyRange.bound(0, Infinity))));
}
