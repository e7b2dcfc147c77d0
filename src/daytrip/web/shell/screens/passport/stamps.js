// Stamps as they are shown: on a passport's pages, and as the news at the end of a game.

import { t } from "../../../text/index.js";
import { passportOf } from "../../passports.js";
import { people } from "../../people.js";
import { originOf } from "../../store/ids.js";
import { button, sheet } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { face } from "../../ui/faces.js";
import { icon } from "../../ui/icons.js";
import { sound } from "../../ui/sound.js";

/** @import { Box } from "../../net/registry.js" */

/**
 * @param {Omit<Box, "edition">} box
 * @param {string[]} ids
 * @param {(key: string) => "missing" | "earned" | "new"} stateOf by "game.stamp"
 */
export function stampGrid({ title, game }, ids, stateOf) {
  let arrivals = 0;
  const items = ids.map((id) => {
    const state = stateOf(`${title.name}.${id}`);
    const style = { "--order": state === "new" ? arrivals++ : 0 };
    return h(
      "li",
      { class: `stamp ${state}`, style },
      h("div", {}, game.stamps.picture(id)),
      h("span", {}, t(`${title.name}.stamp.${id}`)),
      h("small", { class: state === "new" ? "" : "unseen" }, t(`shell.stamp.${state}`)),
    );
  });
  return h("ul", { class: "stamps" }, items);
}

/** The way from a finished game to what it left in each passport. @param {Box} box @param {string} id */
export function stampsButton(box, id) {
  const all = Object.values(box.game.stamps.pages).flat();
  const gains = people().flatMap(({ id: person, name, face: number, age }, index) => {
    const [{ trips, stamps }, trip] = [passportOf(person), originOf(id)];
    const ids = all.filter((each) => stamps[`${box.title.name}.${each}`] === trip);
    return trips[trip] ? { name, number, age, index, ids } : [];
  });
  const open = () => {
    const sections = gains.map(({ name, number, age, index, ids }) =>
      h(
        "section",
        { class: "gains" },
        h("h3", {}, face({ face: number, age }), name || t("shell.passport.nameless")),
        ids.length ? stampGrid(box, ids, () => "new") : h("p", {}, t("shell.stamps.none")),
        button(t("shell.passport.open"), `#/passport/${index}`, { icon: "passport", look: "gold" }),
      ),
    );
    sheet(t("shell.stamps.title"), sections);
    sound("collect");
  };
  const count = gains.reduce((sum, { ids }) => sum + ids.length, 0);
  const label = t("shell.stamps.new", { count });
  const attributes = { class: "round stamps-button", "aria-label": label, title: label };
  const tally = count > 0 && h("b", {}, count);
  return gains.length > 0 && h("button", { onclick: open, ...attributes }, icon("passport"), tally);
}
