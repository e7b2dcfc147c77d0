// Stamps as they are shown: on a passport's pages, and as the news at the end of a game.

import { t } from "../../../text/index.js";
import { h } from "../../ui/dom.js";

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
