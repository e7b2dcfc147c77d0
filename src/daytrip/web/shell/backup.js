// Saving all of this device's things to one file, and adding a file's to them.

import { api, Refusal } from "./net/api.js";
import { platform } from "./net/platform.js";
import { absorb, everything, fileKeys, loadFile, savedAt, saveFile, trouble } from "./storage.js";
import { BadBackup, isFormerBackup, readBackup, writeBackup } from "./store/backup-file.js";
import { base64, bytesOf, isCopy } from "./store/copies.js";
import { troubleOf } from "./store/database.js";
import { recordsOf } from "./store/former.js";
import { addGame, gameIds, hasFormerGames, readGame } from "./store/games.js";
import { kindOf, newId, originOf } from "./store/ids.js";
import { UNDATED } from "./store/merge.js";
import { isObject, isSound } from "./store/shapes.js";

/** @import { ListPage } from "./screens/front/your-games.js" */
/** @import { Item } from "./store/backup-file.js" */
/** @import { Copy } from "./store/copies.js" */
/** @import { Entry } from "./store/merge.js" */

/** The kinds of record that mean nothing on another device. */
const NOT_CARRIED = ["migrated", "corners", "online"];
/** Those in which each device has its own way. A file only fills them in. */
const OWN = ["settings", "player", "table", "board", "choices"];
/** As in app/host.py. A larger file is refused before it is read. */
const FORMER_BACKUP_BYTES = 256 * 2 ** 20;
const RATIONED_MS = 1000;

/** A server rations its slow work, so many games may have to wait. @param {string} path @param {object} [body] @returns {Promise<any>} */
async function patiently(path, body) {
  for (;;)
    try {
      return await api(path, body);
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "too_fast")) throw error;
      await new Promise((next) => setTimeout(next, RATIONED_MS));
    }
}

/** The app answers only once it has moved the games of release 1.1 into the store. */
async function migrated() {
  if (platform.panel && (await hasFormerGames())) await api("lists/0");
}

/** @param {{shared: number, damaged: number, away: boolean}} tally @returns {AsyncGenerator<Item>} */
async function* belongings(tally) {
  const records = [...(await everything())].filter(
    ([name, { value }]) => !NOT_CARRIED.includes(kindOf(name)) && isSound(name, value),
  );
  for (const [record, entry] of records) yield { record, ...entry };
  for (const key of await fileKeys("photo.")) {
    const jpeg = await loadFile(key);
    if (jpeg) yield { photo: key.slice("photo.".length), jpeg: base64(new Uint8Array(jpeg)) };
  }
  for (const [undo] of records.filter(([name]) => kindOf(name) === "draft")) {
    const steps = await loadFile(`undo.${undo}`);
    if (steps) yield { undo, steps: JSON.parse(steps) };
  }
  await migrated();
  for (const id of await gameIds()) {
    const game = await readGame(id);
    // One that is not sound would have the whole file refused.
    if (game && isCopy(game)) yield { game };
    else if (game) tally.damaged++;
  }
  for (let [page, more] = [0, platform.server]; more; page++) {
    /** @type {{games: Copy[], shared: number, damaged: number, more: boolean}} */
    const copies = await patiently(`copies/${page}`).catch((error) => {
      tally.away = error.code === "away" || error.code === "outdated";
      if (!tally.away) throw error;
      return { games: [], shared: 0, damaged: 0, more: false };
    });
    for (const game of copies.games) yield { game };
    tally.shared += copies.shared;
    tally.damaged += copies.damaged;
    ({ more } = copies);
  }
}

/**
 * `shared` counts the games that stay on the server alone, since others are still playing them.
 * An app that is `away` from its server saves all the rest.
 */
export async function backUp() {
  const tally = { shared: 0, damaged: 0, away: false };
  const file = await writeBackup(belongings(tally)).catch((error) => {
    throw error instanceof DOMException ? new Refusal({ code: "unreadable", params: {} }) : error;
  });
  return { file, ...tally };
}

