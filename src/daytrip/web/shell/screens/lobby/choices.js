// The form for who sits where and by which rules, used before a table exists and in its lobby.

import { hasText, t } from "../../../text/index.js";
import { defaultName } from "../../net/registry.js";
import { button, iconButton, refill, select, toggle } from "../../ui/controls.js";
import { h, loadStyle } from "../../ui/dom.js";
import { seatBadge, seatName, seatStyle } from "../../ui/seats.js";

/** @import { Change, Choices, Seat, SeatChoice } from "../../net/protocol.js" */
/** @import { Box } from "../../net/registry.js" */

await loadStyle(new URL("lobby.css", import.meta.url));

const FEWEST_SEATS = 2;
export const MOST_SEATS = 4;

/** A bot's level in words; the host's own bots keep their names. @param {string} name */
export function playerLabel(name) {
  return hasText(`shell.player.${name}`) ? t(`shell.player.${name}`) : name;
}

/** @param {number} seat @param {string} help @param {(change: Change) => void} change */
export function helpField(seat, help, change) {
  /** @type {[string, string][]} */
  const levels = ["none", "easy", "hand"].map((level) => [level, t(`shell.help.${level}`)]);
  const choose = (/** @type {string} */ level) => change({ type: "set_seat", seat, help: level });
  return select(t("shell.help"), levels, help, choose, { id: `help-${seat}` });
}

export class ChoicesForm {
  seats = h("div", { class: "seats" });
  rules = h("fieldset", { class: "panel" });
  #shown = "";
  #change;

  /** @param {(change: Change) => void} change */
  constructor(change) {
    this.#change = change;
  }

  /**
   * @param {Box} box
   * @param {Choices} choices
   * @param {boolean} member whether this device may change them
   */
  show(box, choices, member) {
    const { seats, house_rules, first, hints } = choices;
    // Rebuilding the form would close a tablet's keyboard, so a name alone is changed in place.
    const unnamed = seats.map((seat) => ({ ...seat, name: "" }));
    const characters = box.game.characters(box.edition);
    const shape = JSON.stringify([unnamed, house_rules, first, hints, member, characters]);
    if (shape !== this.#shown) {
      const add = () => this.#change({ type: "add_seat", player: "steady" });
      refill(
        this.seats,
        seats.map((_, seat) => this.#seatCard(box, choices, seat, member)),
        member &&
          seats.length < MOST_SEATS &&
          button(t("shell.addSeat"), add, { icon: "plus", look: "add-seat", id: "add-seat" }),
      );
      this.#showRules(box, choices, member);
      this.#shown = shape;
    }
    seats.forEach(({ name }, seat) => {
      const input = this.seats.querySelector(`#name-${seat}`);
      const typing = input === document.activeElement && input?.hasAttribute("data-typed");
      if (input instanceof HTMLInputElement && !typing) input.value = name;
    });
  }

  /** @param {Box} box @param {Choices} choices @param {number} seat @param {boolean} member */
  #seatCard(box, { seats, first }, seat, member) {
    /** @type {SeatChoice & Partial<Seat>} */
    const { player, character, help, mine = true } = seats[seat];
    const change = this.#change;
    const set = (/** @type {Partial<SeatChoice>} */ fields) =>
      change({ type: "set_seat", seat, ...fields });
    const elsewhere = player === "human" && !mine;
    const players = [...(elsewhere ? ["elsewhere"] : []), "human", "open", ...box.status.bots];
    const sit = () => change({ type: "sit", seat });
    const remove = () => change({ type: "remove_seat", seat });
    const starts = () => change({ type: "configure", first: seat });
    const fields = h(
      "fieldset",
      { disabled: !member, "aria-label": seatName(seat) },
      this.#pawn(box, character, seat),
      nameField(box, character, seat, (name) => set({ name })),
      select(
        t("shell.player"),
        players.map((name) => [name, playerLabel(name)]),
        elsewhere ? "elsewhere" : player,
        (name) => set({ player: name }),
        { id: `player-${seat}` },
      ),
      box.title.toys.length > 0 && player === "human" && helpField(seat, help, change),
      !box.game.simultaneous &&
        toggle(t("shell.starts"), first === seat, starts, {
          type: "radio",
          name: "first",
          id: `first-${seat}`,
        }),
    );
    const removable = member && seats.length > FEWEST_SEATS;
    return h(
      "div",
      { class: `seat ${player === "open" ? "open" : ""}`, style: seatStyle(seat) },
      fields,
      removable && iconButton("close", t("shell.removeSeat", { seat: seatName(seat) }), remove),
      !member && player === "open" && button(t("shell.sit"), sit, { look: "primary big" }),
    );
  }

  /** @param {Box} box @param {number} character @param {number} seat */
  #pawn({ game, edition }, character, seat) {
    const names = game.characters(edition);
    const pawn = [game.pawn(edition, character, seat), seatBadge(seat)];
    if (!names.length) return h("div", { class: "seat-pawn" }, pawn);
    const next = () =>
      this.#change({ type: "set_seat", seat, character: (character + 1) % names.length });
    const label = t("shell.nextCharacter", { name: names[character] });
    return h(
      "button",
      { class: "seat-pawn", id: `pawn-${seat}`, onclick: next, "aria-label": label },
      pawn,
      h("small", {}, names[character], " ▸"),
    );
  }

  /** @param {Box} box @param {Choices} choices @param {boolean} member */
  #showRules({ title }, { house_rules, hints }, member) {
    const houseRule = (/** @type {string} */ rule) => {
      const others = house_rules.filter((other) => other !== rule);
      const choose = (/** @type {boolean} */ on) =>
        this.#change({ type: "configure", house_rules: on ? [...others, rule] : others });
      const label = t("shell.houseRule", { rule: t(`${title.name}.house.${rule}`) });
      return toggle(label, house_rules.includes(rule), choose, { id: `rule-${rule}` });
    };
    const allow = (/** @type {boolean} */ on) => this.#change({ type: "configure", hints: on });
    this.rules.disabled = !member;
    refill(
      this.rules,
      h("legend", {}, h("h2", {}, t("shell.options"))),
      toggle(t("shell.allowHints"), hints, allow, { id: "hints" }),
      title.house_rules.map(houseRule),
    );
  }
}

/** @param {Box} box @param {number} character @param {number} seat @param {(name: string) => void} rename */
function nameField(box, character, seat, rename) {
  const input = h("input", {
    id: `name-${seat}`,
    maxlength: box.status.limits.name,
    placeholder: defaultName(box, character, seat),
    autocomplete: "off",
  });
  input.addEventListener("input", () => {
    input.dataset.typed = "";
    rename(input.value);
  });
  return h("label", { class: "field" }, h("span", {}, t("shell.name")), input);
}
