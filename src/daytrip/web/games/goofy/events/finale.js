// The finale: Powerline takes the stage, the scrapbook is leafed through, and the score is counted.

import { iconButton } from "../../../shell/ui/controls.js";
import { fill, h, loadStyle, set } from "../../../shell/ui/dom.js";
import { feel, rest } from "../../../shell/ui/moods.js";
import { animate, instant, pause, still } from "../../../shell/ui/motion.js";
import { playNotes, sound, tune } from "../../../shell/ui/sound.js";
import { announce } from "../../../shell/ui/voice.js";
import { PAINT } from "../art/cards.js";
import { emblem, sticker } from "../art/sticker.js";
import { onStage, venue } from "../art/venue.js";
import { albumPage, styled as albumStyled, turnTo } from "../board/album.js";
import { linesOf, scoreSheet, verdict, winners } from "../score-pad/sheet.js";
import { say } from "../words.js";

/** @import { Board } from "../board/board.js" */
/** @import { Sheet, View } from "../types.js" */

const RIFF = [392, 392, 466, 523, 523, 466, 587, 523, 392, 466, 523, 698, 587, 523, 587, 784];
const BASS = [98, 98, 117, 131, 98, 98, 147, 131];
const CONFETTI = 48;
const PAGE_MS = 2200;

export const styled = Promise.all([
  albumStyled,
  ...["sheet", "finale"].map((name) =>
    loadStyle(new URL(`../styles/${name}.css`, import.meta.url)),
  ),
]);

export class Concert {
  element = h("div", { class: "g-finale", hidden: true });
  /** Counts showings, so that one that has been closed stops. */
  #showing = 0;
  #board;

  /** @param {Board} board what the concert covers */
  constructor(board) {
    this.#board = board;
    board.element.after(this.element);
  }

