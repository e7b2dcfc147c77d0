// The family's passports, lying closed on the front page.

import { t } from "../../../text/index.js";
import { passportOf } from "../../passports.js";
import { people } from "../../people.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { face } from "../../ui/faces.js";
import { askForPerson } from "../../ui/person-form.js";

/** @import { Person } from "../../people.js" */

/** @param {() => void} added */
export function covers(added) {
  const add = () => askForPerson().then(added);
  const all = people();
  return h(
    "section",
    { class: "covers", "data-key": "covers" },
    h("h2", {}, t("shell.passports")),
    !all.length && h("p", { class: "soft" }, t("shell.passports.why")),
    h("div", {}, all.map(cover), button(t("shell.family.add"), add, { icon: "plus" })),
  );
}

/** @param {Person} person @param {number} index */
function cover({ id, name, ...looks }, index) {
  return h(
    "a",
    { class: "cover", href: `#/passport/${index}` },
    face(looks),
    h("b", {}, name || t("shell.passport.nameless")),
    h("small", {}, t("shell.stamps", { count: Object.keys(passportOf(id).stamps).length })),
  );
}
