// A game that lives on this device goes to the server before another device can be asked to it.

import { t } from "../../../text/index.js";
import { recall, remember } from "../../memory.js";
import { platform } from "../../net/platform.js";
import { askFirst } from "../../ui/ask-first.js";
import { h } from "../../ui/dom.js";
import { showError } from "../../ui/notice.js";

/** @param {string} id the open table's @param {() => unknown} act what needs it on the server */
export async function onceOnline(id, act) {
  if (!platform.keeps(id)) return act();
  const words = { question: t("app.share.ask"), destroy: t("app.share.yes") };
  const detail = [h("p", {}, t("app.share.means"))];
  const agreed = await askFirst({ ...words, detail, keep: t("app.share.no"), look: "primary" });
  const there = agreed && (await platform.share(id).catch(showError));
  if (!there) return undefined;
  if (there === id) return act();
  // Another device has the same game on the server, from a backup.
  remember(there, recall(id));
  return location.replace(`#table/${there}`);
}
