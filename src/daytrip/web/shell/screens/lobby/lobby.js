// A table before its game starts: the invitation, and the choices as everyone changes them.

import { t } from "../../../text/index.js";
import { boardName, playersOf, titleOf } from "../../net/registry.js";
import { currentName, sameName } from "../../people.js";
import { askFirst } from "../../ui/ask-first.js";
import { button, heading } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { draw, memo } from "../../ui/draw.js";
import { seatName } from "../../ui/seats.js";
import { settingsButton } from "../preferences.js";
import { ruleFields, seatCards } from "./choices.js";
import { invitation } from "./invitation.js";

/** @import { Change, Send, TableState } from "../../net/protocol.js" */
/** @import { Box } from "../../net/registry.js" */

/**
 * Returns what to call with each state of the table.
 * @param {HTMLElement} root
 * @param {Box} box
 * @param {string} id
 * @param {Send} send
 */
export function openLobby(root, box, id, send) {
  /** @type {TableState} */
  let table;
  const page = h("main", { class: "page lobby" });
  const footer = h("footer", { class: "start" });
  fill(root, heading(titleOf(box), settingsButton()), page, footer);

  /** @param {Change} wish */
  async function change(wish) {
    if (wish.type === "sit") return send({ ...wish, name: nameToSitAs(table, wish.seat) });
    const unseats = wish.type === "remove_seat" || (wish.type === "set_seat" && wish.player);
    if (unseats && table.seats[wish.seat].player === "human" && !table.seats[wish.seat].mine) {
      const { name } = playersOf(box, table.seats)[wish.seat];
      const words = { destroy: t("shell.unseat"), keep: t("shell.unseat.keep") };
      if (!(await askFirst({ question: t("shell.unseat.ask", { name }), ...words }))) return show();
    }
    send(wish);
  }

  function show() {
    const onBigScreen = table.big_screen && table.maker;
    page.classList.toggle("from-the-sofa", onBigScreen);
    const form = { box, choices: table, member: table.member, onBigScreen, change };
    const purpose = t(onBigScreen ? "shell.bigScreen.scan" : "shell.invite.lobby");
    const invite = memo(purpose, () => invitation(id, purpose));
    const board = h("p", {}, t("shell.board.named", { name: boardName(table) }));
    const panels = [h("div", { class: "panel" }, invite), ruleFields(form, board)];
    const parts = [h("div", { class: "options" }, panels), seatCards(form)];
    // The maker's first job is to invite, and a guest's is to find a seat.
    draw(
      page,
      table.removed && h("p", { class: "panel removed", role: "alert" }, t("shell.lobby.removed")),
      table.maker ? parts : parts.reverse(),
    );
    const count = table.seats.filter(({ player }) => player === "open").length;
    const look = /** @type {const} */ ({ icon: "play", look: "primary big", disabled: count > 0 });
    draw(
      footer,
      h("p", { role: "status" }, news(table, count)),
      table.member && button(t("shell.start"), () => send({ type: "start" }), look),
    );
  }

  return (/** @type {TableState} */ state) => {
    table = state;
    show();
  };
}

/** This device's player, unless the maker has named the seat. @param {TableState} table @param {number} seat */
function nameToSitAs({ seats }, seat) {
  const taken = seats.some(({ name }) => sameName(name, currentName()));
  return seats[seat].name || taken ? undefined : currentName();
}

/** @param {TableState} table @param {number} count of the open seats */
function news({ member, seats }, count) {
  if (!member) return t(count ? "shell.lobby.guest" : "shell.lobby.watching");
  const seat = seats.findIndex(({ mine }) => mine);
  return [
    seat >= 0 && h("span", { class: "unseen" }, t("shell.lobby.seated", { seat: seatName(seat) })),
    count > 0 && h("span", {}, t("shell.lobby.open", { count })),
  ];
}
