// This device's games, to go on with, play again, watch again or delete.

import { listOf, locale, t } from "../../../text/index.js";
import { api } from "../../net/api.js";
import { playAgain } from "../../net/new-table.js";
import { editionName, loadedBoxArt, playerLabel, seatTitle } from "../../net/registry.js";
import { askFirst } from "../../ui/ask-first.js";
import { button, iconButton } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { draw, memo } from "../../ui/draw.js";
import { icon } from "../../ui/icons.js";
import { showError } from "../../ui/notice.js";
import { seatBadge } from "../../ui/seats.js";
import { hasCompany } from "./your-games.js";

/** @import { ListedTable } from "../../net/protocol.js" */
/** @import { Row, YourGames } from "./your-games.js" */

/** Further down a long list, seats have only their badges, which are quicker to draw. */
const PICTURED_ROWS = 12;

/** A short cut to the first game, if it is unfinished. @param {Row[]} tables */
export function shortCut(tables) {
  const first = tables.find(({ away }) => !away);
  if (!first || first.damaged || first.phase === "over") return null;
  const game = t(`${first.game}.title`);
  const called = first.my_turn && hasCompany(first);
  const label = called ? [game, " ", yourTurn()] : t("shell.goOn", { game });
  return button(label, `#/table/${first.id}`, { icon: "play", look: "gold latest" });
}

function yourTurn() {
  return h("b", { class: "your-turn" }, icon("bell"), t("shell.yourTurn"));
}

/** @param {YourGames} yours */
export function savedGames(yours) {
  const deleted = (/** @type {ListedTable} */ table) => yours.remove(table);
  const dates = new Intl.DateTimeFormat(locale(), { dateStyle: "medium", timeStyle: "short" });
  const rows = yours.shown.tables.map((table, row) => {
    const remove = () => askToDelete(table, dates, deleted).catch(showError);
    return h(
      "li",
      { class: "panel", "data-key": table.id },
      summary(table, dates, row < PICTURED_ROWS),
      h("div", { class: "actions" }, actions(table), iconButton("bin", t("shell.delete"), remove)),
    );
  });
  if (!rows.length) return null;
  return h(
    "section",
    { class: "saved" },
    h("h2", {}, t("shell.saved")),
    h("ul", {}, rows),
    pages(yours),
  );
}

/** @param {YourGames} yours */
function pages(yours) {
  const { page, shown } = yours;
  /** @param {string} way @param {number} to */
  const turn = (way, to) => {
    const go = async () => {
      await yours.turnTo(to);
      document.querySelector(".saved")?.scrollIntoView();
    };
    return button(t(`shell.saved.${way}`), go, { "data-key": way });
  };
  const ways = [page > 0 && turn("newer", page - 1), shown.more && turn("older", page + 1)];
  return ways.some(Boolean) && h("div", { class: "buttons" }, ways);
}

/** @param {ListedTable} table @param {Intl.DateTimeFormat} dates @param {(table: ListedTable) => void} deleted */
async function askToDelete(table, dates, deleted) {
  const detail = [draw(h("div"), summary(table, dates)), h("p", {}, t("shell.delete.means"))];
  if (!(await askFirst({ question: t("shell.delete.ask"), detail, destroy: t("shell.delete") })))
    return;
  const { enterSoFar } = await import("../passport/stamping.js");
  await enterSoFar(table.game, table.id, table.rev);
  await api(`tables/${table.id}`, undefined, "DELETE");
  deleted(table);
}

/** @param {ListedTable} table */
function namesAt({ game, seats, characters }) {
  const cast = loadedBoxArt.get(game)?.characters?.() ?? characters;
  return seats.map(({ name, character }, seat) => name || cast[character] || seatTitle(seat));
}

/** The people elsewhere for whom a game waits. @param {ListedTable} table */
function awaited(table) {
  const { seats, waiting } = table;
  return namesAt(table).filter((_, n) => waiting.includes(n) && !seats[n].bot && !seats[n].mine);
}

/** All that tells one game from another. @param {ListedTable} table @param {Intl.DateTimeFormat} dates */
function summary(table, dates, pictured = true) {
  const { game, seats, winners, updated } = table;
  const boxArt = loadedBoxArt.get(game);
  const names = namesAt(table);
  const players = seats.map(({ character, bot, face, age, hat }, seat) => {
    const mood = winners.includes(seat) ? "cheer" : "calm";
    const piece = { seat, character, face, age, hat };
    const pawn = pictured && boxArt ? memo(boxArt.pawn, piece, mood) : seatBadge(seat);
    const level = bot && h("small", { class: "soft" }, playerLabel(bot));
    const words = h("span", {}, h("bdi", {}, names[seat]), level);
    return h("span", {}, pawn, words);
  });
  const credited = winners.map((seat) =>
    seats[seat].lent ? t("shell.won.lent", { name: names[seat] }) : names[seat],
  );
  const won = { count: winners.length, names: listOf(credited) };
  return h(
    "div",
    { class: "summary" },
    game && h("h3", {}, t(`${game}.title`)),
    h("p", { class: "players" }, players),
    h(
      "p",
      { class: "progress" },
      won.count ? [icon("trophy"), t("shell.won", won)] : progress(table),
    ),
    game && h("p", { class: "soft" }, editionName(table)),
    h("p", { class: "soft" }, dates.format(updated * 1000)),
  );
}

/** @param {ListedTable} table */
function progress(table) {
  const { damaged, phase, round, my_turn } = table;
  if (damaged) return t("shell.phase.damaged");
  const reached = phase === "playing" && round;
  const words = reached ? t("shell.round", { round }) : t(`shell.phase.${phase}`);
  if (my_turn) return [words, " · ", yourTurn()];
  const names = awaited(table);
  return names.length ? `${words} · ${t("shell.waitingFor", { names: listOf(names) })}` : words;
}

/** @param {Row} table */
function actions(table) {
  const { id, phase, damaged, my_turn } = table;
  if (damaged) return null;
  if (table.away) return h("p", { class: "soft" }, t("app.away.listed"));
  // A device whose seat has moved would be nudging its own player.
  const names = my_turn || !table.seats.some(({ mine }) => mine) ? [] : awaited(table);
  const nudge = async () => (await import("../nudge.js")).nudge(table, names);
  if (phase !== "over")
    return [
      names.length > 0 && button(t("shell.nudge"), nudge, { icon: "bell", "data-key": "nudge" }),
      button(t("shell.resume"), `#/table/${id}`, { icon: "play", look: "primary" }),
    ];
  return [
    button(t("shell.again"), () => playAgain(id), { icon: "undo", look: "gold" }),
    button(t("shell.replay"), `#/replay/${id}`, { icon: "chart", look: "shrinks" }),
  ];
}
