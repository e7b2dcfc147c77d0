// Two to four people at one device have a try each at every toy. The most stars win.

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
import { howToPlay, isLuck, portrait, titleOf } from "./catalogue.js";
import { enter } from "./entry.js";
import { mostStars, note } from "./records.js";
import { cup, faceOf, nameOf, scoreboard } from "./scoreboard.js";
import * as standings from "./standings.js";
import { award, tryToy } from "./try.js";

/** @import { Child } from "../../../shell/ui/dom.js" */
/** @import { Contest } from "./standings.js" */
/** @import { Result, Screen, ToyName } from "./types.js" */

/** @param {Screen} screen */
export function contest(screen) {
  const stored = standings.storedContest();
  if (stored) betweenTries(screen, stored);
  else setUp(screen);
}

/** @param {Screen} screen @param {Child[]} children */
function page(screen, ...children) {
  const host = screen.show(t("toy-box.contest"), screen.address());
  return host.appendChild(h("div", { class: "contest", tabindex: -1 }, ...children));
}

/** @param {Screen} screen @param {Contest} [last] */
function setUp(screen, last) {
  const form = page(screen);
  form.focus();
  enter(form, last, (entered) => {
    standings.storeContest(entered);
    betweenTries(screen, entered);
  });
}

/** @param {Screen} screen @param {Contest} contest */
function betweenTries(screen, contest) {
  const next = standings.nextTry(contest);
  if (!next) return celebrate(screen, contest);
  const { toy, seat } = next;
  const level = isLuck(toy) ? 0 : contest.level;
  const call = t("toys.yourGo", { player: nameOf(contest.entrants, seat) });
  const go = button(t("toy-box.contest.go"), () => play(screen, contest, toy, level, seat), {
    icon: "play",
    look: "primary big",
  });
  const stop = async () => {
    const words = { destroy: t("toy-box.contest.stop"), keep: t("toys.carryOn") };
    if (!(await askFirst({ question: t("toy-box.contest.stop.question"), ...words }))) return;
    standings.forgetContest();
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
    scoreboard(contest),
    button(t("toy-box.contest.stop"), stop, { look: "quiet" }),
  );
  announce(`${call} ${titleOf(toy)}`);
  go.focus({ preventScroll: true });
}

/** @param {Screen} screen @param {Contest} contest @param {ToyName} toy @param {number} level @param {number} seat */
async function play(screen, contest, toy, level, seat) {
  const { entrants } = contest;
  const { person, easy } = entrants[seat];
  const title = t("toys.yourGo", { player: nameOf(entrants, seat) });
  const host = screen.show(title, screen.address(), faceOf(entrants, seat));
  const decided = (/** @type {Result} */ result) => {
    contest.stars.push(result.stars);
    standings.storeContest(contest);
    if (person) note(toy, level, result, person);
  };
  const wanted = { game: screen.game, toy, level, easy, inContest: true, decided };
  const ended = await tryToy(host, wanted, screen.left);
  if (!ended) return;
  award(ended, ended.result.stars, mostStars(toy));
  const label = t(standings.nextTry(contest) ? "toy-box.contest.on" : "toy-box.contest.whoWon");
  const on = button(label, () => betweenTries(screen, contest), { look: "primary" });
  ended.offer(on);
  focusOn(on);
}

/** @param {Screen} screen @param {Contest} contest */
function celebrate(screen, contest) {
  const { entrants } = contest;
  const winners = standings.leaders(contest);
  const names = listOf(winners.map((seat) => nameOf(entrants, seat)));
  const count = Math.max(...standings.totals(contest));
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
  standings.forgetContest();
  fill(
    page(screen),
    podium,
    scoreboard(contest),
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
