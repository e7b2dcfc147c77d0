// The score pad for a game played with the cardboard. The server does the scoring.

import { api } from "../../../shell/net/api.js";
import { button, iconButton, refill } from "../../../shell/ui/controls.js";
import { fill, h, loadStyle } from "../../../shell/ui/dom.js";
import { explain } from "../../../shell/ui/notice.js";
import { seatStyle } from "../../../shell/ui/seats.js";
import { tokenPicture } from "../art/cards.js";
import { pawnPicture } from "../art/pawn.js";
import { emblem } from "../art/sticker.js";
import { KINDS, say } from "../words.js";
import { scoreSheet, verdict } from "./sheet.js";

/** @import { Kind, Sheet } from "../types.js" */
/** @typedef {{name: string, counts: Record<Kind | "seat", number>, tokens: Kind[]}} Entry */

const styles = ["sheet", "pad"].map((name) =>
  loadStyle(new URL(`../styles/${name}.css`, import.meta.url)),
);

const STORED = "daytrip.goofy.pad";
const PLAYERS = { least: 2, most: 4 };
const MOST = 99;
const NAME_LENGTH = 24;

/** @returns {Entry} */
function blank(name = "") {
  return {
    name,
    counts: { cactus: 0, camera: 0, microphone: 0, rod: 0, car: 0, seat: 0 },
    tokens: [],
  };
}

class Pad {
  /** Kept for the tab's life, so that a reload loses nothing. @type {Entry[]} */
  #entries = JSON.parse(sessionStorage.getItem(STORED) ?? "null") ?? [blank(), blank()];
  #open = 0;
  /** Counts requests, so that a slow answer cannot replace a newer one. */
  #asked = 0;
  /** @type {Sheet | null} */
  #sheet = null;
  #tabs = h("div", { class: "g-tabs", role: "group", "aria-label": say("pad.players") });
  #form = h("div", { class: "g-form" });
  #verdict = h("div", { class: "g-pad-verdict", role: "status" });
  #result = h("div", { class: "g-pad-result" });

  /** @param {HTMLElement} root */
  constructor(root) {
    const clear = button(say("pad.clear"), () => this.#clear(), { icon: "undo" });
    const entry = h("div", {}, this.#tabs, this.#form);
    fill(
      root,
      h(
        "div",
        { class: "g-pad" },
        entry,
        h("div", { class: "g-pad-scores" }, this.#verdict, this.#result, clear),
      ),
    );
    this.#change();
  }

  /** @param {number} seat */
  #name(seat) {
    return this.#entries[seat].name.trim() || say("pad.player", { number: seat + 1 });
  }

  #clear() {
    if (!confirm(say("pad.clear.sure"))) return;
    this.#entries = this.#entries.map(({ name }) => blank(name));
    this.#change(0);
  }

  #change(open = this.#open) {
    this.#open = open;
    this.#drawForm();
    this.#score();
  }

  async #score() {
    sessionStorage.setItem(STORED, JSON.stringify(this.#entries));
    this.#drawTabs();
    const asked = ++this.#asked;
    const players = this.#entries.map(({ counts, tokens }) => ({ ...counts, tokens }));
    const scorers = this.#entries.map(({ counts, tokens }, seat) => ({
      name: this.#name(seat),
      character: seat,
      scrapbook: counts,
      tokens,
    }));
    /** @type {Sheet | Error} */
    const answer = await api("games/goofy/score", players).catch((error) => error);
    if (asked !== this.#asked) return;
    this.#sheet = answer instanceof Error ? null : answer;
    this.#drawTabs();
    if (answer instanceof Error) {
      fill(
        this.#verdict,
        explain(answer),
        button(say("pad.retry"), () => this.#score()),
      );
      fill(this.#result);
    } else if (answer.lines.some(({ total }) => total)) {
      fill(this.#verdict, emblem("trophy", true), h("h2", {}, verdict(scorers, answer)));
      fill(this.#result, scoreSheet(scorers, answer).element);
    } else {
      fill(this.#verdict, h("p", {}, say("pad.empty")));
      fill(this.#result);
    }
  }

  #drawTabs() {
    const tabs = this.#entries.map((_, seat) =>
      h(
        "button",
        {
          id: `g-tab-${seat}`,
          class: "g-tab",
          "aria-pressed": seat === this.#open,
          style: seatStyle(seat),
          onclick: () => this.#change(seat),
        },
        pawnPicture(seat, seat),
        h("b", {}, this.#sheet?.lines[seat]?.total ?? "…"),
        h("span", {}, this.#name(seat)),
      ),
    );
    const add = () => this.#change(this.#entries.push(blank()) - 1);
    refill(
      this.#tabs,
      tabs,
      tabs.length < PLAYERS.most && iconButton("plus", say("pad.add"), add, { id: "g-add" }),
    );
  }

  #drawForm() {
    const entry = this.#entries[this.#open];
    const name = h("input", {
      id: "g-name",
      value: entry.name,
      maxlength: NAME_LENGTH,
      placeholder: say("pad.player", { number: this.#open + 1 }),
      "aria-label": say("pad.name"),
    });
    name.addEventListener("input", () => {
      entry.name = name.value;
      this.#score();
    });
    const remove = () => {
      this.#entries.splice(this.#open, 1);
      this.#change(0);
    };
    const tokens = KINDS.map((kind) => {
      const held = entry.tokens.includes(kind);
      const onclick = () => {
        entry.tokens = held
          ? entry.tokens.filter((other) => other !== kind)
          : [...entry.tokens, kind];
        this.#change();
      };
      const label = say("pad.token", { kind });
      return h(
        "button",
        { id: `g-token-${kind}`, "aria-pressed": held, "aria-label": label, onclick },
        tokenPicture(kind),
      );
    });
    this.#form.style.setProperty("--seat", seatStyle(this.#open)["--seat"]);
    refill(
      this.#form,
      h(
        "div",
        { class: "g-row" },
        name,
        this.#entries.length > PLAYERS.least && iconButton("bin", say("pad.remove"), remove),
      ),
      KINDS.map((kind) => this.#counter(entry, kind, say(`name.${kind}`))),
      this.#counter(entry, "seat", say("pad.seat")),
      h(
        "div",
        { class: "g-pad-tokens", role: "group", "aria-labelledby": "g-tokens" },
        h("span", { id: "g-tokens" }, say("name.bonus")),
        tokens,
      ),
    );
  }

  /** @param {Entry} entry @param {Kind | "seat"} line @param {string} label */
  #counter({ counts }, line, label) {
    const field = h("input", {
      id: `g-${line}`,
      type: "number",
      inputmode: "numeric",
      min: 0,
      max: MOST,
      value: counts[line],
    });
    const enter = (/** @type {number} */ count) => {
      counts[line] = Math.max(0, Math.min(MOST, Math.trunc(count) || 0));
      field.value = `${counts[line]}`;
      this.#score();
    };
    field.addEventListener("input", () => enter(field.valueAsNumber));
    field.addEventListener("focus", () => field.select());
    return h(
      "div",
      { class: "g-row" },
      h("label", { for: field.id }, emblem(line, true), label),
      iconButton("minus", say("pad.fewer", { label }), () => enter(counts[line] - 1)),
      field,
      iconButton("plus", say("pad.more", { label }), () => enter(counts[line] + 1), {
        look: "gold",
      }),
    );
  }
}

/** @param {HTMLElement} root */
export default async function scorePad(root) {
  await Promise.all(styles);
  new Pad(root);
}
