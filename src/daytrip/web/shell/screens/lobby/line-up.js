// The players as they will start, each with their piece and whatever help they have.

import { t } from "../../../text/index.js";
import { playerLabel, playersOf } from "../../net/registry.js";
import { iconButton, toggle } from "../../ui/controls.js";
import { h, picture } from "../../ui/dom.js";
import { memo } from "../../ui/draw.js";
import { robot } from "../../ui/faces.js";
import { headStartBadge } from "../../ui/head-start.js";
import { icon } from "../../ui/icons.js";
import { seatName, seatStyle } from "../../ui/seats.js";
import { friend, isBot } from "./who.js";

/** @import { Player } from "../../game.js" */
/** @import { Form, Seat } from "./form.js" */

const FEWEST_SEATS = 2;

/** @param {Form} form */
export function lineUp(form) {
  const cards = playersOf(form.box, form.choices.seats).map((player) => seatCard(form, player));
  return h("ul", { class: "seats", "data-key": "seats", "aria-label": t("shell.lineUp") }, cards);
}

/** @param {Form} form @param {Player} sitter */
function seatCard(form, sitter) {
  const { box, choices, change } = form;
  const { seat, character, face } = sitter;
  const held = choices.seats[seat];
  const { player, name, mine } = held;
  const awaited = player === "open";
  const piece = awaited && face === null ? memo(friend) : memo(box.game.pawn, sitter);
  const level = isBot(held) && picture("-30 -32 60 56", memo(robot));
  const who = awaited && choices.big_screen ? t("shell.bigScreen.phone") : playerLabel(player);
  const remove = () => change({ type: "remove_seat", seat, character });
  // At set-up a bot takes the place of a person who leaves.
  const spare = choices.seats.length > FEWEST_SEATS || (mine === undefined && !isBot(held));
  return h(
    "li",
    { class: `seat ${awaited ? "open" : ""}`, "data-key": character, style: seatStyle(seat) },
    h("div", { class: "seat-piece" }, piece),
    (name || !awaited) && h("b", { class: "seat-name" }, sitter.name),
    player !== "human" && h("small", {}, level, who),
    mine && h("small", { class: "yours" }, icon("check"), t("shell.yourSeat")),
    favours(form, held),
    spare && iconButton("close", t("shell.removeSeat", { seat: seatName(seat) }), remove),
  );
}

/** @param {Form} form @param {Seat} seat */
function favours({ box: { title, game } }, seat) {
  const { head_start: count, help } = seat;
  return [
    count > 0 && headStartBadge(title.name, game.headStartIcon, count),
    count > 0 && h("small", { "aria-hidden": true }, t(`${title.name}.headStart`, { count })),
    title.toys.length > 0 &&
      help !== "none" &&
      !isBot(seat) &&
      h("small", {}, t(`shell.help.${help}`)),
  ];
}

/** The one way back to the rulebook, wherever a child plays. @param {Form} form */
export function fairPlaySwitch({ box: { title }, choices, change }) {
  const { seats, by_the_book: byTheBook, house_rules: rules } = choices;
  if (!seats.some(({ age }) => age === "little" || age === "child")) return null;
  const flip = (/** @type {boolean} */ on) => change({ type: "configure", by_the_book: !on });
  const attributes = { id: "fair-play", role: "switch" };
  return h(
    "div",
    { class: "panel fair-play", "data-key": "fair-play" },
    toggle(t("shell.fairPlay"), !byTheBook, flip, attributes),
    h(
      "p",
      { class: "soft" },
      t(byTheBook ? "shell.fairPlay.off" : "shell.fairPlay.on"),
      rules.includes("open_hands") && ` ${t(`${title.name}.house.open_hands`)}.`,
    ),
  );
}
