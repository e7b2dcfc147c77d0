// What the server offers, and each game's modules, loaded when first wanted.

import { hasText, isolate, loadText, t } from "../../text/index.js";
import { seatName } from "../ui/seats.js";
import { api, Refusal } from "./api.js";

/** @import { BoxArt, Game, Player } from "../game.js" */
/** @import { Status } from "./protocol.js" */

/** @type {Status | undefined} */
let known;

/** @returns {Promise<Status>} */
export async function serverStatus() {
  if (!known?.ready) known = /** @type {Status} */ (await api("status"));
  return known;
}

/**
 * The server's entry for a game. A name from the address bar is checked here before any import.
 * @param {string} name
 */
async function findTitle(name) {
  const title = (await serverStatus()).games.find((game) => game.name === name);
  if (!title) throw new Refusal({ code: "not_found", params: {} });
  return title;
}

/** Those loaded so far, by game. @type {Map<string, BoxArt>} */
export const loadedBoxArt = new Map();

/** @param {string} name @returns {Promise<BoxArt>} */
export async function loadBoxArt(name) {
  await findTitle(name);
  const [boxArt] = await Promise.all([import(`../../games/${name}/box-art.js`), loadText(name)]);
  loadedBoxArt.set(name, boxArt.default);
  return boxArt.default;
}

/** @param {string} name */
export async function loadGame(name) {
  const title = await findTitle(name);
  /** @type {[{default: Game}, void]} */
  const [{ default: game }] = await Promise.all([
    import(`../../games/${name}/index.js`),
    loadText(name),
  ]);
  await Promise.all(game.styles);
  return { title, game, status: await serverStatus() };
}

/** @typedef {Awaited<ReturnType<typeof loadGame>> & {edition: unknown, photo?: string}} Box */

/** What a seat is called until someone types a name. @param {Box} box @param {number} character @param {number} seat */
export function defaultName({ game, edition }, character, seat) {
  return game.characters(edition)[character] ?? seatTitle(seat);
}

/** "Red star". @param {number} seat */
export function seatTitle(seat) {
  return seatName(seat).replace(/^./, (letter) => letter.toUpperCase());
}

/** A bot's level in words; the host's own bots keep their names. @param {string} name */
export function playerLabel(name) {
  return hasText(`shell.player.${name}`) ? t(`shell.player.${name}`) : name;
}

/** A shipped edition's name is translated. @param {{game: string, edition: string, shipped: string | null}} table */
export function editionName({ game, edition, shipped }) {
  return shipped ? t(`${game}.edition.${shipped}`) : ownName(game, edition);
}

/** An owner's edition may have kept the name of a shipped one. @param {string} game @param {string} name */
export function ownName(game, name) {
  const stem = (/** @type {string} */ words) => words.split(" (")[0];
  const shipped = known?.games.find((title) => title.name === game)?.editions ?? [];
  const taken = shipped.some((each) => stem(t(`${game}.edition.${each}`)) === stem(name));
  return taken ? t("shell.board.copy", { name }) : name;
}

/**
 * @param {Box} box
 * @param {({name: string, character: number, player?: string} & Partial<Player>)[]} seats
 * @returns {Player[]}
 */
export function playersOf(box, seats) {
  return seats.map(({ name, character, player = "human", face, age, hat, offered }, seat) => ({
    seat,
    character,
    face,
    age,
    hat,
    offered,
    name: isolate(name || defaultName(box, character, seat)),
    bot: player !== "human",
  }));
}

/** @param {Box} box */
export function titleOf({ title }) {
  return t(`${title.name}.title`);
}