  /** @param {View} view */
  async play({ players, sheet }) {
    if (!sheet) return;
    const showing = ++this.#showing;
    const scorers = players.map((player, seat) => ({
      ...player,
      ...this.#board.context.players[seat],
    }));
    const scene = venue(scorers.map((scorer) => ({ ...scorer, rank: scorer.concert_seat })));
    const scores = scoreSheet(scorers, sheet);
    const who = players.map(({ character }) => `character-${character}`);
    const book = h("div", { class: "g-leafing" });
    const headline = h("h2", { class: "g-headline" }, say("finale"));
    const show = h(
      "section",
      { class: "g-concert", "aria-label": say("finale") },
      h("div", { class: "g-venue" }, headline, scene.svg),
      h(
        "div",
        { class: "g-scores", tabindex: 0, role: "group", "aria-label": say("sheet") },
        scores.element,
      ),
      book,
    );
    fill(this.element, show, this.#peekButton(show)).hidden = false;
    this.#board.element.inert = true;
    for (const part of scores.parts.slice(0, -1)) part.classList.add("g-uncounted");
    scores.element.classList.add("g-counting");
    const acts = [
      () => entrance(show, scene, scores.totals),
      ...who.map((one, seat) => async () => {
        if (instant()) return;
        feel(one, "keen");
        await turnTo(fill(book, albumPage(this.#board, seat)).children[0]);
        await pause(PAGE_MS);
      }),
      () => {
        book.remove();
        rest(Object.fromEntries(who.map((one) => [one, "hope"])));
      },
      ...linesOf(sheet).map((_, index) => () => count(sheet, scores, index, who)),
      async () => {
        scores.element.classList.remove("g-counting");
        this.element.append(this.#albumButton(winners(sheet)[0]));
        // A bot that lost sulks for a moment. A person waves at once.
        const won = who.map((_, seat) => winners(sheet).includes(seat));
        rest(Object.fromEntries(who.map((one, seat) => [one, won[seat] ? "cheer" : "keen"])));
        const sulks = (/** @type {number} */ seat) => scorers[seat].bot && !instant();
        for (const [seat, one] of who.entries())
          feel(one, won[seat] ? "cheer" : sulks(seat) ? "sulk" : "keen");
        fill(headline, verdict(scorers, sheet)).classList.add("g-verdict");
        announce(verdict(scorers, sheet));
        await celebrate(
          show,
          headline,
          winners(sheet).map((seat) => scene.cars[seat]),
        );
      },
    ];
    for (const act of acts) if (showing === this.#showing) await act();
  }

  close() {
    this.#showing++;
    this.#board.element.inert = false;
    fill(this.element).hidden = true;
  }

  /** @param {number} seat */
  #albumButton(seat) {
    const [label, onclick] = [say("album.open"), () => this.#board.openAlbum(seat)];
    const attributes = { "aria-label": label, title: label, "aria-haspopup": "dialog", onclick };
    return h("button", { class: "button round g-peek g-reopen", ...attributes }, emblem("camera"));
  }

  /** @param {HTMLElement} show */
  #peekButton(show) {
    const peek = () => {
      show.hidden = !show.hidden;
      this.#board.element.inert = !show.hidden;
      set(button, { "aria-pressed": show.hidden });
    };
    const button = iconButton("eye", say("finale.board"), peek, {
      look: "g-peek",
      "aria-pressed": false,
    });
    return button;
  }
}

/** @param {HTMLElement} show @param {ReturnType<typeof venue>} scene @param {HTMLElement[]} totals */
async function entrance(show, { singer, bus, cars }, totals) {
  for (const total of totals) fill(total, 0);
  const drive = {
    transform: [900, 0, 0, -900].map((x) => `translateX(${x}px)`),
    opacity: [1, 1],
  };
  await Promise.all([
    animate(show, { opacity: [0, 1] }, 500),
    animate(bus, drive, 2200),
    animate(singer, { opacity: [0, 1] }, 100, { delay: 1100 }),
    ...cars.map((car, i) =>
      animate(
        car,
        { transform: [`translateX(900px) ${car.style.transform}`, car.style.transform] },
        800,
        { delay: 300 + i * 200 },
      ),
    ),
  ]);
  if (still()) return;
  playNotes(tune(RIFF, 0.17, 0.22), "square", 0.05);
  playNotes(tune(BASS, 0.34, 0.32), "triangle", 0.25);
}

/** Show one line and add it to the totals. Whoever scores most on it cheers.
 * @param {Sheet} sheet @param {ReturnType<typeof scoreSheet>} scores @param {number} index @param {string[]} who */
async function count(sheet, { parts, totals }, index, who) {
  const counted = linesOf(sheet).slice(0, index + 1);
  const lines = sheet.lines.map((points) => counted.map((line) => points[line] ?? 0));
  const part = parts[index];
  part.classList.remove("g-uncounted");
  part.scrollIntoView({ block: "nearest" });
  sound("pop");
  await animate(part, { opacity: [0, 1], translate: ["30px 0", "0 0"] }, 300);
  const most = Math.max(1, ...lines.map((points) => points[index]));
  lines.forEach((points, seat) => {
    feel(who[seat], points[index] === most ? "cheer" : "hope");
    fill(
      totals[seat],
      points.reduce((sum, each) => sum + each),
    );
    if (points[index]) animate(totals[seat], { scale: [1.5, 1] }, 300);
  });
  await pause(700 + 1800 * part.querySelectorAll(".g-tie").length);
}

/** @param {HTMLElement} show @param {HTMLElement} headline @param {SVGGElement[]} cars the winners' */
async function celebrate(show, headline, cars) {
  sound("win");
  cars.forEach((car, nth) => {
    const from = car.style.transform;
    car.firstElementChild?.append(sticker("trophy", [-34, -36], 38, { border: true }));
    animate(car, { transform: [from, onStage(car, nth).style.transform] }, 900);
  });
  if (!still()) for (let i = 0; i < CONFETTI; i++) scatter(show, i);
  await animate(headline, { scale: [0.3, 1.15, 1] }, 600);
}

/** @param {HTMLElement} show @param {number} i */
async function scatter(show, i) {
  const { strong } = Object.values(PAINT)[i % 4];
  const scrap = h("i", {
    class: "g-confetti",
    style: { left: `${(i * 61.8) % 100}%`, background: strong },
  });
  show.append(scrap);
  const fall = {
    translate: ["0 0", `${((i * 53) % 120) - 60}px 110cqh`],
    rotate: ["0deg", `${360 + i * 25}deg`],
  };
  await animate(scrap, fall, 2400 + ((i * 97) % 1200), {
    easing: "linear",
    delay: (i * 131) % 1400,
  });
  scrap.remove();
}
