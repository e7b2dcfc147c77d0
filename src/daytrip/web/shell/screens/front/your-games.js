// Keeps this device's list of games current, and calls its player to one that comes to wait for them.

import { t } from "../../../text/index.js";
import { forgetAllBut, recall } from "../../memory.js";
import { api } from "../../net/api.js";
import { platform } from "../../net/platform.js";
import { TurnAlerts } from "../../turn-alerts.js";
import { showError } from "../../ui/notice.js";

/** @import { ListedTable } from "../../net/protocol.js" */
/** @typedef {ListedTable & {online?: boolean, away?: boolean}} Row the app marks the server's, and those out of reach */
/** @typedef {{tables: Row[], more?: boolean, partial?: boolean}} ListPage `partial` if some may be missing */

const CHECK_MS = 5000;
const HIDDEN_CHECK_MS = 15_000;

/** Whether a person on another device plays there. @param {ListedTable} table */
export function hasCompany({ seats }) {
  return seats.some(({ bot, mine }) => !bot && !mine);
}

export class YourGames {
  /** @type {ListedTable[]} */
  tables = [];
  /** Which page of the list `shown` is. The first is `tables`. */
  page = 0;
  /** @type {ListPage} */
  shown = { tables: [], more: false };
  #asked = 0;
  #timer = 0;
  #alerts;
  #changed;
  #left;

  /** @param {() => void} changed @param {AbortSignal} left */
  constructor(changed, left) {
    this.#changed = changed;
    this.#left = left;
    this.#alerts = new TurnAlerts(left);
    const looked = () => document.hidden || this.refresh();
    document.addEventListener("visibilitychange", looked, { signal: left });
    left.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  /** Only the first failure is told: after that, the list stays as it was until the server is back. */
  async refresh() {
    const asked = ++this.#asked;
    clearTimeout(this.#timer);
    /** @type {ListPage | undefined} */
    const answer = await api("tables").catch(asked === 1 ? showError : () => {});
    /** @type {ListPage | undefined} */
    const shown = this.page ? await api(`lists/${this.page}`).catch(() => undefined) : answer;
    if (asked !== this.#asked || this.#left.aborted) return;
    // With no server, nobody moves but in this tab.
    if (platform.server)
      this.#timer = setTimeout(() => this.refresh(), document.hidden ? HIDDEN_CHECK_MS : CHECK_MS);
    if (!answer || !shown) return;
    if (this.page && !shown.tables.length) return this.turnTo(this.page - 1);
    // Later, another tab may be at a table that is on no list.
    const ids = answer.tables.map(({ id }) => id);
    if (asked === 1 && !answer.partial) forgetAllBut(ids, !answer.more);
    this.#show(answer.tables, shown);
  }

  /** @param {number} page @returns {Promise<void>} */
  turnTo(page) {
    this.page = page;
    return this.refresh();
  }

  /** @param {ListedTable} deleted */
  remove(deleted) {
    const but = (/** @type {ListedTable[]} */ all) => all.filter(({ id }) => id !== deleted.id);
    this.#show(but(this.tables), { ...this.shown, tables: but(this.shown.tables) });
    this.refresh();
  }

  /** @param {ListedTable[]} tables @param {ListPage} shown */
  #show(tables, shown) {
    // A game against bots waits for ever, and keeps nobody else waiting.
    const waiting = tables.filter((table) => table.my_turn && hasCompany(table));
    this.#alerts.waitsFor(
      waiting.map(({ id, game, round, rev }) => {
        return { key: `${id} ${round}`, id, game, told: (recall(id).asked ?? 0) >= rev };
      }),
    );
    document.title = waiting.length ? `▶ ${t("shell.yourTurn")} · Daytrip` : "Daytrip";
    if (JSON.stringify([tables, shown]) === JSON.stringify([this.tables, this.shown])) return;
    [this.tables, this.shown] = [tables, shown];
    this.#changed();
  }
}
