// Reminding a player of their turn. Daytrip sends nothing: the device's own apps do.

import { listOf, t } from "../../text/index.js";
import { api } from "../net/api.js";
import { notificationsToggle } from "../turn-alerts.js";
import { button, sheet } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { draw } from "../ui/draw.js";
import { showError } from "../ui/notice.js";
import { copyable, invitation, linksTo } from "./lobby/invitation.js";

/** @import { Network } from "../net/protocol.js" */

/** @param {{id: string, game: string}} table @param {string[]} names of those who are waited for */
export async function nudge({ id, game }, names) {
  const text = t("shell.nudge.text", { names: listOf(names), game: t(`${game}.title`) });
  /** @type {Network | undefined} */
  const network = await api("network").catch(showError);
  if (!network) return;
  const [url] = linksTo(network, id);
  if (!url) return sheet(t("shell.nudge"), invitation(id, text));
  try {
    // eslint-disable-next-line tscompat/tscompat -- only where there is one
    return await navigator.share({ text, url });
  } catch (error) {
    // The player closed the share sheet, or has it open already.
    const name = error instanceof DOMException && error.name;
    if (name === "AbortError" || name === "InvalidStateError") return;
  }
  const message = `${text} ${url}`;
  const [subject, body] = [text, message].map(encodeURIComponent);
  const ways = [
    button(t("shell.nudge.mail"), `mailto:?subject=${subject}&body=${body}`),
    button(t("shell.nudge.sms"), `sms:?&body=${body}`),
  ];
  return sheet(
    t("shell.nudge"),
    h("p", {}, t("shell.nudge.how")),
    draw(h("div"), copyable(t("shell.nudge.message"), message, t("shell.nudge.copy"))),
    h("div", { class: "buttons" }, ways),
    notificationsToggle(),
  );
}
