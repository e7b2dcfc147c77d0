// Teach me: who is playing? One or two people, of whom the younger is the learner.

import { loadText, t } from "../../../text/index.js";
import { newTable } from "../../net/new-table.js";
import { loadBoxArt, loadGame, titleOf } from "../../net/registry.js";
import { AGES, family } from "../../people.js";
import { save } from "../../storage.js";
import { button, heading } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { draw, memo } from "../../ui/draw.js";
import { notice } from "../../ui/notice.js";
import { detailsOf, faces, formStyles } from "../lobby/who.js";
import { settingsButton } from "../preferences.js";
import { keepPointing, styled } from "./pointer.js";

/** @import { Screen, SeatWanted } from "../../net/protocol.js" */
/** @import { Person } from "../../people.js" */

const SEATS = 2;

/** Someone from before there were ages may be a child. @param {Person[]} people */
function youngestFirst(people) {
  const rank = (/** @type {Person} */ { age }) => AGES.indexOf(age ?? "child");
  return [...people].sort((a, b) => rank(a) - rank(b));
}

/** @type {Screen} */
export default async function learners(root, [game], left) {
  const [loaded, boxArt] = await Promise.all([
    loadGame(game),
    loadBoxArt(game),
    loadText("lessons"),
    formStyles(),
    styled,
  ]);
  if (left.aborted) return;
  /** @type {Person[]} */
  let chosen = [];
  const page = h("main", { class: "page learners" });
  const footer = h("footer", { class: "start" });

  const seatOf = (/** @type {Person} */ { id }) => chosen.findIndex((each) => each.id === id);
  /** On a device that knows nobody, a guest can learn without a name. */
  const ready = () => chosen.length > 0 || !family().length;

  /** @param {Person} person */
  function bringIn(person) {
    if (seatOf(person) >= 0) return;
    if (chosen.length === SEATS) return notice(t("lessons.full"));
    chosen = youngestFirst([...chosen, person]);
    show();
  }

  /** @param {Person} person */
  function takeOut(person) {
    chosen = chosen.filter(({ id }) => id !== person.id);
    show();
  }

  function start() {
    // A game's first set-up seats whoever was last at a table.
    save("choices.lesson", { seats: chosen.map(({ name }) => ({ player: "human", name })) });
    /** @type {SeatWanted[]} */
    const [learner = { player: "human" }, partner = { player: "gentle" }] = chosen.map(
      (person) => ({ player: "human", ...detailsOf(person, game), person: person.id }),
    );
    return newTable({ game, lesson: true, seats: [learner, partner] });
  }

  function show() {
    draw(
      page,
      faces({ seatOf, bringIn, takeOut }),
      h("p", {}, t("lessons.together")),
      memo(boxArt.picture),
    );
    const look = /** @type {const} */ ({ icon: "play", look: "primary big" });
    draw(footer, button(t("shell.start"), start, { ...look, disabled: !ready() }));
  }

  function nextTap() {
    if (ready()) return [footer.firstElementChild];
    const [{ id }] = youngestFirst(family());
    return [page.querySelector(`[data-key="${CSS.escape(id)}"]`)];
  }

  fill(root, heading(titleOf({ ...loaded, edition: null }), settingsButton()), page, footer);
  show();
  keepPointing(nextTap, left);
}
