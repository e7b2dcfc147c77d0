// News and errors, in the page's language.

import { hasText, language, t } from "../../text/index.js";
import { wordProblem } from "../../text/problems.js";
import { api, Refusal } from "../net/api.js";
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
  const { problems, ...given } = error.params;
  const key = `shell.error.${error.code}`;
  const size = new Intl.NumberFormat(language(), { style: "unit", unit: "kilobyte" });
  const params = { ...given, size: size.format(Math.round(Number(given.limit) / 1024)) };
  const listed = problems?.map((problem) => {
    const { where, what, mend } = wordProblem(problem);
    return h("li", {}, h("code", {}, where), h("p", {}, what), h("p", { class: "soft" }, mend));
  });
  return [
    h("p", {}, h("b", {}, t(hasText(key) ? key : "shell.error.server_error", params))),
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
export async function showFailure(root, error) {
  // A module that fails to load is no fault of the page's if the server does not answer either.
  if (!(error instanceof Refusal)) await api("status").catch((refusal) => (error = refusal));
  const key = `shell.failed.${error instanceof Refusal && error.code}`;
  const home = button(t("shell.home"), "#", { icon: "home", look: "primary" });
  // A home screen has no reload button, and a module that failed to load is not asked for again.
  const passing = !(error instanceof Refusal) || error.code === "unreachable";
  const again = button(t("shell.reload"), () => location.reload(), { look: "primary" });
  const card = h(
    "div",
    { class: "panel failure" },
    h("div", { role: "alert" }, explain(error)),
    passing ? again : home,
  );
  fill(root, heading(t(hasText(key) ? key : "shell.failed")), h("main", { class: "page" }, card));
}
