// The guided game: four things to do, ticked off as they are done, and then how the game is won.

import { button, closeSheet, sheet } from "../../../shell/ui/controls.js";
import { fill, h } from "../../../shell/ui/dom.js";
import { icon } from "../../../shell/ui/icons.js";
import { animate } from "../../../shell/ui/motion.js";
import { announce } from "../../../shell/ui/voice.js";
import { t } from "../../../text/index.js";
import { emblem, PRIZES, portrait, trainPicture } from "../art/pictures.js";
import { confetti } from "../events/finale.js";

/** @import { Child } from "../../../shell/ui/dom.js" */
/** @import { Event, Journey, Context } from "../types.js" */

const STEPS = {
  ride: trainPicture,
  walk: () => emblem("steps"),
  challenge: () => emblem("bag"),
  magic: () => emblem("castle"),
};
/** Whatever the die and the child do, the lesson ends in this round, well inside five minutes. */
const LAST_ROUND = 5;

/** @typedef {keyof typeof STEPS} Step */

/** @param {Journey} journey @param {"walk" | "ride"} how */
export function goesBy({ legs }, how) {
  return legs.some(({ leg }) => leg === how);
}

/** @param {Event} event @returns {Step[]} */
function stepsIn(event) {
  switch (event.type) {
    case "travel":
      return /** @type {const} */ (["ride", "walk"]).filter((how) => goesBy(event, how));
    case "marble":
    case "summon":
      return ["magic"];
    case "won":
    case "lost":
      return ["challenge"];
    default:
      return [];
  }
}

export class Lesson {
  element = h("li", { class: "park-lesson" });
  #context;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
    this.#show();
  }

  get running() {
    return this.#context.learnt?.has("lesson") === false;
  }

  /** Whether the player is shown a ring to tap: in the lesson, and on a guest's first turn. */
  get points() {
    return this.running || this.#context.learnt?.has("confirm") === false;
  }

  /** Whether the child has yet to do this. @param {Step} step */
  wants(step) {
    return this.running && !this.#context.learnt?.has(`did.${step}`);
  }

  /** Tick off what the child has just done. @param {Event} event */
  tick(event) {
    const done = stepsIn(event).filter((step) => this.wants(step));
    if (!done.length) return;
    for (const step of done) this.#context.learnt?.add(`did.${step}`);
    this.#show();
    animate(this.element, { scale: [1, 1.08, 1] }, 500);
  }

  /** After the child's turn: if that was enough, celebrate and tell the rest. @param {number} seat @param {number} round */
  async conclude(seat, round) {
    const left = /** @type {Step[]} */ (Object.keys(STEPS)).filter((step) => this.wants(step));
    if (!this.running || (left.length && round < LAST_ROUND)) return;
    const souvenirs = Object.values(PRIZES);
    const winner = portrait(this.#context.players[seat], souvenirs);
    const title = t("disneyland.lesson.done");
    const toKnow = h(
      "ul",
      { class: "park-to-know" },
      left.map((step) => line(STEPS[step](), `tell.${step}`)),
      line(h("span", { class: "park-four" }, souvenirs.map(emblem)), "win.souvenirs"),
      line(emblem("tinker_bell"), "win.tinker_bell"),
      line(emblem("castle"), "win.door"),
    );
    const playOn = button(t("disneyland.lesson.playOn"), closeSheet, {
      icon: "play",
      look: "primary",
    });
    const home = button(t("shell.home"), "#", { icon: "home" });
    const dialog = sheet(
      title,
      h("div", { class: "park-graduate" }, h("div", { class: "park-medal" }, winner), toKnow),
      h("div", { class: "park-next" }, home, playOn),
    );
    playOn.focus();
    announce([title, ...[...toKnow.children].map((li) => li.textContent)].join(" "));
    confetti(dialog.appendChild(h("div", { class: "park-shower" })));
    this.#context.learnt?.add("lesson");
    this.#show();
    await new Promise((closed) => dialog.addEventListener("close", closed));
  }

  #show() {
    this.element.hidden = !this.running;
    if (!this.running) return;
    const steps = Object.entries(STEPS).map(([step, drawing]) => {
      const done = !this.wants(/** @type {Step} */ (step));
      const name = t(`disneyland.lesson.do.${step}`);
      const label = t(`disneyland.lesson.${done ? "ticked" : "toDo"}`, { step: name });
      const attributes = { role: "img", "aria-label": label, "data-done": done };
      return h("div", attributes, drawing(), h("span", {}, name), done && icon("check"));
    });
    fill(this.element, steps);
  }
}

/** @param {Child} drawing @param {string} key */
function line(drawing, key) {
  return h("li", {}, drawing, h("p", {}, t(`disneyland.lesson.${key}`)));
}
