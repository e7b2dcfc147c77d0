// The board editor: #editor/GAME is where to start from, and #editor/GAME/draft/TAB the work itself.

import { loadText } from "../../../text/index.js";
import { loadGame } from "../../net/registry.js";
import { loadStyle } from "../../ui/dom.js";
import { storedDraft } from "./session.js";
import { startScreen } from "./start.js";
import { workScreen } from "./work.js";

const styles = ["editor", "surface"].map((name) =>
  loadStyle(new URL(`${name}.css`, import.meta.url)),
);

/** @type {import("../../net/protocol.js").Screen} */
export default async function editor(root, [name, step, tab], left) {
  const loaded = await loadGame(name);
  const words = loadText("editor", `${name}-editor`);
  const [{ default: tools }] = await Promise.all([loaded.game.editor(), words, ...styles]);
  await Promise.all(tools.styles);
  if (left.aborted) return;
  const stored = step === "draft" && storedDraft(name);
  if (stored) workScreen(root, loaded, tools, stored, tab, left);
  else await startScreen(root, loaded, tools, left);
}
