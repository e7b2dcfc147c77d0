// The question that comes before anything is destroyed.

import { t } from "../../text/index.js";
import { button, sheet } from "./controls.js";
import { h } from "./dom.js";

/** @import { Child } from "./dom.js" */

/**
 * Resolves to true only if the destroying button is pressed. The focus starts on the other.
 * @param {object} words
 * @param {string} words.question names what would be lost: "Remove Zoë's scores?"
 * @param {Child} [words.detail]
 * @param {string} words.destroy the verb: "Remove"
 * @param {string} [words.keep]
 * @param {"danger" | "primary"} [words.look]
 * @returns {Promise<boolean>}
 */
export function askFirst(words) {
  const { question, detail, destroy, keep = t("shell.delete.keep"), look = "danger" } = words;
  const answers = [
    button(keep, () => dialog.close(), { autofocus: true }),
    button(destroy, () => dialog.close("destroy"), { look }),
  ];
  const dialog = sheet(
    question,
    detail ? h("div", {}, detail) : null,
    h("div", { class: "buttons" }, answers),
  );
  return new Promise((answer) => {
    dialog.addEventListener("close", () => answer(dialog.returnValue === "destroy"));
  });
}
