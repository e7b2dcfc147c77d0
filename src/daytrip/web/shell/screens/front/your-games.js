// Keeps this device's list of games current, and calls its player to one that comes to wait for them.

import { t } from "../../../text/index.js";
import { Caller } from "../../calling.js";
import { forgetAllBut, recall } from "../../memory.js";
import { api } from "../../net/api.js";
import { host } from "../../net/host.js";
import { showError } from "../../ui/notice.js";

/** @import { ListedTable, TableList } from "../../net/protocol.js" */

const CHECK_MS = 5000;
const HIDDEN_CHECK_MS = 15_000;

/** Whether a person on another device plays there. @param {ListedTable} table */
export function hasCompany({ seats }) {
  return seats.some(({ bot, mine }) => !bot && !mine);
}

export class YourGames {
  /** @type {ListedTable[]} */
  tables = [];
  #asked = 0;
  #timer = 0;
  #caller;
  #changed;
  #left;

  /** @param {() => void} changed @param {AbortSignal} left */
  constructor(changed, left) {
    this.#changed = changed;
    this.#left = left;
    this.#caller = new Caller(left);
    const looked = () => document.hidden || this.refresh();
    document.addEventListener("visibilitychange", looked, { signal: left });
    left.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  /** Only the first failure is told: after that, the list stays as it was until the server is back. */
  async refresh() {
    const asked = ++this.#asked;
    clearTimeout(this.#timer);
    /** @type {TableList | undefined} */
    const answer = await api("tables").catch(asked === 1 ? showError : () => {});
    if (asked !== this.#asked || this.#left.aborted) return;
    // In the app, nobody moves but in this tab.
    if (!host.panel)
      this.#timer = setTimeout(() => this.refresh(), document.hidden ? HIDDEN_CHECK_MS : CHECK_MS);
    if (!answer) return;
    // Later, another tab may be at a table that is on no list.
    if (asked === 1) forgetAllBut(answer.tables.map(({ id }) => id));
    this.#show(answer.tables);
  }

  /** @param {ListedTable} deleted */
  remove(deleted) {
    this.#show(this.tables.filter(({ id }) => id !== deleted.id));
    this.refresh();
  }

  /** @param {ListedTable[]} tables */
  #show(tables) {
    // A game against bots waits for ever, and keeps nobody else waiting.
    const waiting = tables.filter((table) => table.my_turn && hasCompany(table));
    this.#caller.waitsFor(
      waiting.map(({ id, game, round, rev }) => {
        return { key: `${id} ${round}`, id, game, told: (recall(id).asked ?? 0) >= rev };
      }),
    );
    document.title = waiting.length ? `▶ ${t("shell.yourTurn")} · Daytrip` : "Daytrip";
    if (JSON.stringify(tables) === JSON.stringify(this.tables)) return;
    this.tables = tables;
    this.#changed();
  }
}
