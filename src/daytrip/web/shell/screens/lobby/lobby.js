// A table before its game starts: the invitation, and the choices as everyone changes them.

import { t } from "../../../text/index.js";
import { host } from "../../net/host.js";
import { boardName, playersOf, titleOf } from "../../net/registry.js";
import { currentPlayer, family, personNamed, sameName } from "../../people.js";
import { askFirst } from "../../ui/ask-first.js";
import { button, heading, sheet } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { draw, keep, memo } from "../../ui/draw.js";
import { askForPerson } from "../../ui/person-form.js";
import { seatName } from "../../ui/seats.js";
import { openDoor } from "../join/door.js";
import { settingsButton } from "../preferences.js";
import { invitation } from "./invitation.js";
import { fairPlaySwitch, lineUp } from "./line-up.js";
import { more } from "./more.js";
import { detailsOf, formStyles, whoIsPlaying } from "./who.js";

/** @import { Send, TableState } from "../../net/protocol.js" */
/** @import { Box } from "../../net/registry.js" */
/** @import { Wish } from "./form.js" */

/**
 * Returns what to call with each state of the table.
 * @param {HTMLElement} root
 * @param {Box} box
 * @param {string} id
 * @param {Send} send
 * @param {AbortSignal} left
 */
export async function openLobby(root, box, id, send, left) {
  await formStyles();
  /** @type {TableState} */
  let table;
  /** @type {ReturnType<typeof openDoor> | undefined} */
  let door;
  const friends = !host.keeps(id);
  const page = h("main", { class: "page lobby" });
  const footer = h("footer", { class: "start" });
  fill(root, heading(titleOf(box), settingsButton()), page, footer);

  /** @param {Wish} wanted */
  async function change(wanted) {
    const wish = typeof wanted === "function" ? wanted(table) : wanted;
    if (!wish) return;
    if (wish.type === "sit") {
      const who = await whoSits(table, wish.seat);
      return who && send({ ...wish, ...who });
    }
    const unseats = wish.type === "remove_seat" || (wish.type === "set_seat" && wish.player);
    if (unseats && table.seats[wish.seat].player === "human" && !table.seats[wish.seat].mine) {
      const { name } = playersOf(box, table.seats)[wish.seat];
      const words = { destroy: t("shell.unseat"), keep: t("shell.unseat.keep") };
      if (!(await askFirst({ question: t("shell.unseat.ask", { name }), ...words }))) return show();
    }
    send(wish);
  }

  async function start() {
    await host.settle(id);
    send({ type: "start" });
  }

  function show() {
    const onBigScreen = table.big_screen && table.maker;
    page.classList.toggle("from-the-sofa", onBigScreen);
    const form = { box, choices: table, member: table.member, onBigScreen, friends, change };
    const purpose = t(onBigScreen ? "shell.bigScreen.scan" : "shell.invite.lobby");
    const invite = friends && memo(purpose, () => invitation(id, purpose));
    const board = h("p", { class: "soft" }, t("shell.board.named", { name: boardName(table) }));
    const parts = [
      friends &&
        h(
          "div",
          { class: "panel", "data-key": "invitation" },
          invite,
          table.maker && door && keep(door.code),
        ),
      h("div", { class: "line-up", "data-key": "line-up" }, lineUp(form), board),
    ];
    // The maker's first job is to invite, and a guest's is to find a seat.
    draw(
      page,
      table.removed && h("p", { class: "panel removed", role: "alert" }, t("shell.lobby.removed")),
      table.maker ? parts : parts.reverse(),
      fairPlaySwitch(form),
      more(form, table.member && whoIsPlaying(form)),
    );
    const count = table.seats.filter(({ player }) => player === "open").length;
    const look = /** @type {const} */ ({ icon: "play", look: "primary big", disabled: count > 0 });
    draw(
      footer,
      h("p", { role: "status" }, news(table, count)),
      table.member && button(t("shell.start"), start, look),
    );
  }

  return (/** @type {TableState} */ state) => {
    table = state;
    if (table.maker && !door && friends) {
      door = openDoor(id, left);
      page.before(door.knocks);
    }
    show();
  };
}

/**
 * This device's player, or a newcomer who says who they are. A seat that the maker named is
 * ready, unless a big screen only has the name of whoever last played on it.
 * @param {TableState} table
 * @param {number} seat
 */
async function whoSits({ game, seats }, seat) {
  const { name: named, on_a_phone } = seats[seat];
  if (named && (!on_a_phone || personNamed(named))) return {};
  const same = named ? await isCalled(named) : false;
  if (same !== false) return same && {};
  const free = family().filter(({ name }) => !seats.some((other) => sameName(other.name, name)));
  const known = free.find(({ id }) => id === currentPlayer()) ?? free[0];
  const person = known ?? (await askForPerson(t("shell.who.you")));
  return person && detailsOf(person, game);
}

/** Undefined if the sheet is closed. @param {string} name @returns {Promise<boolean | undefined>} */
function isCalled(name) {
  const answers = [
    button(t("online.join.other"), () => dialog.close("no")),
    button(t("shell.handOver.show", { name }), () => dialog.close("yes"), { look: "primary" }),
  ];
  const dialog = sheet(t("shell.who.you"), h("div", { class: "buttons" }, answers));
  return new Promise((answer) => {
    const closed = () => answer(dialog.returnValue ? dialog.returnValue === "yes" : undefined);
    dialog.addEventListener("close", closed);
  });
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