/** @param {File} file @returns {Promise<Item[]>} */
async function formerItems(file) {
  if (file.size > FORMER_BACKUP_BYTES)
    throw new Refusal({ code: "too_large", params: { limit: FORMER_BACKUP_BYTES } });
  /** @type {{kept: string, games: Copy[]}} */
  const { kept, games } = await patiently("backups", file);
  const values = await new Response(kept).json().catch(() => null);
  if (!isObject(values) || !games.every(isCopy)) throw new BadBackup();
  const records = [...recordsOf(values, UNDATED.formerBackup)];
  return [
    ...records.map(([record, entry]) => ({ record, ...entry })),
    ...games.map((game) => ({ game })),
  ];
}

/** @param {Promise<boolean>} writing */
async function kept(writing) {
  if (!(await writing))
    throw new Refusal({ code: `restore_${trouble === "full" ? "full" : "unsaved"}`, params: {} });
}

/** @param {Copy} game @returns {Promise<"added" | "known" | "damaged">} */
async function add(game) {
  if (platform.panel) {
    // The device that it came from may put it online, and this copy must not answer to that link.
    const [unfinished] = game.rank;
    const id = platform.server && unfinished ? `${originOf(game.id)}~${newId()}` : game.id;
    return (await addGame({ ...game, id })) ? "added" : "known";
  }
  try {
    return (await patiently("copies", game)).added ? "added" : "known";
  } catch (error) {
    const its = ["damaged_table", "invalid_edition", "bad_setup", "bad_message", "too_large"];
    if (error instanceof Refusal && its.includes(error.code)) return "damaged";
    throw error;
  }
}

/** The app's games that live on its server, also by the ids that they had before a restore. */
async function onlineGames() {
  const ids = new Set();
  for (let [page, more] = [0, !!platform.panel && platform.server]; more; page++) {
    /** @type {ListPage} */
    const list = await api(`lists/${page}`);
    for (const { id, online, damaged } of list.tables)
      if (online && !damaged) ids.add(id).add(originOf(id));
    more = !!list.more;
  }
  return ids;
}

/** @param {File} file */
async function merge(file) {
  const former = (await isFormerBackup(file)) && (await formerItems(file));
  const items = () => former || readBackup(file);
  /** @type {Map<string, Entry>} */
  const records = new Map();
  // Nothing is changed until the file is known to be whole.
  for await (const item of items())
    if ("record" in item) records.set(item.record, { value: item.value, at: item.at });

  const here = await everything();
  const newer = new Set([...records].flatMap(([name, { at }]) => (at > savedAt(name) ? name : [])));
  const wanted = (/** @type {string} */ name) =>
    !NOT_CARRIED.includes(kindOf(name)) && !(OWN.includes(kindOf(name)) && here.has(name));
  await kept(absorb([...records].filter(([name]) => wanted(name))));
  const photos = await fileKeys("photo.");
  await migrated();
  const online = await onlineGames();
  const games = { added: 0, known: 0, damaged: 0 };
  for await (const item of items())
    if ("game" in item) games[online.has(item.game.id) ? "known" : await add(item.game)]++;
    else if ("undo" in item && newer.has(item.undo))
      await kept(saveFile(`undo.${item.undo}`, JSON.stringify(item.steps)));
    else if ("photo" in item && !photos.includes(`photo.${item.photo}`))
      await kept(saveFile(`photo.${item.photo}`, bytesOf(item.jpeg).buffer));
  return games;
}

/** Adds to what is here. If it stops half-way, doing it again adds the rest. @param {File} file */
export function restore(file) {
  return merge(file).catch((error) => {
    if (error instanceof BadBackup) throw new Refusal({ code: "bad_backup", params: {} });
    if (!(error instanceof DOMException)) throw error;
    throw new Refusal({
      code: `restore_${troubleOf(error) === "full" ? "full" : "unsaved"}`,
      params: {},
    });
  });
}
