// What the server keeps about a child, for a parent to read. docs/hosts/hosting.md has the host's side.

import { loadText, t } from "../../text/index.js";
import { sheet } from "../ui/controls.js";
import { h } from "../ui/dom.js";

const PARTS = ["server", "device", "never", "seen", "long", "delete"];

export async function openWhatIsKept() {
  await loadText("kept");
  const part = (/** @type {string} */ name) =>
    h("section", {}, h("h3", {}, t(`kept.${name}.title`)), h("p", {}, t(`kept.${name}`)));
  sheet(t("shell.whatIsKept"), PARTS.map(part));
}
