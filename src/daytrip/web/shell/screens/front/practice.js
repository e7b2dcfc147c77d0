// The toys, with no game round them.

import { t } from "../../../text/index.js";
import { loadToys } from "../../net/registry.js";
import { heading } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { settingsButton } from "../preferences.js";

/** @type {import("../../net/protocol.js").Screen} */
export default async function practice(root, [game, toy], left) {
  const { practise } = await loadToys();
  if (left.aborted) return;
  const host = h("main", { class: "stage" });
  fill(root, heading(t("shell.practise"), settingsButton()), host);
  left.addEventListener("abort", practise(host, { game, toy }));
}
