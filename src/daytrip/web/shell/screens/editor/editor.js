// The board editor: #editor/GAME is where to start from, and #editor/GAME/draft/TAB the work itself.

import { loadText } from "../../../text/index.js";
import { loadGame } from "../../net/registry.js";
import { loadStyle } from "../../ui/dom.js";
import { draftAt, drafts, undoOf } from "./drafts.js";
import { startScreen } from "./start.js";
import { workScreen } from "./work.js";

const styles = ["editor", "surface", "corners"].map((name) =>
  loadStyle(new URL(`${name}.css`, import.meta.url)),
);

/** @type {import("../../net/protocol.js").Screen} */
export default async function editor(root, [name, step, tab], left) {
  const loaded = await loadGame(name);
  const words = loadText("editor", `${name}-editor`);
  const [{ default: tools }] = await Promise.all([loaded.game.editor(), words, ...styles]);
  await Promise.all(tools.styles);
  // Each tab keeps to its own draft through a reload. One that has none takes the latest.
  const stored = step === "draft" && (draftAt(history.state?.draft) ?? drafts(name)[0]);
  const undo = stored && (await undoOf(stored.key).catch(() => ({ past: [], future: [] })));
  if (left.aborted) return;
  if (!stored || !undo) return startScreen(root, loaded, tools, left);
  history.replaceState({ draft: stored.key }, "");
  workScreen(root, loaded, tools, stored, undo, tab, left);
}
