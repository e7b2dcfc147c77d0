// Medals as they are shown: at the end of a game, and in a passport.

import { hasText, loadText, t } from "../../../text/index.js";
import { art, h, loadStyle, picture, set } from "../../ui/dom.js";
import { PEN } from "../../ui/expressions.js";
import { icon } from "../../ui/icons.js";

/** @import { Medal } from "../../net/protocol.js" */
/** @import { Box } from "../../net/registry.js" */
/** @import { Trip } from "../../passports.js" */

/** Any game's, for someone with no feat. */
const GOOD_COMPANY = "company";

const styled = loadStyle(new URL("keepsakes.css", import.meta.url));

/** The words and styles of medals and hats. @param {string[]} games */
export function loadKeepsakes(...games) {
  return Promise.all([styled, loadText("keepsakes", ...games.map((game) => `${game}-medals`))]);
}

/** @param {string} game @param {string} feat */
function keyOf(game, feat) {
  return feat === GOOD_COMPANY ? `keepsakes.${feat}` : `${game}-medals.${feat}`;
}

/** @param {string} game @param {Medal} medal */
export function medalWords(game, { feat, count, most }) {
  const key = keyOf(game, feat);
  return { title: t(key), reason: t(`${key}.${most ? "most" : "did"}`, { count }) };
}

/** @param {Omit<Box, "edition">} box @param {string} feat */
export function medalPicture({ game }, feat) {
  const rosette = art`<path d="M-26 20-36 60l16-6 10 13L0 28zM26 20 36 60l-16-6-10 13L0 28z" fill="#e5484d"/>
    <circle r="41" stroke-width="15" stroke-dasharray="0 16.1"/>
    <circle r="41" fill="#ffcf3f" stroke="#ffcf3f" stroke-width="11" stroke-dasharray="0 16.1"/>
    <circle r="35" fill="#fffaf0"/>`;
  return h(
    "div",
    { class: "medal" },
    picture("-50 -50 100 120", set(rosette, { ...PEN, "stroke-width": 2 })),
    feat === GOOD_COMPANY ? icon("smile") : game.stamps.medal(feat),
  );
}

/** Each kind that a person has had at a game, with how often. @param {Omit<Box, "edition">} box @param {Trip[]} trips */
export function medalShelf(box, trips) {
  const key = (/** @type {string} */ feat) => keyOf(box.title.name, feat);
  const won = trips.flatMap(({ medal }) => (medal && hasText(key(medal)) ? medal : []));
  const kinds = [...new Set(won)].map((feat) => {
    const count = won.filter((each) => each === feat).length;
    return h("li", {}, medalPicture(box, feat), t(key(feat)), count > 1 && h("b", {}, `×${count}`));
  });
  return won.length
    ? [h("h3", {}, t("keepsakes.medals")), h("ul", { class: "medals" }, kinds)]
    : [];
}
