// The toys, with no game round them.

import { t } from "../../../text/index.js";
import { Refusal } from "../../net/api.js";
import { loadGame } from "../../net/registry.js";
import { heading } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { settingsButton } from "../preferences.js";

/** @type {import("../../net/protocol.js").Screen} */
export default async function practice(root, [game, toy], left) {
  const toys = await (await loadGame(game)).game.toys?.();
  if (!toys) throw new Refusal({ code: "not_found", params: {} });
  if (left.aborted) return;
  const host = h("main", { class: "stage" });
  fill(root, heading(t("shell.practise"), settingsButton()), host);
  left.addEventListener("abort", toys.practise(host, { game, toy }));
}
