// The score pad for a game played with the cardboard. The rules do the scoring.

import { api, Refusal } from "../../../shell/net/api.js";
import { isUnused } from "../../../shell/passports.js";
import { addPerson, forgetPerson, personNamed, personOf, sameName } from "../../../shell/people.js";
import { askFirst } from "../../../shell/ui/ask-first.js";
import { button, fieldOf, iconButton } from "../../../shell/ui/controls.js";
import { h, loadStyle } from "../../../shell/ui/dom.js";
import { draw } from "../../../shell/ui/draw.js";
import { nameChips } from "../../../shell/ui/family.js";
import { explain } from "../../../shell/ui/notice.js";
import { seatStyle } from "../../../shell/ui/seats.js";
import { listOf } from "../../../text/index.js";
import { wordProblem } from "../../../text/problems.js";
import { pawnPicture } from "../art/pawn.js";
import { emblem } from "../art/sticker.js";
import { say } from "../words.js";
import { blank, isBlank, loadEntries, MOST, saveEntries } from "./entries.js";
import { fields, lineName } from "./fields.js";
import { scoreSheet, verdict } from "./sheet.js";

/** @import { Problem } from "../../../shell/net/protocol.js" */
/** @import { Sheet } from "../types.js" */
/** @import { Entry } from "./entries.js" */
/** @import { Scorer } from "./sheet.js" */

/** @typedef {Sheet & {doubts: Problem[]}} Scored */

const styles = ["sheet", "pad"].map((name) =>
  loadStyle(new URL(`../styles/${name}.css`, import.meta.url)),
);

const PLAYERS = { least: 2, most: 4 };
const NAME_LENGTH = 24;
/** Old totals stay no longer than this, which spares a flicker when the new ones come quickly. */
const STALE_MS = 200;

class Pad {
  #entries = loadEntries();
  #open = 0;
  /** A doubt is repeated under this line, as a phone's keyboard hides the totals. */
  #edited = "";
  /** Counts requests, so that a slow answer cannot replace a newer one. */
  #asked = 0;
  #answered = 0;
  /** Null while it is awaited. @type {Scored | Error | null} */
  #answer = null;
  /** The id of the person that typing a name made, for each column of this game. @type {Map<Entry, string>} */
  #issued = new Map();
  #root;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    const followOtherTab = () => {
      if (!root.isConnected) return removeEventListener("storage", followOtherTab);
      const entries = loadEntries();
      if (JSON.stringify(entries) !== JSON.stringify(this.#entries)) this.#replace(entries);
    };
    addEventListener("storage", followOtherTab);
    this.#score();
  }

  /** @param {ReturnType<typeof loadEntries>} entries */
  #replace(entries, open = 0) {
    [this.#entries, this.#open, this.#answer] = [entries, open, null];
    this.#score();
  }

  async #clear() {
    const names = listOf(this.#entries.map((_, seat) => this.#name(seat)));
    if (
      await askFirst({ question: say("pad.clear.sure", { names }), destroy: say("pad.clear.yes") })
    )
      this.#replace(this.#entries.map(({ name }) => blank(name)));
  }

