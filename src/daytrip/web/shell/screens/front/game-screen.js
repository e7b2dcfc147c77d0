// A screen of a game's own, such as a score pad.

import { t } from "../../../text/index.js";
import { Refusal } from "../../net/api.js";
import { loadBoxArt } from "../../net/registry.js";
import { heading } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { settingsButton } from "../preferences.js";

/** @type {import("../../net/protocol.js").Screen} */
export default async function gameScreen(root, [game, name]) {
  const { screens = {} } = await loadBoxArt(game);
  if (!Object.hasOwn(screens, name)) throw new Refusal({ code: "not_found", params: {} });
  const screen = await screens[name]();
  const parent = h("main", { class: "stage scrolls" });
  fill(root, heading(t(`${game}.screen.${name}`), settingsButton()), parent);
  screen.default(parent);
}
