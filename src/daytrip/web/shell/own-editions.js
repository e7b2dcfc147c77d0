// The boards that this device keeps, and which one is chosen for each game.
//
// A board's id is worked out from its edition, so changing one makes another. The old one stays,
// out of sight: its games keep their photo, and an earlier backup does not bring it back.

import { t } from "../text/index.js";
import { forget, load, names, save } from "./storage.js";
import { idOf } from "./store/ids.js";
import { askFirst } from "./ui/ask-first.js";

/**
 * @typedef {object} Board
 * @property {{name: string}} edition as the server tidied it
 * @property {string} [photo] its key in photos.js
 * @property {boolean} [drawn] play on the drawn board, although there is a photo
 * @property {string} [replacedBy] the id of what it was changed into
 */
/** @typedef {Board & {id: string, label: string}} Kept `label` is its name, numbered if another has it too */
/** @typedef {{shipped: string, own?: undefined} | {own: string, shipped?: undefined}} Choice */

const keyOf = (/** @type {string} */ game, /** @type {string} */ id) => `kept.${game}.${id}`;

/** @param {string} game @returns {(Board & {id: string})[]} */
function versions(game) {
  const prefix = keyOf(game, "");
  const keys = names().filter((key) => key.startsWith(prefix));
  return keys.map((key) => ({
    ...load(key, /** @type {Board} */ ({})),
    id: key.slice(prefix.length),
  }));
}

/** @param {string} game @returns {Kept[]} */
export function keptBoards(game) {
  const boards = versions(game).filter(({ replacedBy }) => !replacedBy);
  boards.sort((a, b) => a.edition.name.localeCompare(b.edition.name) || a.id.localeCompare(b.id));
  return boards.map((board, n) => {
    const { name } = board.edition;
    const before = boards.slice(0, n).filter(({ edition }) => edition.name === name).length;
    return { ...board, label: before ? `${name} (${before + 1})` : name };
  });
}

/** @param {string} game @param {string | undefined} id */
export function keptBoard(game, id) {
  return keptBoards(game).find((board) => board.id === id);
}

/** The board that is, or once was, this very edition. @param {string} game @param {object} edition @returns {Board | undefined} */
export function boardOf(game, edition) {
  return load(keyOf(game, idOf(edition)), undefined);
}

/**
 * Keep a board, in place of the one that it was made from and of any other of its name.
 * @param {string} game
 * @param {Board} board
 * @param {string} [from] an id
 */
export function keepBoard(game, { edition, photo, drawn }, from) {
  const id = idOf(edition);
  for (const { id: old, label, ...board } of replaced(game, edition, from))
    save(keyOf(game, old), { ...board, replacedBy: id });
  return { id, stored: save(keyOf(game, id), { edition, photo, drawn }) };
}

/** Namesakes from two devices stay side by side. @param {string} game @param {Board["edition"]} edition @param {string} [from] */
function replaced(game, edition, from) {
  const [id, boards] = [idOf(edition), keptBoards(game)];
  const namesakes = boards.filter((board) => board.edition.name === edition.name);
  const settled = namesakes.some((board) => board.id === id || board.id === from);
  return boards.filter(
    (board) => board.id !== id && (board.id === from || (!settled && board === namesakes[0])),
  );
}

/** Ask before an edition takes the place of another. @param {string} game @param {Board["edition"]} edition @param {string} [from] */
export async function mayKeep(game, edition, from) {
  if (replaced(game, edition, from).every(({ id }) => id === from)) return true;
  const question = t("shell.board.replace.ask", { name: edition.name });
  return askFirst({ question, destroy: t("shell.board.replace"), keep: t("shell.board.keep") });
}

/** With all that it was before. @param {string} game @param {string} id */
export function forgetBoard(game, id) {
  const [all, gone] = [versions(game), new Set([id])];
  for (const each of gone)
    for (const board of all) if (board.replacedBy === each) gone.add(board.id);
  forget((key) => [...gone].some((each) => key === keyOf(game, each)));
}

/** Undefined leaves it to who is playing. @param {string} game @returns {Choice | undefined} */
export function chosenBoard(game) {
  const { shipped, own } = load(`board.${game}`, /** @type {Partial<Choice>} */ ({}));
  return own && keptBoard(game, own) ? { own } : shipped ? { shipped } : undefined;
}

/** @param {string} game @param {Choice | undefined} choice */
export function chooseBoard(game, choice) {
  save(`board.${game}`, choice ?? {});
}

/**
 * The address of the photo to play an edition on. A table knows nothing of photos: this device has
 * one if it keeps the very same edition.
 * @param {string} game
 * @param {Record<string, unknown>} edition
 */
export async function photoFor(game, edition) {
  const board = boardOf(game, edition);
  if (!board?.photo || board.drawn) return undefined;
  return (await import("./photos.js")).photoAddress(board.photo);
}

/** @param {unknown} a @param {unknown} b */
export function same(a, b) {
  return JSON.stringify(a) === JSON.stringify(b);
}
