// The editions that this device keeps, and which one is chosen for each game.
//
// An edition's id is worked out from its contents, so changing one makes another. The old one
// stays, out of sight: its games keep their photo, and an earlier backup does not bring it back.

import { t } from "../text/index.js";
import { ownName } from "./net/registry.js";
import { forget, load, names, save } from "./storage.js";
import { idOf } from "./store/ids.js";
import { askFirst } from "./ui/ask-first.js";

/**
 * @typedef {object} Own
 * @property {{name: string}} edition as the server tidied it
 * @property {string} [photo] its key in photos.js
 * @property {boolean} [drawn] play on the drawn board, although there is a photo
 * @property {string} [replacedBy] the id of what it was changed into
 */
/** @typedef {Own & {id: string, label: string}} Kept `label` is its name, numbered if another has it too */
/** @typedef {{shipped: string, own?: undefined} | {own: string, shipped?: undefined}} Choice */

const keyOf = (/** @type {string} */ game, /** @type {string} */ id) => `kept.${game}.${id}`;

/** @param {string} game @returns {(Own & {id: string})[]} */
function versions(game) {
  const prefix = keyOf(game, "");
  const keys = names().filter((key) => key.startsWith(prefix));
  return keys.map((key) => ({
    ...load(key, /** @type {Own} */ ({})),
    id: key.slice(prefix.length),
  }));
}

/** @param {string} game @returns {Kept[]} */
export function keptEditions(game) {
  const kept = versions(game).filter(({ replacedBy }) => !replacedBy);
  kept.sort((a, b) => a.edition.name.localeCompare(b.edition.name) || a.id.localeCompare(b.id));
  return kept.map((own, n) => {
    const { name } = own.edition;
    const before = kept.slice(0, n).filter(({ edition }) => edition.name === name).length;
    const label = ownName(game, name);
    return { ...own, label: before ? `${label} (${before + 1})` : label };
  });
}

/** @param {string} game @param {string | undefined} id */
export function keptEdition(game, id) {
  return keptEditions(game).find((own) => own.id === id);
}

/** What is, or once was, kept as this very edition. @param {string} game @param {object} edition @returns {Own | undefined} */
export function onceKept(game, edition) {
  return load(keyOf(game, idOf(edition)), undefined);
}

/**
 * Keep an edition, in place of the one that it was made from and of any other of its name.
 * @param {string} game
 * @param {Own} own
 * @param {string} [from] an id
 */
export function keepEdition(game, { edition, photo, drawn }, from) {
  const id = idOf(edition);
  for (const { id: old, label, ...own } of replaced(game, edition, from))
    save(keyOf(game, old), { ...own, replacedBy: id });
  return { id, stored: save(keyOf(game, id), { edition, photo, drawn }) };
}

/** Namesakes from two devices stay side by side. @param {string} game @param {Own["edition"]} edition @param {string} [from] */
function replaced(game, edition, from) {
  const [id, kept] = [idOf(edition), keptEditions(game)];
  const namesakes = kept.filter((own) => own.edition.name === edition.name);
  const settled = namesakes.some((own) => own.id === id || own.id === from);
  return kept.filter(
    (own) => own.id !== id && (own.id === from || (!settled && own === namesakes[0])),
  );
}

/** Ask before an edition takes the place of another. @param {string} game @param {Own["edition"]} edition @param {string} [from] */
export async function mayKeep(game, edition, from) {
  if (replaced(game, edition, from).every(({ id }) => id === from)) return true;
  const question = t("shell.board.replace.ask", { name: edition.name });
  return askFirst({ question, destroy: t("shell.board.replace"), keep: t("shell.board.keep") });
}

/** With all that it was before. @param {string} game @param {string} id */
export function forgetEdition(game, id) {
  const [all, gone] = [versions(game), new Set([id])];
  for (const each of gone) for (const own of all) if (own.replacedBy === each) gone.add(own.id);
  forget((key) => [...gone].some((each) => key === keyOf(game, each)));
}

/** Undefined leaves it to who is playing. @param {string} game @returns {Choice | undefined} */
export function chosenEdition(game) {
  const { shipped, own } = load(`board.${game}`, /** @type {Partial<Choice>} */ ({}));
  return own && keptEdition(game, own) ? { own } : shipped ? { shipped } : undefined;
}

/** @param {string} game @param {Choice | undefined} choice */
export function chooseEdition(game, choice) {
  save(`board.${game}`, choice ?? {});
}

/**
 * The address of the photo to play an edition on. A table knows nothing of photos: this device has
 * one if it keeps the very same edition.
 * @param {string} game
 * @param {Record<string, unknown>} edition
 */
export async function photoFor(game, edition) {
  const own = onceKept(game, edition);
  if (!own?.photo || own.drawn) return undefined;
  return (await import("./photos.js")).photoAddress(own.photo);
}

/** @param {unknown} a @param {unknown} b */
export function same(a, b) {
  return JSON.stringify(a) === JSON.stringify(b);
}
