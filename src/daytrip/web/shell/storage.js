// All that this device keeps but its games. Records are small, and are held in memory so that
// screens read them at once. Files, such as photos, are read when they are needed.
//
// A change that cannot be stored stands in memory, is told as `trouble`, and is tried again.

import { noted } from "./readings.js";
import {
  abortUnfinished,
  answer,
  lifecycle,
  NAME,
  openThrough,
  transact,
  troubleOf,
  useFormer,
} from "./store/database.js";
import { formerlyKept, recordsOf } from "./store/former.js";
import { jot, jotted } from "./store/journal.js";
import { isJoined, merged, UNDATED } from "./store/merge.js";

/** @import { Stores, Trouble } from "./store/database.js" */
/** @import { Entry } from "./store/merge.js" */

const RETRY_MS = 5000;
const MIGRATED = "migrated";

/** As this tab last read or wrote them. @type {Map<string, Entry>} */
const stored = new Map();
/** Changes that are not stored yet. Null is a deletion. @type {Map<string, Entry | null>} */
const changed = new Map();
/** @type {Map<string, unknown>} */
const changedFiles = new Map();
const tabs = new BroadcastChannel(NAME);
const news = new EventTarget();
const frame = Object.assign(document.createElement("iframe"), { hidden: true });
let isRead = false;
/** Whether what an earlier release kept has yet to be stored here. */
let unmigrated = false;
let retryTimer = 0;
/** @type {Promise<boolean> | undefined} */
let due;

/** What is wrong, if anything. @type {Trouble | "unreadable" | null} */
export let trouble = null;

/** @param {string} name */
function entryOf(name) {
  return noted(() => (changed.has(name) ? changed.get(name) : stored.get(name)));
}

/**
 * A copy of a record.
 * @template T
 * @param {string} name such as "settings"
 * @param {T} otherwise
 * @returns {T}
 */
export function load(name, otherwise) {
  return structuredClone(entryOf(name)?.value) ?? otherwise;
}

/** When a record was last written, or 0. @param {string} name */
export function savedAt(name) {
  return entryOf(name)?.at ?? 0;
}

export function names() {
  const all = () => [...new Set([...stored.keys(), ...changed.keys()])];
  noted(() => all().join());
  return all().filter(entryOf);
}

/** Resolves to whether it is stored. @param {string} name @param {unknown} value as JSON keeps it */
export function save(name, value) {
  // What is written without having seen the stored record must not replace it.
  const at = isRead ? Math.max(Date.now(), savedAt(name) + 1) : UNDATED.unread;
  changed.set(name, { value: JSON.parse(JSON.stringify(value)), at });
  return soon();
}

/** @param {(name: string) => boolean} unwanted */
export function forget(unwanted) {
  for (const name of names().filter(unwanted))
    if (isRead) changed.set(name, null);
    else changed.delete(name);
  return soon();
}

/** Undefined if there is none. It rejects if it cannot be read. @param {string} key @returns {Promise<any>} */
export async function loadFile(key) {
  if (changedFiles.has(key)) return changedFiles.get(key) ?? undefined;
  return transact("readonly", ({ files }) => answer(files.get(key)));
}

/** @param {string} key @param {unknown} content null to delete it */
export function saveFile(key, content) {
  changedFiles.set(key, content);
  return soon();
}

/** @param {string} prefix */
export async function fileKeys(prefix) {
  const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  const keys = await transact("readonly", ({ files }) => answer(files.getAllKeys(range)));
  const all = new Set([...keys.map(String), ...changedFiles.keys()]);
  return [...all].filter((key) => key.startsWith(prefix) && changedFiles.get(key) !== null);
}

/** Every record, with what other tabs have written. It rejects unless all can be read. */
export async function everything() {
  await read();
  return new Map(names().map((name) => [name, /** @type {Entry} */ (entryOf(name))]));
}

/** Merge in records from elsewhere. @param {Iterable<[string, Entry]>} records */
export function absorb(records) {
  const taken = [...records].map(([name, entry]) => {
    changed.set(name, merged(name, entryOf(name) ?? undefined, entry));
    return name;
  });
  tell(taken);
  return soon();
}

/** Hear of the records that another tab, or a restored file, changes. @param {(names: string[]) => unknown} hear @param {AbortSignal} [signal] */
export function watch(hear, signal) {
  const listener = (/** @type {Event} */ event) => hear(/** @type {CustomEvent} */ (event).detail);
  news.addEventListener("records", listener, { signal });
}

/** @param {() => unknown} hear */
export function watchTrouble(hear) {
  news.addEventListener("trouble", hear);
}

/** @param {string[]} detail */
function tell(detail) {
  if (detail.length) news.dispatchEvent(new CustomEvent("records", { detail }));
}

/** @param {typeof trouble} found */
function report(found) {
  clearTimeout(retryTimer);
  if (found) retryTimer = setTimeout(retry, RETRY_MS);
  const now = found && !isRead && found !== "blocked" ? "unreadable" : found;
  if (now === trouble) return;
  trouble = now;
  news.dispatchEvent(new Event("trouble"));
}

