// Everything about a table that who is playing has not settled, under one "More".

import { t } from "../../../text/index.js";
import { defaultName, playerLabel } from "../../net/registry.js";
import { button, fieldOf, select, toggle } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { seatBadge, seatName, seatStyle } from "../../ui/seats.js";
import { helpField } from "./help.js";
import { isBot } from "./who.js";

/** @import { Change } from "../../net/protocol.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @import { Form } from "./form.js" */

const HEAD_STARTS = [0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 30];

/** @param {Form} form @param {Child[]} panels */
export function more(form, ...panels) {
  return h(
    "details",
    { class: "more", "data-key": "more", ontoggle: bringIntoSight },
    h("summary", { class: "button" }, icon("next"), t("shell.more")),
    h(
      "div",
      { class: "seat-options" },
      form.choices.seats.map((_, seat) => seatFields(form, seat)),
    ),
    h("div", { class: "options" }, ...panels, ruleFields(form)),
  );
}

/** On a phone, all that it opens is below the fold. @param {Event} event */
function bringIntoSight({ target }) {
  if (target instanceof HTMLDetailsElement && target.open)
    target.scrollIntoView({ block: "nearest" });
}

/** @param {Form} form @param {number} seat */
function seatFields(form, seat) {
  const { box, choices, change } = form;
  const held = choices.seats[seat];
  const { name, character, face, help } = held;
  const set = (/** @type {Omit<Extract<Change, {type: "set_seat"}>, "type" | "seat">} */ fields) =>
    change({ type: "set_seat", seat, ...fields });
  const field = h("input", {
    id: `name-${seat}`,
    value: name,
    maxlength: box.status.limits.name,
    placeholder: defaultName(box, character, seat),
    autocomplete: "off",
    oninput: (event) => set({ name: fieldOf(event).value }),
  });
  const names = box.game.characters(box.edition);
  const nextCharacter = () => set({ character: (character + 1) % names.length });
  const starts = () => change({ type: "configure", first: seat });
  const radio = { type: "radio", name: "first", id: `first-${seat}` };
  return h(
    "fieldset",
    { class: "panel", style: seatStyle(seat), "aria-label": seatName(seat) },
    h("h3", {}, seatBadge(seat), h("bdi", {}, name || defaultName(box, character, seat))),
    // Someone with a passport has one name, which is changed there.
    face === null &&
      h("label", { class: "field", "data-key": "name" }, h("span", {}, t("shell.name")), field),
    playerField(form, seat, set),
    headStartField(form, seat, set),
    box.title.toys.length > 0 && !isBot(held) && helpField(seat, help, change),
    names.length > 0 &&
      (face === null || !!box.game.ownDecks) &&
      button(`${names[character]} ›`, nextCharacter, {
        look: "seat-character",
        "aria-label": t("shell.nextCharacter", { name: names[character] }),
        "data-repeats": true,
      }),
    !box.game.simultaneous && toggle(t("shell.starts"), choices.first === seat, starts, radio),
  );
}

/** @param {Form} form @param {number} seat @param {(fields: {player: string}) => void} set */
function playerField({ box, choices, onBigScreen, friends }, seat, set) {
  const { player, mine } = choices.seats[seat];
  const elsewhere = player === "human" && mine === false;
  const people = [
    elsewhere && "elsewhere",
    !onBigScreen && "human",
    (friends || player === "open") && "open",
  ];
  const players = [...people.flatMap((each) => each || []), ...box.title.bots];
  const label = (/** @type {string} */ each) =>
    choices.big_screen && each === "open" ? t("shell.bigScreen.phone") : playerLabel(each);
  return select(
    t("shell.player"),
    players.map((each) => [each, label(each)]),
    elsewhere ? "elsewhere" : player,
    (each) => set({ player: each }),
    { id: `player-${seat}` },
  );
}

/** @param {Form} form @param {number} seat @param {(fields: {head_start?: number, auto?: "head_start"[]}) => void} set */
function headStartField({ box, choices }, seat, set) {
  const { head_start: given, auto } = choices.seats[seat];
  if (choices.by_the_book || isBot(choices.seats[seat])) return null;
  const counts = [...new Set([...HEAD_STARTS, given])].sort((a, b) => a - b);
  /** @type {[string, string][]} */
  const options = counts.map((count) => [`${count}`, t(`${box.title.name}.headStart`, { count })]);
  return select(
    t("shell.headStart"),
    [["auto", t("shell.headStart.auto")], ...options],
    auto.includes("head_start") ? "auto" : `${given}`,
    (value) => set(value === "auto" ? { auto: ["head_start"] } : { head_start: Number(value) }),
    { id: `head-start-${seat}` },
  );
}

/** @param {Form} form */
function ruleFields({ box: { title }, choices, change }) {
  const { house_rules, hints } = choices;
  // The boxes are ahead of `choices` while an answer is on its way.
  const choose = () => {
    const ticked = title.house_rules.filter((rule) =>
      document.querySelector(`#rule-${rule}:checked`),
    );
    change({ type: "configure", house_rules: ticked });
  };
  const houseRule = (/** @type {string} */ rule) => {
    const label = t("shell.houseRule", { rule: t(`${title.name}.house.${rule}`) });
    return toggle(label, house_rules.includes(rule), choose, { id: `rule-${rule}` });
  };
  const allow = (/** @type {boolean} */ on) => change({ type: "configure", hints: on });
  return h(
    "fieldset",
    { class: "panel" },
    h("legend", {}, h("h2", {}, t("shell.options"))),
    toggle(t("shell.allowHints"), hints, allow, { id: "hints" }),
    title.house_rules.map(houseRule),
  );
}
