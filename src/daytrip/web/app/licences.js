// The notices of all that the app holds. In a sheet, since a home-screen app has no Back button.

import { Refusal } from "../shell/net/api.js";
import { button, sheet } from "../shell/ui/controls.js";
import { h } from "../shell/ui/dom.js";
import { showError } from "../shell/ui/notice.js";
import { t } from "../text/index.js";

/** What tools/app/licences.py puts before each notice, whose first line names it. */
const RULE = `\n${"#".repeat(80)}\n`;

async function showLicences() {
  const text = await fetch("licences.txt")
    .then((answer) => (answer.ok ? answer.text() : null))
    .catch(() => null);
  if (!text) return showError(new Refusal({ code: "unreachable", params: {} }));
  const notices = text.split(RULE).slice(1);
  const folded = notices.map((notice) => {
    const [name, ...lines] = notice.split("\n");
    return h("details", {}, h("summary", {}, name), h("pre", {}, lines.join("\n").trim()));
  });
  sheet(t("app.licences"), h("div", { class: "app-licences", lang: "en" }, folded));
}

export function licencesButton() {
  return button(t("app.licences"), showLicences);
}
