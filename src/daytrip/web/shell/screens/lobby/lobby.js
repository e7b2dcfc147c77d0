// A table before its game starts: the invitation, and the choices as everyone changes them.

import { t } from "../../../text/index.js";
import { titleOf } from "../../net/registry.js";
import { button, heading, refill } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { settingsButton } from "../preferences.js";
import { ChoicesForm } from "./choices.js";
import { invitation } from "./invitation.js";

/** @import { Send, TableState } from "../../net/protocol.js" */
/** @import { Box } from "../../net/registry.js" */

/**
 * Returns what to call with each state of the table.
 * @param {HTMLElement} root
 * @param {Box} box
 * @param {string} id
 * @param {Send} send
 */
export function openLobby(root, box, id, send) {
  const form = new ChoicesForm(send);
  const invite = h("div", { class: "panel" }, invitation(box.status, id, t("shell.invite.lobby")));
  const options = h("div", { class: "options" }, invite, form.rules);
  const page = h("main", { class: "page lobby" }, options, form.seats);
  const news = h("p", { role: "status" });
  const start = button(t("shell.start"), () => send({ type: "start" }), {
    icon: "play",
    look: "primary big",
  });
  const footer = h("footer", { class: "start" }, news, start);
  fill(root, heading(titleOf(box), settingsButton()), page, footer);

  return (/** @type {TableState} */ table) => {
    const count = table.seats.filter(({ player }) => player === "open").length;
    const guest = t(count ? "shell.lobby.guest" : "shell.lobby.watching");
    form.show(box, table, table.member);
    page.classList.toggle("guest", !table.member);
    start.hidden = !table.member;
    start.toggleAttribute("disabled", count > 0);
    refill(news, table.member ? count > 0 && t("shell.lobby.open", { count }) : guest);
  };
}
