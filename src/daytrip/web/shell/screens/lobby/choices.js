// The form for who sits where and by which rules, used before a table exists and in its lobby.

import { t } from "../../../text/index.js";
import { defaultName, playerLabel } from "../../net/registry.js";
import { button, fieldOf, iconButton, select, toggle } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { memo } from "../../ui/draw.js";
import { nameChips } from "../../ui/family.js";
import { icon } from "../../ui/icons.js";
import { seatBadge, seatName, seatStyle } from "../../ui/seats.js";

/** @import { Change, Choices, Help, SeatChoice, SeatState } from "../../net/protocol.js" */
/** @import { Box } from "../../net/registry.js" */
/** @import { Child } from "../../ui/dom.js" */

/**
 * @typedef {object} Form
 * @property {Box} box
 * @property {Choices} choices
 * @property {boolean} member whether this device may change them
 * @property {boolean} onBigScreen whether this device is the big screen, which takes no seat
 * @property {(change: Change) => void} change
 */

const FEWEST_SEATS = 2;
const MOST_SEATS = 4;

/** @param {number} seat @param {string} help @param {Form["change"]} change */
export function helpField(seat, help, change) {
  /** @type {[string, string][]} */
  const levels = ["none", "easy", "together", "hand"].map((level) => [
    level,
    t(`shell.help.${level}`),
  ]);
  const choose = (/** @type {string} */ level) =>
    change({ type: "set_seat", seat, help: /** @type {Help} */ (level) });
  return select(t("shell.help"), levels, help, choose, { id: `help-${seat}` });
}

/** @param {Form} form */
export function seatCards(form) {
  const { seats } = form.choices;
  const add = () => form.change({ type: "add_seat", player: "steady" });
  return h(
    "div",
    { class: "seats", "data-key": "seats" },
    seats.map((_, seat) => seatCard(form, seat)),
    form.member &&
      seats.length < MOST_SEATS &&
      button(t("shell.addSeat"), add, { icon: "plus", look: "add-seat" }),
  );
}

/** @param {Form} form @param {number} seat */
function seatCard(form, seat) {
  const { box, choices, member, change } = form;
  /** In set-up every seat is this device's. @type {SeatChoice & Partial<SeatState>} */
  const { player, name, character, help, mine, editable = true } = choices.seats[seat];
  const set = (/** @type {Partial<SeatChoice>} */ fields) =>
    change({ type: "set_seat", seat, ...fields });
  const elsewhere = player === "human" && mine === false;
  const here = player === "human" && !elsewhere;
  const people = [elsewhere && "elsewhere", !form.onBigScreen && "human", "open"];
  const players = [...people.flatMap((each) => each || []), ...box.title.bots];
  const label = (/** @type {string} */ each) =>
    choices.big_screen && each === "open" ? t("shell.bigScreen.phone") : playerLabel(each);
  const field = h("input", {
    id: `name-${seat}`,
    value: name,
    maxlength: box.status.limits.name,
    placeholder: defaultName(box, character, seat),
    autocomplete: "off",
    oninput: (event) => set({ name: fieldOf(event).value }),
  });
  const names = choices.seats.map((each) => each.name);
  const starts = () => change({ type: "configure", first: seat });
  const radio = { type: "radio", name: "first", id: `first-${seat}` };
  const fields = h(
    "fieldset",
    { disabled: !editable, "aria-label": seatName(seat) },
    pawn(box, character, seat, (next) => set({ character: next })),
    h("label", { class: "field name" }, h("span", {}, t("shell.name")), field),
    here && nameChips(name, (picked) => set({ name: picked }), names),
    select(
      t("shell.player"),
      players.map((each) => [each, label(each)]),
      elsewhere ? "elsewhere" : player,
      (each) => set({ player: each }),
      { id: `player-${seat}` },
    ),
    box.title.toys.length > 0 &&
      (player === "human" || (player === "open" && form.onBigScreen)) &&
      helpField(seat, help, change),
    !box.game.simultaneous && toggle(t("shell.starts"), choices.first === seat, starts, radio),
  );
  const remove = () => change({ type: "remove_seat", seat, character });
  const sit = () => change({ type: "sit", seat });
  return h(
    "div",
    { class: `seat ${player === "open" ? "open" : ""}`, style: seatStyle(seat) },
    mine && h("p", { class: "yours" }, icon("check"), t("shell.yourSeat")),
    fields,
    editable &&
      choices.seats.length > FEWEST_SEATS &&
      iconButton("close", t("shell.removeSeat", { seat: seatName(seat) }), remove),
    !member && player === "open" && button(t("shell.sit"), sit, { look: "primary big" }),
  );
}

/** @param {Box} box @param {number} character @param {number} seat @param {(character: number) => void} choose */
function pawn({ game, edition }, character, seat, choose) {
  const names = game.characters(edition);
  const figure = memo([character, seat], () => game.pawn(edition, character, seat));
  if (!names.length) return h("div", { class: "seat-pawn" }, figure, seatBadge(seat));
  return h(
    "button",
    {
      class: "seat-pawn",
      onclick: () => choose((character + 1) % names.length),
      "aria-label": t("shell.nextCharacter", { name: names[character] }),
      "data-repeats": true,
    },
    [figure, seatBadge(seat), h("small", {}, names[character], " ›")],
  );
}

/** @param {Form} form @param {Child} [note] */
export function ruleFields({ box: { title }, choices, member, change }, note) {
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
    { class: "panel", disabled: !member },
    h("legend", {}, h("h2", {}, t("shell.options"))),
    note,
    toggle(t("shell.allowHints"), hints, allow, { id: "hints" }),
    title.house_rules.map(houseRule),
  );
}
