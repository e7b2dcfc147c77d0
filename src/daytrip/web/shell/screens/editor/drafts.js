// The editions that are being edited, each with its undo. Starting another loses none of them.

import { forgetPhotosBut } from "../../photos.js";
import {
  everything,
  forget,
  load,
  loadFile,
  names,
  save,
  savedAt,
  saveFile,
} from "../../storage.js";
import { kindOf } from "../../store/ids.js";

/** @typedef {{draft: {name: string}, photo?: string}} Version */
/**
 * @typedef {object} Stored
 * @property {Version} version
 * @property {string} [from] the id of the kept edition that is being changed
 * @property {boolean} unkept whether it holds work that no kept edition has
 */
/** @typedef {Stored & {key: string}} Draft */
/** @typedef {{past: Version[], future: Version[]}} Undo */

/** The latest first. @param {string} game @returns {Draft[]} */
export function drafts(game) {
  const keys = names().filter((key) => key.startsWith(`draft.${game}.`));
  return keys.sort((a, b) => savedAt(b) - savedAt(a)).flatMap((key) => draftAt(key) ?? []);
}

/** @param {string} key @returns {Draft | undefined} */
export function draftAt(key) {
  const stored = load(key, /** @type {Stored | undefined} */ (undefined));
  return stored && { ...stored, key };
}

/** @param {Draft} draft @param {Undo} [undo] */
export function storeDraft({ key, ...stored }, undo) {
  if (undo) saveFile(`undo.${key}`, JSON.stringify(undo));
  return save(key, stored);
}

/** @param {string} key @returns {Promise<Undo>} */
export async function undoOf(key) {
  return JSON.parse((await loadFile(`undo.${key}`)) ?? '{"past": [], "future": []}');
}

/** @param {string} key */
export function forgetDraft(key) {
  saveFile(`undo.${key}`, null);
  return forget((name) => name === key);
}

/** Delete the photos that no edition, draft or undo has. */
export function sweepPhotos() {
  const wanted = async () => {
    const records = [...(await everything())];
    const of = (/** @type {string} */ kind) => records.filter(([name]) => kindOf(name) === kind);
    const undos = await Promise.all(of("draft").map(([key]) => undoOf(key)));
    return [
      ...of("kept").map(([, { value }]) => value),
      ...of("draft").map(([, { value }]) => value.version),
      ...undos.flatMap(({ past, future }) => [...past, ...future]),
    ].map(({ photo }) => photo);
  };
  // Whatever cannot be swept now is swept another time.
  return forgetPhotosBut(wanted).catch(() => {});
}