/** Changes that are made together are stored together. */
function soon() {
  due ??= Promise.resolve().then(() => {
    due = undefined;
    return write();
  });
  return due;
}

/** @param {Stores} stores @param {string} name @param {Entry} entry @param {Entry} [seen] what it was made from */
async function put({ records }, name, entry, seen) {
  const needsReading = isJoined(name) || entry.at <= UNDATED.former;
  /** @type {Entry | undefined} */
  const there = needsReading ? await answer(records.get(name)) : undefined;
  // Its time does not tell, since merging in an earlier change leaves that as it was.
  const isAsSeen = JSON.stringify(there) === JSON.stringify(seen);
  const result = isAsSeen ? entry : merged(name, there, entry);
  records.put(result, name);
  return result;
}

/** @param {[string, Entry | null][]} some */
async function writeRecords(some) {
  if (!some.length) return;
  const results = await transact("readwrite", (stores) =>
    Promise.all(
      some.map(([name, entry]) =>
        entry ? put(stores, name, entry, stored.get(name)) : void stores.records.delete(name),
      ),
    ),
  );
  some.forEach(([name, entry], n) => {
    if (results[n]) stored.set(name, results[n]);
    else stored.delete(name);
    const since = changed.get(name);
    if (since === entry) changed.delete(name);
    else if (since && results[n] && results[n] !== entry)
      changed.set(name, merged(name, results[n], since));
  });
  tabs.postMessage(some.map(([name]) => name));
  tell(some.filter(([, entry], n) => entry && entry !== results[n]).map(([name]) => name));
}

/** @param {[string, unknown]} change */
async function writeFile([key, content]) {
  await transact("readwrite", ({ files }) =>
    content === null ? files.delete(key) : files.put(content, key),
  );
  if (changedFiles.get(key) === content) changedFiles.delete(key);
}

/** A full device takes deletions only if they come alone, and no photo may hold up a stamp. */
async function write() {
  const writes = await Promise.allSettled([
    writeRecords([...changed].filter(([, entry]) => !entry)),
    writeRecords([...changed].filter(([, entry]) => entry)),
    ...[...changedFiles].map(writeFile),
  ]);
  const failed = writes.find((each) => each.status === "rejected");
  if (failed) report(troubleOf(failed.reason));
  else if (isRead && !unmigrated) report(null);
  return !failed;
}

/** @param {string[]} [some] by default all */
async function read(some) {
  const [keys, entries] = await transact("readonly", ({ records }) =>
    Promise.all([
      some ?? answer(records.getAllKeys()),
      some ? Promise.all(some.map((name) => answer(records.get(name)))) : answer(records.getAll()),
    ]),
  );
  /** @type {Map<string, Entry | undefined>} */
  const found = new Map(keys.map((key, n) => [`${key}`, entries[n]]));
  const differing = [...new Set([...(some ?? stored.keys()), ...found.keys()])].filter(
    (name) => JSON.stringify(found.get(name)) !== JSON.stringify(stored.get(name)),
  );
  for (const name of differing) {
    const [entry, mine] = [found.get(name), changed.get(name)];
    if (entry) stored.set(name, entry);
    else stored.delete(name);
    if (mine) changed.set(name, merged(name, entry, mine));
  }
  isRead ||= !some;
  tell(differing);
}

/** The mark is stored last, and merging twice changes nothing, so this may be cut off anywhere. */
async function migrate() {
  const kept = stored.has(MIGRATED) ? {} : formerlyKept();
  unmigrated = Object.keys(kept).length > 0;
  if (!unmigrated) return;
  const records = recordsOf(kept, UNDATED.former);
  const writes = [absorb(records)];
  const photos = [...records.values()].flatMap(({ value }) => (value.version ?? value).photo ?? []);
  for (const key of new Set(photos)) {
    const jpeg = await useFormer("daytrip.photos", (store) => store.get(key));
    if (jpeg) writes.push(saveFile(`photo.${key}`, jpeg));
  }
  if (!(await Promise.all(writes)).every(Boolean)) return;
  unmigrated = false;
  await save(MIGRATED, true);
}

/** Read what could not be read, and store what could not be stored. */
export async function retry() {
  try {
    await read();
    const { records, done } = jotted();
    if (await absorb(records)) done();
    await migrate();
    await write();
  } catch (error) {
    report(troubleOf(error));
  }
}

/** Resolves once the records are in memory, or `trouble` says why not. */
export const opened = retry();

// A browser that clears its storage in play loses nothing that this tab still holds.
lifecycle.addEventListener("created", () => {
  for (const [name, entry] of stored) if (!changed.has(name)) changed.set(name, entry);
  if (changed.size) soon();
});
// WebKit keeps a lost connection for as long as its document. Appending a frame loads it afresh.
lifecycle.addEventListener("lost", () =>
  openThrough(document.head.appendChild(frame).contentWindow?.indexedDB),
);
tabs.onmessage = ({ data }) => read(data).catch((error) => report(troubleOf(error)));
addEventListener("pagehide", () => {
  jot(changed);
  abortUnfinished();
});
// A tab that was asleep has heard nothing.
document.addEventListener("visibilitychange", () => document.hidden || retry());
