// The family's passports, lying closed on the front page.

import { t } from "../../../text/index.js";
import { passports } from "../../passports.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { face } from "../../ui/faces.js";
import { addPerson } from "../../ui/family.js";

/** @import { Passport } from "../../passports.js" */

/** @param {() => void} added */
export function covers(added) {
  const add = () => addPerson().then(added);
  const all = passports();
  return h(
    "section",
    { class: "covers", "data-key": "covers" },
    h("h2", {}, t("shell.passports")),
    !all.length && h("p", { class: "soft" }, t("shell.passports.why")),
    h("div", {}, all.map(cover), button(t("shell.family.add"), add, { icon: "plus" })),
  );
}

/** @param {Passport} passport @param {number} index */
function cover({ name, face: number, stamps }, index) {
  return h(
    "a",
    { class: "cover", href: `#/passport/${index}` },
    face(number),
    h("b", {}, name || t("shell.passport.nameless")),
    h("small", {}, t("shell.stamps", { count: Object.keys(stamps).length })),
  );
}
