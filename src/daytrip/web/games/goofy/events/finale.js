// The finale: Powerline takes the stage, the score is counted line by line, and someone wins.

import { iconButton } from "../../../shell/ui/controls.js";
import { fill, h, set } from "../../../shell/ui/dom.js";
import { animate, pause, still } from "../../../shell/ui/motion.js";
import { playNotes, sound, tune } from "../../../shell/ui/sound.js";
import { announce } from "../../../shell/ui/voice.js";
import { PAINT } from "../art/cards.js";
import { sticker } from "../art/sticker.js";
import { onStage, venue } from "../art/venue.js";
import { LINES, scoreSheet, verdict, winners } from "../score-pad/sheet.js";
import { say } from "../words.js";

/** @import { Sheet, Context, View } from "../types.js" */

const RIFF = [392, 392, 466, 523, 523, 466, 587, 523, 392, 466, 523, 698, 587, 523, 587, 784];
const BASS = [98, 98, 117, 131, 98, 98, 147, 131];
const CONFETTI = 48;

export class Concert {
  element = h("div", { class: "g-finale", hidden: true });
  /** Counts showings, so that one that has been closed stops. */
  #showing = 0;
  #context;
  #board;

  /** @param {Context} context @param {HTMLElement} board what the concert covers */
  constructor(context, board) {
    this.#context = context;
    this.#board = board;
  }

  /** @param {View} view */
  async play({ players, sheet }) {
    if (!sheet) return;
    const showing = ++this.#showing;
    const scorers = players.map((player, seat) => ({
      ...player,
      name: this.#context.players[seat].name,
    }));
    const scene = venue(
      players.map(({ character, concert_seat }, seat) => ({ character, seat, rank: concert_seat })),
    );
    const scores = scoreSheet(scorers, sheet);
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
    );
    fill(this.element, show, this.#peekButton(show)).hidden = false;
    this.#board.inert = true;
    for (const part of scores.parts.slice(0, -1)) part.classList.add("g-uncounted");
    scores.element.classList.add("g-counting");
    const acts = [
      () => entrance(show, scene, scores.totals),
      ...LINES.map((_, index) => () => count(sheet, scores, index)),
      async () => {
        scores.element.classList.remove("g-counting");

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
    this.#board.inert = false;
    fill(this.element).hidden = true;
  }

  /** @param {HTMLElement} show */
  #peekButton(show) {
    const peek = () => {
      show.hidden = !show.hidden;
      this.#board.inert = !show.hidden;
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

/** Show one line and add it to the totals.
 * @param {Sheet} sheet @param {ReturnType<typeof scoreSheet>} scores @param {number} index */
async function count({ lines }, { parts, totals }, index) {
  const part = parts[index];
  part.classList.remove("g-uncounted");
  part.scrollIntoView({ block: "nearest" });
  sound("pop");
  await animate(part, { opacity: [0, 1], translate: ["30px 0", "0 0"] }, 300);
  lines.forEach((points, seat) => {
    fill(
      totals[seat],
      LINES.slice(0, index + 1).reduce((sum, line) => sum + points[line], 0),
    );
    if (points[LINES[index]]) animate(totals[seat], { scale: [1.5, 1] }, 300);
  });
  await pause(700 + 1800 * part.querySelectorAll(".g-tie").length);
}

/** @param {HTMLElement} show @param {HTMLElement} headline @param {SVGGElement[]} cars the winners' */
async function celebrate(show, headline, cars) {
  sound("win");
  cars.forEach((car, nth) => {
    const from = car.style.transform;
    car.firstElementChild?.append(sticker("trophy", [-28, -32], 42, { border: true }));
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
