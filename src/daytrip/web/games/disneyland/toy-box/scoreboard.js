// A contest's players, its table of stars, and its cup.

import { seatTitle } from "../../../shell/net/registry.js";
import { personOf } from "../../../shell/people.js";
import { art, h } from "../../../shell/ui/dom.js";
import { face } from "../../../shell/ui/faces.js";
import { seatBadge, seatStyle } from "../../../shell/ui/seats.js";
import { t } from "../../../text/index.js";
import { at, inked, sprite } from "../toys/art.js";
import { portrait, titleOf } from "./catalogue.js";
import { star, starRow } from "./records.js";

/** @import { Standings } from "../../../shell/net/toy-box.gen.js" */
/** @import { Entrant } from "./kept-contest.js" */
/** @import { ToyName } from "./types.js" */

/** @param {Entrant[]} entrants @param {number} seat */
export function nameOf(entrants, seat) {
  return personOf(entrants[seat].person)?.name || entrants[seat].name || seatTitle(seat);
}

/** Their passport's animal, or else the seat's shape. @param {Entrant[]} entrants @param {number} seat */
export function faceOf(entrants, seat) {
  const person = personOf(entrants[seat].person);
  return person ? face(person) : seatBadge(seat);
}

export function cup() {
  const drawing = art`<g stroke-width="4"><path d="M-40-52h-28q0 46 36 46M40-52h28q0 46-36 46" fill="none" stroke-width="14"/>
    <path d="M-40-52h-28q0 46 36 46M40-52h28q0 46-36 46" fill="none" stroke="#ffcf3f" stroke-width="6"/>
    <path d="M-44-70h88v36Q44 12 9 20v22q16 3 18 14h-54q2-11 18-14V20Q-44 12-44-34z" fill="#ffcf3f"/>
    <rect x="-40" y="56" width="80" height="24" rx="6" fill="#9061d9"/></g>
    <path d="M-32-58v22q0 18 8 30" fill="none" stroke="#fff6d0" stroke-width="6"/>`;
  const emblem = sprite("props", "star", { color: "#ef6f9c", transform: at(3, -28, 0, 2) });
  const svg = inked("-100 -100 200 200", drawing, emblem);
  svg.classList.add("toy-cover", "toy-cup");
  return svg;
}

/** @param {Entrant[]} entrants @param {Standings} standings */
export function scoreboard(entrants, { goes, next, totals, winners }) {
  const toys = /** @type {ToyName[]} */ ([...new Set(goes.map(({ toy }) => toy))]);
  const unseen = (/** @type {string} */ text) => h("span", { class: "unseen" }, text);
  const head = h(
    "tr",
    {},
    h("td"),
    toys.map((toy) => h("th", { scope: "col" }, portrait(toy), unseen(titleOf(toy)))),
    h("th", { scope: "col" }, star(), unseen(t("toy-box.contest.total"))),
  );
  const rows = entrants.map((_, seat) => {
    const cells = goes
      .filter((each) => each.seat === seat)
      .map(({ toy, stars, most }) => {
        const now = seat === next?.seat && toy === next.toy;
        const won = stars ? starRow(stars, most) : stars;
        return h("td", { class: now && "now" }, won, now && unseen(t("toy-box.contest.next")));
      });
    const name = h("span", {}, faceOf(entrants, seat), h("bdi", {}, nameOf(entrants, seat)));
    return h(
      "tr",
      { style: seatStyle(seat), class: winners.includes(seat) && "winner" },
      h("th", { scope: "row" }, name),
      cells,
      h("td", { class: "total" }, totals[seat]),
    );
  });
  return h("table", { class: "scoreboard" }, h("thead", {}, head), h("tbody", {}, rows));
}
