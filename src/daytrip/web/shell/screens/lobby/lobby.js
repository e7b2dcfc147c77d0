// The maker's side of a table before its game starts: the invitation, and the choices.

import { t } from "../../../text/index.js";
import { platform } from "../../net/platform.js";
import { editionName, playersOf, titleOf } from "../../net/registry.js";
import { askFirst } from "../../ui/ask-first.js";
import { button, heading } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { draw, keep, memo } from "../../ui/draw.js";
import { seatName } from "../../ui/seats.js";
import { openDoor } from "../join/door.js";
import { settingsButton } from "../preferences.js";
import { onceOnline } from "../table/sharing.js";
import { invitation } from "./invitation.js";
import { fairPlaySwitch, lineUp } from "./line-up.js";
import { more } from "./more.js";
import { formStyles, whoIsPlaying } from "./who.js";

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
  let friends = false;
  const page = h("main", { class: "page lobby" });
  const footer = h("footer", { class: "start" });
  fill(root, heading(titleOf(box), settingsButton()), page, footer);

  /** @param {Wish} wanted */
  async function change(wanted) {
    const wish = typeof wanted === "function" ? wanted(table) : wanted;
    if (!wish) return;
    const unseats = wish.type === "remove_seat" || (wish.type === "set_seat" && wish.player);
    if (unseats && table.seats[wish.seat].player === "human" && !table.seats[wish.seat].mine) {
      const { name } = playersOf(box, table.seats)[wish.seat];
      const words = { destroy: t("shell.unseat"), keep: t("shell.unseat.keep") };
      if (!(await askFirst({ question: t("shell.unseat.ask", { name }), ...words }))) return show();
    }
    send(wish);
  }

  async function start() {
    await platform.settle(id);
    send({ type: "start" });
  }

  /** A lobby that came from a backup can have a free seat that no friend can reach. */
  function outOfReach() {
    const share = () => onceOnline(id, () => {});
    return h(
      "div",
      { class: "panel", "data-key": "out-of-reach" },
      h("p", {}, t(platform.server ? "app.lobby.here" : "app.lobby.alone")),
      platform.server && button(t("shell.invite"), share, { icon: "link", look: "gold" }),
    );
  }

  function show() {
    const count = table.seats.filter(({ player }) => player === "open").length;
    const onBigScreen = table.big_screen;
    page.classList.toggle("from-the-sofa", onBigScreen);
    const form = { box, choices: table, onBigScreen, friends, change };
    const purpose = t(onBigScreen ? "shell.bigScreen.scan" : "shell.invite.lobby");
    const invite = friends && memo(invitation, id, purpose);
    const editionLine = h(
      "p",
      { class: "soft" },
      t("shell.board.named", { name: editionName(table) }),
    );
    draw(
      page,
      friends &&
        h("div", { class: "panel", "data-key": "invitation" }, invite, door && keep(door.code)),
      !friends && count > 0 && outOfReach(),
      h("div", { class: "line-up", "data-key": "line-up" }, lineUp(form), editionLine),
      fairPlaySwitch(form),
      more(form, whoIsPlaying(form)),
    );
    const look = /** @type {const} */ ({ icon: "play", look: "primary big", disabled: count > 0 });
    draw(
      footer,
      h("p", { role: "status" }, news(table, count)),
      button(t("shell.start"), start, look),
    );
  }

  return (/** @type {TableState} */ state) => {
    table = state;
    friends ||= !platform.keeps(id);
    if (!door && friends) {
      door = openDoor(id, left);
      page.before(door.knocks);
    }
    show();
  };
}

/** @param {TableState} table @param {number} count of the open seats */
function news({ seats }, count) {
  const seat = seats.findIndex(({ mine }) => mine);
  return [
    seat >= 0 && h("span", { class: "unseen" }, t("shell.lobby.seated", { seat: seatName(seat) })),
    count > 0 && h("span", {}, t("shell.lobby.open", { count })),
  ];
}
