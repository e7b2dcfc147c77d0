// The score sheet, line by line and tie by tie. The concert and the score pad both show it.

import { h } from "../../../shell/ui/dom.js";
import { seatStyle } from "../../../shell/ui/seats.js";
import { listOf } from "../../../text/index.js";
import { tokenPicture } from "../art/cards.js";
import { pawnPicture } from "../art/pawn.js";
import { emblem } from "../art/sticker.js";
import { KINDS, say } from "../words.js";

/** @import { Contest, Kind, Line, Sheet, Token } from "../types.js" */
/**
 * @typedef {import("../../../shell/game.js").Piece & Holdings} Scorer
 * @typedef {object} Holdings
 * @property {string} name
 * @property {Record<Kind, number>} scrapbook
 * @property {(Token | null)[]} tokens
 */

/** Those that add up to the total. @param {Sheet} sheet @returns {Line[]} */
export function linesOf({ lines }) {
  /** @type {Line[]} */
  const byTheBook = [...KINDS, "bonus", "seat"];
  return lines[0].head_start === undefined ? byTheBook : ["head_start", ...byTheBook];
}

/** The line on which each contest is decided. @type {Record<Contest["contest"], Line>} */
const DECIDES = {
  cameras: "camera",
  first_microphone: "microphone",
  second_microphone: "microphone",
  victory: "total",
};

/** @param {Sheet} sheet */
export function winners({ contests }) {
  return contests.find(({ contest }) => contest === "victory")?.winners ?? [];
}

/** "Max wins with 31 points!" @param {Scorer[]} scorers @param {Sheet} sheet */
export function verdict(scorers, sheet) {
  const seats = winners(sheet);
  const names = listOf(seats.map((seat) => scorers[seat].name));
  return say(seats.length > 1 ? "win.shared" : "win", {
    names,
    count: sheet.lines[seats[0]].total,
  });
}

/**
 * @param {Scorer[]} scorers by seat
 * @param {Sheet} sheet
 * @returns the table; its part for each of `linesOf`, then the total's; and each seat's total
 */
export function scoreSheet(scorers, sheet) {
  const heads = scorers.map((scorer, seat) =>
    h(
      "th",
      { scope: "col", style: seatStyle(seat) },
      pawnPicture(scorer),
      h("span", {}, scorer.name),
    ),
  );
  const totals = sheet.lines.map(({ total }) => h("b", {}, total));
  const parts = [...linesOf(sheet), /** @type {Line} */ ("total")].map((line) => {
    const contests = sheet.contests.filter(({ contest }) => DECIDES[contest] === line);
    const cells = scorers.map((scorer, seat) => {
      const points = sheet.lines[seat][line];
      const won = contests.some((contest) => contest.winners.includes(seat));
      const figure = line === "total" ? totals[seat] : h("b", {}, points);
      return h("td", { "data-won": won, "data-none": !points }, figure, held(scorer, line));
    });
    const ties = contests
      .filter(({ decided }) => decided !== "outright")
      .map((tie) =>
        h(
          "tr",
          { class: "g-tie" },
          h("td", { colspan: scorers.length + 1 }, explainTie(tie, scorers)),
        ),
      );
    return h("tbody", { "data-line": line }, h("tr", {}, heading(line), cells), ties);
  });
  const head = h("thead", {}, h("tr", {}, h("td"), heads));
  return {
    element: h("table", { class: "g-sheet", "aria-label": say("sheet") }, head, parts),
    parts,
    totals,
  };
}

/** @param {Line} line */
function heading(line) {
  const pictures = { head_start: "start", bonus: "token", total: "trophy" };
  const name = pictures[/** @type {keyof typeof pictures} */ (line)] ?? line;
  const rule = line !== "total" && h("small", {}, say(`line.${line}`));
  return h(
    "th",
    { scope: "row" },
    h("div", {}, emblem(name), h("span", {}, say(`name.${line}`), rule)),
  );
}

/** What earned a line's points. @param {Scorer} scorer @param {Line} line */
function held({ scrapbook, tokens }, line) {
  if (line === "head_start" || line === "seat" || line === "total") return null;
  if (line !== "bonus") {
    const count = scrapbook[line];
    return (
      count > 0 &&
      h("small", { role: "img", "aria-label": say("photos", { count }) }, emblem(line), `×${count}`)
    );
  }
  const label = listOf(tokens.map((token) => say(`name.${token}`)));
  return label && h("small", { role: "img", "aria-label": label }, tokens.map(tokenPicture));
}

/** @param {Contest} tie @param {Scorer[]} scorers */
function explainTie({ contest, tied, winners: seats, decided }, scorers) {
  const names = (/** @type {number[]} */ among) => listOf(among.map((seat) => scorers[seat].name));
  const outcome = say(`tie.${decided}`, { names: names(seats) });
  return `${say(`tie.${contest}`, { names: names(tied) })} ${outcome}`;
}
