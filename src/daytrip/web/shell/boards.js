// The boards that this device keeps, each under its name, and which one is chosen for each game.

import { t } from "../text/index.js";
import { forget, load, names, save } from "./storage.js";
import { askFirst } from "./ui/ask-first.js";

/**
 * @typedef {object} Kept
 * @property {{name: string}} edition as the server tidied it
 * @property {string} [photo] its key in photos.js
 * @property {boolean} [drawn] play on the drawn board, although there is a photo
 */
/** @typedef {{shipped: string, own?: undefined} | {own: string, shipped?: undefined}} Choice */

/** Leaves room for a number within the longest name that an edition may have. */
const NUMBERED_NAME = 54;

const keyOf = (/** @type {string} */ game, /** @type {string} */ name) => `kept.${game}.${name}`;

/** @param {string} game @param {string} name @returns {Kept | null} */
export function keptBoard(game, name) {
  return load(keyOf(game, name), null);
}

/** @param {string} game @returns {Kept[]} */
export function keptBoards(game) {
  const keys = [...new Set(names())].filter((key) => key.startsWith(keyOf(game, "")));
  return keys.sort((a, b) => a.localeCompare(b)).flatMap((key) => load(key, []));
}

/** False if it will last only until the page is closed. @param {string} game @param {Kept} board */
export function keepBoard(game, board) {
  return save(keyOf(game, board.edition.name), board);
}

/** Ask before an edition takes the place of another. @param {string} game @param {Kept["edition"]} edition */
export async function mayKeep(game, edition) {
  const other = keptBoard(game, edition.name);
  if (!other || same(other.edition, edition)) return true;
  const question = t("shell.board.replace.ask", { name: edition.name });
  return askFirst({ question, destroy: t("shell.board.replace"), keep: t("shell.board.keep") });
}

/**
 * Keep a board from another device. If its name is taken by a different one, it gets a number.
 * @param {string} game
 * @param {Kept} board
 */
export function addBoard(game, board) {
  const stem = [...board.edition.name].slice(0, NUMBERED_NAME).join("").trim();
  for (let number = 1; ; number++) {
    const name = number > 1 ? `${stem} (${number})` : board.edition.name;
    const [edition, other] = [{ ...board.edition, name }, keptBoard(game, name)];
    if (!other) return keepBoard(game, { ...board, edition });
    if (same(other.edition, edition)) return true;
  }
}

/** The game of a board that is stored under this name, if one is. @param {string} key */
export function gameKeptAt(key) {
  return key.match(/^kept\.(\w+)\./)?.[1];
}

/** @param {string} game @param {string} name */
export function forgetBoard(game, name) {
  forget((key) => key === keyOf(game, name));
}

/** @param {string} game @returns {Choice} */
export function chosenBoard(game) {
  const { shipped, own } = load(`board.${game}`, /** @type {Partial<Choice>} */ ({}));
  return own && keptBoard(game, own) ? { own } : { shipped: shipped ?? "standin" };
}

/** @param {string} game @param {Choice} choice */
export function chooseBoard(game, choice) {
  save(`board.${game}`, choice);
}

/**
 * The address of the photo to play an edition on. A table knows nothing of photos: this device has
 * one if it keeps the very same edition.
 * @param {string} game
 * @param {Record<string, unknown>} edition
 */
export async function photoFor(game, edition) {
  const board = keptBoard(game, `${edition.name}`);
  if (!board?.photo || board.drawn || !same(board.edition, edition)) return undefined;
  return (await import("./photos.js")).photoAddress(board.photo);
}

/** @param {unknown} a @param {unknown} b */
export function same(a, b) {
  return JSON.stringify(a) === JSON.stringify(b);
}
