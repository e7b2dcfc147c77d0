// Two to four people at one device have a try each at every toy. The most stars win.

import { newId } from "../../../shell/store/ids.js";
import { askFirst } from "../../../shell/ui/ask-first.js";
import { button } from "../../../shell/ui/controls.js";
import { fill, h } from "../../../shell/ui/dom.js";
import { animate, still } from "../../../shell/ui/motion.js";
import { seatStyle } from "../../../shell/ui/seats.js";
import { sound } from "../../../shell/ui/sound.js";
import { focusOn } from "../../../shell/ui/target.js";
import { announce } from "../../../shell/ui/voice.js";
import { listOf, t } from "../../../text/index.js";
import { confetti } from "../toys/overlay.js";
import { howToPlay, portrait, titleOf } from "./catalogue.js";
import { enter } from "./entry.js";
import { forgetContest, standingsOf, storeContest, storedContest } from "./kept-contest.js";
import { note } from "./records.js";
import { cup, faceOf, nameOf, scoreboard } from "./scoreboard.js";
import { persistently, showStars, tryToy } from "./try.js";

/** @import { Child } from "../../../shell/ui/dom.js" */
/** @import { Award, Go, Standings } from "../../../shell/net/toy-box.gen.js" */
/** @import { Contest } from "./kept-contest.js" */
/** @import { Screen, ToyName } from "./types.js" */

/** @param {Screen} screen */
export function contest(screen) {
  const stored = storedContest();
  if (stored) carryOn(screen, stored);
  else setUp(screen);
}

/** @param {Screen} screen @param {Child[]} children */
function page(screen, ...children) {
  const parent = screen.show(t("toy-box.contest"), screen.address());
  return parent.appendChild(h("div", { class: "contest", tabindex: -1 }, ...children));
}

/** @param {Screen} screen @param {Contest} [last] */
function setUp(screen, last) {
  if (last) forgetContest();
  const form = page(screen);
  form.focus();
  enter(form, last, (entered) => {
    storeContest(entered);
    carryOn(screen, entered);
  });
}

/** @param {Screen} screen @param {Contest} contest */
async function carryOn(screen, contest) {
  const standings = await persistently(page(screen), screen.left, () =>
    standingsOf(screen.game, contest),
  );
  if (!standings) return;
  if (!standings.next) celebrate(screen, contest, standings);
  else if (contest.trying) play(screen, contest, standings, standings.next);
  else betweenTries(screen, contest, standings, standings.next);
}

/** @param {Screen} screen @param {Contest} contest @param {Standings} standings @param {Go} next */
function betweenTries(screen, contest, standings, next) {
  const [toy, { level, seat }] = [/** @type {ToyName} */ (next.toy), next];
  const call = t("toys.yourGo", { player: nameOf(contest.entrants, seat) });
  const go = button(t("toy-box.contest.go"), () => play(screen, contest, standings, next), {
    icon: "play",
    look: "primary big",
  });
  const stop = async () => {
    const words = { destroy: t("toy-box.contest.stop"), keep: t("toys.carryOn") };
    if (!(await askFirst({ question: t("toy-box.contest.stop.question"), ...words }))) return;
    setUp(screen, contest);
  };
  page(
    screen,
    h(
      "section",
      { class: "contest-call", style: seatStyle(seat) },
      portrait(toy, level),
      h("h2", {}, faceOf(contest.entrants, seat), h("span", {}, call)),
      h("p", {}, h("b", {}, titleOf(toy)), h("br"), howToPlay(toy)),
      go,
    ),
    scoreboard(contest.entrants, standings),
    button(t("toy-box.contest.stop"), stop, { look: "quiet" }),
  );
  announce(`${call} ${titleOf(toy)}`);
  go.focus({ preventScroll: true });
}

/** @param {Screen} screen @param {Contest} contest @param {Standings} standings @param {Go} next */
async function play(screen, contest, { goes }, next) {
  const [{ entrants }, { level, seat }] = [contest, next];
  const [toy, { person, easy }] = [/** @type {ToyName} */ (next.toy), entrants[seat]];
  const title = t("toys.yourGo", { player: nameOf(entrants, seat) });
  const parent = screen.show(title, screen.address(), faceOf(entrants, seat));
  const key = contest.trying ?? newId();
  storeContest(Object.assign(contest, { trying: key }));
  const decided = (/** @type {Award} */ award) => {
    contest.stars.push(award.stars);
    storeContest(Object.assign(contest, { trying: undefined }));
    if (person) note(toy, level, award, person);
  };
  const wanted = { game: screen.game, toy, level, easy, key, inContest: true, decided };
  const ended = await tryToy(parent, wanted, screen.left);
  if (!ended) return;
  showStars(ended, ended.award.stars, ended.award.most);
  const label = t(`toy-box.contest.${contest.stars.length < goes.length ? "on" : "whoWon"}`);
  const on = button(label, () => carryOn(screen, contest), { look: "primary" });
  ended.offer(on);
  focusOn(on);
}

/** @param {Screen} screen @param {Contest} contest @param {Standings} standings */
function celebrate(screen, contest, standings) {
  const [{ entrants }, { winners, totals }] = [contest, standings];
  const names = listOf(winners.map((seat) => nameOf(entrants, seat)));
  const count = Math.max(...totals);
  const ending = ["nobody", "wins"][winners.length] ?? "share";
  const verdict = t(`toy-box.contest.${ending}`, { names, count });
  const faces = winners.map((seat) => faceOf(entrants, seat));
  const podium = h(
    "section",
    { class: "contest-podium" },
    winners.length > 0 && [cup(), h("div", { class: "contest-winners" }, faces)],
    h("h2", { tabindex: -1 }, verdict),
    winners.length > 0 && !still() && confetti(),
  );
  // The result outlasts a reload, and goes once it has been left.
  screen.left.addEventListener("abort", () => {
    if (`${storedContest()?.stars}` === `${contest.stars}`) forgetContest();
  });
  fill(
    page(screen),
    podium,
    scoreboard(entrants, standings),
    h(
      "div",
      { class: "buttons" },
      button(t("toy-box.allToys"), screen.address(), { icon: "back" }),
      button(t("toy-box.again"), () => setUp(screen, contest), { icon: "undo", look: "primary" }),
    ),
  );
  podium.querySelector("h2")?.focus();
  sound(winners.length ? "win" : "lose");
  announce(verdict);
  for (const face of faces)
    animate(face, { translate: ["0 0", "0 -24px", "0 0", "0 -24px", "0 0"] }, 1200);
}
