// The score pad's fields for one player's cards, seat and tokens.

import { fieldOf, iconButton } from "../../../shell/ui/controls.js";
import { h } from "../../../shell/ui/dom.js";
import { tokenPicture } from "../art/cards.js";
import { emblem } from "../art/sticker.js";
import { KINDS, say } from "../words.js";
import { MOST, readCount } from "./entries.js";

/** @import { Child } from "../../../shell/ui/dom.js" */
/** @import { Kind } from "../types.js" */
/** @import { Entry } from "./entries.js" */

/** @param {string} line */
export function lineName(line) {
  return say(line === "seat" ? "pad.seat" : `name.${line}`);
}

/**
 * @param {Entry} entry changed in place
 * @param {(line: string) => void} changed
 * @param {(line: string) => Child} noteUnder
 */
export function fields(entry, changed, noteUnder) {
  const counters = [...KINDS, /** @type {const} */ ("seat")].flatMap((line) => [
    counter(line, entry.counts[line], (count) => {
      entry.counts[line] = count;
      changed(line);
    }),
    h("div", { class: "g-pad-note", "aria-hidden": true }, noteUnder(line)),
  ]);
  const tokens = h(
    "div",
    { class: "g-pad-tokens", role: "group", "aria-labelledby": "g-tokens" },
    h("span", { id: "g-tokens" }, say("name.bonus")),
    KINDS.map((kind) => tokenCounter(kind, entry.tokens, () => changed("tokens"))),
  );
  return [...counters, tokens];
}

/** @param {string} line @param {number | string} value @param {(count: number | string) => void} enter */
function counter(line, value, enter) {
  const [id, label, wrong] = [`g-${line}`, lineName(line), typeof value === "string"];
  const step = (/** @type {number} */ by) => () =>
    enter(Math.max(0, Math.min(MOST, (wrong ? 0 : Number(value)) + by)));
  const field = h("input", {
    id,
    value,
    inputmode: "numeric",
    autocomplete: "off",
    maxlength: 8,
    "aria-invalid": wrong,
    "aria-describedby": wrong ? `${id}-wrong` : null,
    oninput: (event) => enter(readCount(fieldOf(event).value)),
    onfocus: (event) => fieldOf(event).select(),
  });
  return h(
    "div",
    { class: "g-count", "data-repeats": true },
    h("label", { for: id }, emblem(line, true), label),
    iconButton("minus", say("pad.fewer", { label }), step(-1)),
    field,
    iconButton("plus", say("pad.more", { label }), step(1), { look: "gold" }),
    wrong && h("p", { id: `${id}-wrong` }, say("pad.whole", { most: MOST })),
  );
}

/** A tap on a token adds one. @param {Kind} kind @param {Kind[]} tokens @param {() => void} changed */
function tokenCounter(kind, tokens, changed) {
  const count = tokens.filter((token) => token === kind).length;
  const label = say("pad.token", { kind });
  const add = () => tokens.push(kind) && changed();
  const remove = () => tokens.splice(tokens.indexOf(kind), 1) && changed();
  return h(
    "div",
    { "data-none": !count },
    h("button", { "aria-label": say("pad.more", { label }), onclick: add }, tokenPicture(kind)),
    h("output", { "aria-label": label }, count > 0 && `×${count}`),
    count > 0 && iconButton("minus", say("pad.fewer", { label }), remove),
  );
}
