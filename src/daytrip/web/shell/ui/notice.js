// News and errors, in the page's language.

import { cause } from "../../text/causes.js";
import { hasText, language, t } from "../../text/index.js";
import { Refusal } from "../net/api.js";
import { button, heading, iconButton } from "./controls.js";
import { fill, h } from "./dom.js";

/** @import { Child } from "./dom.js" */

const SHOWN_MS = 9000;

export function closeNotice() {
  document.querySelector(".notice")?.remove();
}

/** Show a card under the bar for a while, in place of any other. @param {Child[]} children */
export function notice(...children) {
  closeNotice();
  const words = h("div", { role: "alert" }, ...children);
  const close = iconButton("close", t("shell.close"), closeNotice);
  const card = h("div", { class: "notice" }, words, close);
  (document.querySelector(".sheet[open]") ?? document.getElementById("screen"))?.append(card);
  setTimeout(() => card.remove(), SHOWN_MS);
}

/** Paragraphs that say what went wrong. @param {unknown} error */
export function explain(error) {
  if (!(error instanceof Refusal)) {
    reportError(error);
    return [h("p", {}, t("shell.error.page"))];
  }
  const { detail, step, problems, limit = 0 } = error.params;
  const key = `shell.error.${error.code}`;
  const size = new Intl.NumberFormat(language(), { style: "unit", unit: "kilobyte" });
  const params = { limit, size: size.format(Math.round(limit / 1024)) };
  const listed = problems?.map((problem) => {
    const [where, what, mend] = [problem.where, problem.what, problem.mend].map(cause);
    return h("li", {}, h("code", {}, where), h("p", {}, what), h("p", { class: "soft" }, mend));
  });
  const lines = detail?.split("\n").map(cause).join(" ");
  return [
    h("p", {}, h("b", {}, t(hasText(key) ? key : "shell.error.server_error", params))),
    step != null && h("p", {}, t("shell.atStep", { step })),
    lines && h("p", { class: "soft", lang: lines === detail ? "en" : language() }, lines),
    listed && h("ul", { class: "problems" }, listed),
  ];
}

/** @param {unknown} error */
export function showError(error) {
  notice(explain(error));
}

/**
 * Replace a screen that cannot be shown.
 * @param {HTMLElement} root
 * @param {unknown} error
 */
export function showFailure(root, error) {
  const home = button(t("shell.home"), "#", { icon: "home", look: "primary" });
  const card = h(
    "div",
    { class: "panel failure" },
    h("div", { role: "alert" }, explain(error)),
    home,
  );
  fill(root, heading(t("shell.failed")), h("main", { class: "page" }, card));
}