  async #remove() {
    const entry = this.#entries[this.#open];
    const question = say("pad.remove.sure", { name: this.#name(this.#open) });
    if (isBlank(entry) || (await askFirst({ question, destroy: say("pad.remove.yes") })))
      this.#replace(this.#entries.filter((other) => other !== entry));
  }

  /** A name joins the family. Correcting it leaves no passport under the slip. @param {Entry} entry */
  #enrol(entry) {
    const slip = personOf(this.#issued.get(entry));
    if (slip && !this.#entries.some(({ name }) => sameName(name, slip.name)) && isUnused(slip.id)) {
      forgetPerson(slip.id);
      this.#issued.delete(entry);
    }
    if (entry.name.trim() && !personNamed(entry.name))
      this.#issued.set(entry, addPerson({ name: entry.name }).id);
  }

  async #score() {
    const asked = ++this.#asked;
    saveEntries(this.#entries);
    if (this.#mistake()) this.#answer = null;
    this.#draw();
    if (this.#mistake()) return;
    setTimeout(() => this.#answered < asked && this.#show(null), STALE_MS);
    const players = this.#entries.map(({ counts, tokens }) => ({ ...counts, tokens }));
    const answer = await api("games/goofy/score", players).catch((error) => error);
    if (asked !== this.#asked) return;
    this.#answered = asked;
    this.#show(answer);
  }

  /** @param {Scored | Error | null} answer */
  #show(answer) {
    this.#answer = answer;
    this.#draw();
  }

  /** @param {number} seat */
  #name(seat) {
    return this.#entries[seat].name.trim() || say("pad.player", { number: seat + 1 });
  }

  /** The first thing typed that is not a count, in words. */
  #mistake() {
    for (const [seat, { counts }] of this.#entries.entries())
      for (const [line, count] of Object.entries(counts))
        if (typeof count === "string")
          return say("pad.mistake", { name: this.#name(seat), label: lineName(line), most: MOST });
    return null;
  }

  #draw() {
    const sheet = this.#answer instanceof Error ? null : this.#answer;
    const scorers = this.#entries.map(
      ({ counts, tokens }, seat) =>
        /** @type {Scorer} */ ({
          name: this.#name(seat),
          ...this.#piece(seat),
          scrapbook: counts,
          tokens,
        }),
    );
    const empty = this.#entries.every(isBlank);
    const scores = h(
      "div",
      { class: "g-pad-scores" },
      h(
        "div",
        { class: "g-pad-verdict", role: "status" },
        empty ? h("p", {}, say("pad.empty")) : this.#verdict(scorers),
      ),
      !empty && sheet && h("div", { class: "g-pad-result" }, scoreSheet(scorers, sheet).element),
      !empty && button(say("pad.clear"), () => this.#clear(), { icon: "undo" }),
    );
    draw(
      this.#root,
      h("div", { class: "g-pad" }, h("div", {}, this.#tabs(sheet), this.#form()), scores),
    );
  }

  /** @param {number} seat */
  #piece(seat) {
    const { name } = this.#entries[seat];
    const { face, age, hat } = (name && personNamed(name)) || {};
    return { seat, character: seat, face, age, hat };
  }

  /** @param {Scorer[]} scorers */
  #verdict(scorers) {
    const answer = this.#answer;
    if (!answer) return h("p", {}, this.#mistake() ?? say("pad.adding"));
    if (!(answer instanceof Error))
      return answer.doubts.length
        ? answer.doubts.map(warning)
        : [emblem("trophy", true), h("h2", {}, verdict(scorers, answer))];
    const [problem] = (answer instanceof Refusal && answer.params.problems) || [];
    if (problem) return warning(problem);
    return [...explain(answer), button(say("pad.retry"), () => this.#score())];
  }

  /** @param {Sheet | null} sheet */
  #tabs(sheet) {
    const count = this.#entries.length;
    const tabs = this.#entries.map((_, seat) => {
      const onclick = () => {
        this.#open = seat;
        this.#draw();
      };
      return h(
        "button",
        {
          id: `g-tab-${seat}`,
          class: "g-tab",
          "aria-pressed": seat === this.#open,
          style: seatStyle(seat),
          onclick,
        },
        pawnPicture(this.#piece(seat)),
        h("b", {}, sheet?.lines[seat].total ?? "…"),
        h("span", {}, this.#name(seat)),
      );
    });
    const add = () => this.#replace([...this.#entries, blank()], count);
    return h(
      "div",
      { class: "g-pad-tabs", role: "group", "aria-label": say("pad.players") },
      tabs,
      count < PLAYERS.most && iconButton("plus", say("pad.add"), add),
    );
  }

  #form() {
    const entry = this.#entries[this.#open];
    const others = this.#entries.filter((other) => other !== entry).map(({ name }) => name);
    const rename = (/** @type {string} */ name) => {
      entry.name = name;
      saveEntries(this.#entries);
      this.#draw();
    };
    const name = h("input", {
      id: "g-name",
      value: entry.name,
      maxlength: NAME_LENGTH,
      placeholder: say("pad.name"),
      "aria-label": say("pad.name"),
      oninput: (event) => rename(fieldOf(event).value),
      onchange: () => this.#enrol(entry),
    });
    const changed = (/** @type {string} */ line) => {
      this.#edited = line;
      this.#score();
    };
    const doubts = this.#answer instanceof Error ? [] : (this.#answer?.doubts ?? []);
    const removable = this.#entries.length > PLAYERS.least;
    // The key keeps what is half typed for one player out of the next one's fields.
    return h(
      "div",
      { class: "g-form", "data-key": this.#open, style: seatStyle(this.#open) },
      h(
        "div",
        { class: "g-pad-name" },
        name,
        removable && iconButton("bin", say("pad.remove"), () => this.#remove()),
      ),
      // Were they shown beside a name, its joining them would move the counters under a finger.
      !entry.name && nameChips("", rename, others),
      fields(entry, changed, (line) => line === this.#edited && doubts.map(warning)),
    );
  }
}

/** @param {Problem} problem */
function warning(problem) {
  const { what, mend } = wordProblem(problem);
  return h("p", { class: "g-pad-problem" }, `${what} ${mend}`);
}

/** @param {HTMLElement} root */
export default async function scorePad(root) {
  await Promise.all(styles);
  new Pad(root);
}
