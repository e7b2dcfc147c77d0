// A board drawn as it will be played.

import { t } from "../../../text/index.js";
import { readOnlyContext } from "../../read-only-context.js";
import { fill, h } from "../../ui/dom.js";

/** @import { Board, Game } from "../../game.js" */

/** @param {Game} game @param {AbortSignal} left */
export function boardPreview(game, left) {
  /** @type {Board | undefined} */
  let board;
  const label = t("shell.preview");
  const element = h("div", { class: "preview stage", role: "img", "aria-label": label });
  left.addEventListener("abort", () => board?.destroy());
  return {
    element,
    /** @param {unknown} edition @param {string} [photo] */
    show(edition, photo) {
      const root = h("div", { class: "board", inert: true });
      board?.destroy();
      fill(element, root);
      board = game.mount(root, { ...readOnlyContext("preview", edition, [], []), photo });
    },
  };
}
