// A person's stars and bests, as a leaf of their passport.

import { h } from "../../../shell/ui/dom.js";
import { t } from "../../../text/index.js";
import { isLuck, LEVELS, levelName, portrait, TOYS, titleOf } from "./catalogue.js";
import { bestInWords, mostStars, recordAt, starRow, tally } from "./records.js";

/** @param {string} person */
export function passportLeaf(person) {
  const toys = TOYS.flatMap((toy) => {
    const { count, most } = tally(toy, person);
    const won = LEVELS[toy].filter((level) => recordAt(toy, level, person).stars > 0);
    const entry = (/** @type {number} */ level) =>
      h(
        "li",
        {},
        portrait(toy, level),
        !isLuck(toy) && h("b", {}, levelName(toy, level)),
        starRow(recordAt(toy, level, person).stars, mostStars(toy)),
        h("small", {}, bestInWords(toy, level, person)),
      );
    const sum = h("span", { class: count === most && "full" }, `${count} / ${most}`);
    return [
      h("h3", {}, titleOf(toy), " ", sum),
      won.length > 0 && h("ul", { class: "toy-records" }, won.map(entry)),
    ];
  });
  return h("section", { class: "leaf" }, h("h2", {}, t("shell.practise")), toys);
}
