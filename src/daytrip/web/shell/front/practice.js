// The toys, with no game round them.

import { t } from "../../text/index.js";
import { heading } from "../controls.js";
import { fill, h } from "../dom.js";
import { settingsButton } from "../preferences.js";
import { loadToys } from "../shelf.js";

/** @type {import("../protocol.js").Screen} */
export default async function practice(root, [game, toy], left) {
  const { practise } = await loadToys();
  if (left.aborted) return;
  const host = h("main", { class: "stage" });
  fill(root, heading(t("shell.practise"), settingsButton()), host);
  left.addEventListener("abort", practise(host, { game, toy }));
}
