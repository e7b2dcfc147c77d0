// A game's toy box.

import { t } from "../../../text/index.js";
import { Refusal } from "../../net/api.js";
import { loadGame } from "../../net/registry.js";
import { heading, iconButton } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { settingsButton } from "../preferences.js";

/** @type {import("../../net/protocol.js").Screen} */
export default async function practice(root, [game, ...place], left) {
  const toyBox = await (await loadGame(game)).game.toyBox?.();
  if (!toyBox) throw new Refusal({ code: "not_found", params: {} });
  if (left.aborted) return;
  /** @type {import("../../game.js").ToyBoxScreen["show"]} */
  const show = (title, up, beside) => {
    const [bar, stage] = [heading(title, beside, settingsButton()), h("main", { class: "stage" })];
    if (up) bar.firstChild?.replaceWith(iconButton("back", t("shell.goBack"), up));
    fill(root, bar, stage);
    return stage;
  };
  toyBox.open({ game, left, show }, place);
}
