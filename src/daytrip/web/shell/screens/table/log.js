// What has happened at a table, in plain words, and what this device missed of it.

import { t } from "../../../text/index.js";
import { recall, remember } from "../../memory.js";
import { inWords } from "../../step.js";
import { sheet } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { notice } from "../../ui/notice.js";
import { stepOf } from "./in-step.js";

/** @import { Welcome } from "../../net/protocol.js" */
/** @import { Mark } from "./in-step.js" */
/** @import { Play } from "./play.js" */

const KEPT_UPDATES = 500;
const MISSED_LINES = 5;
const FOLLOWED_UPDATES = 8;

export class Log {
  /** Hears the latest lines, once their events have been shown. @type {((lines: string[]) => void) | undefined} */
  follower;
  /** @type {Welcome["log"]} */
  #entries = [];
  #play;
  #id;

  /** @param {Play} play @param {string} id */
  constructor(play, id) {
    this.#play = play;
    this.#id = id;
  }

  /** @param {Welcome["log"][number]} update */
  add({ rev, events }) {
    this.#entries.push({ rev, events });
    if (this.#entries.length > KEPT_UPDATES) this.#entries.shift();
    remember(this.#id, { rev });
    this.#tellFollower();
  }

  /** @param {Welcome} welcome */
  catchUp({ log, rev, table }) {
    const seen = recall(this.#id).rev ?? rev;
    this.#entries = log;
    this.#tellFollower();
    remember(this.#id, { rev });
    const missed = this.#lines(log.filter((entry) => entry.rev > seen));
    if (!missed.length || table.phase === "over") return;
    const count = missed.length - MISSED_LINES;
    notice(
      h("b", {}, t("shell.missed")),
      count > 0 && h("p", { class: "soft" }, t("shell.missed.more", { count })),
      missed.slice(-MISSED_LINES).map((line) => h("p", {}, line)),
    );
  }

  /**
   * By seat, the step that shows how its latest die or the like came out.
   * @param {Welcome} welcome
   */
  suspense({ log, seats, view: open, waiting }) {
    const { game, context } = this.#play;
    const view = open ?? seats[0].view;
    /** @type {Map<number, Mark>} */
    const marks = new Map();
    for (const { rev, events } of waiting.length ? log.slice(-FOLLOWED_UPDATES) : [])
      for (const [index, event] of events.entries()) {
        const { seat, suspense } = game.cue(event, context, view);
        if (suspense && seat !== undefined) marks.set(seat, { rev, step: stepOf(index) + 1 });
      }
    return marks;
  }

  events() {
    return this.#entries.flatMap(({ events }) => events);
  }

  #tellFollower() {
    this.follower?.(this.#lines(this.#entries.slice(-FOLLOWED_UPDATES)));
  }

  open() {
    const lines = this.#lines(this.#entries).map((line) => h("li", {}, line));
    const list = h("ul", { class: "lines log" }, lines);
    sheet(t("shell.log"), lines.length ? list : h("p", {}, t("shell.log.empty")));
    list.parentElement?.scrollTo(0, list.scrollHeight);
  }

  /** @param {Welcome["log"]} entries */
  #lines(entries) {
    return entries.flatMap(({ events }) => inWords(this.#play, events));
  }
}
