// The sheet that lies over the board while a toy is played: its stage, what to do, and the result.

import { fill, h } from "../../../shell/ui/dom.js";
import { animate, pause, still } from "../../../shell/ui/motion.js";
import { seatBadge } from "../../../shell/ui/seats.js";
import { sound } from "../../../shell/ui/sound.js";
import { announce } from "../../../shell/ui/voice.js";
import { t } from "../../../text/index.js";
import { emblem } from "../art/pictures.js";
import { at, inked, sprite } from "./art.js";
import { KINDS, MARKS } from "./kinds.js";
import { Stage } from "./stage.js";

/** @import { Kind, Page, Scene, Turn } from "./types.js" */

const CONFETTI = ["#ffcf3f", "#ef6f9c", "#2bb3ad", "#9061d9"];

/** The whole toy in one picture: do this, not that. @param {Kind["sheet"]} sheet */
function lesson(sheet) {
  return inked(
    "-106 -42 218 84",
    sprite(sheet, "good", { x: -56 }),
    sprite(sheet, "bad", { x: 54 }),
    sprite("props", "yes", { transform: at(-14, -26, 0, 0.85) }),
    sprite("props", "no", { transform: at(96, -26, 0, 0.85) }),
  );
}

function confetti() {
  const stars = Array.from({ length: 20 }, (_, n) => {
    const star = inked("-12 -12 24 24", sprite("props", "star", { color: CONFETTI[n % 4] }));
    const flight = `rotate(${n * 18}deg) translate(${20 + ((n * 53) % 30)}vmin) rotate(300deg)`;
    const keyframes = { transform: ["scale(0.3)", flight], opacity: [1, 1, 1, 0] };
    animate(star, keyframes, 1500, { easing: "ease-out" });
    return star;
  });
  return h("div", { class: "toy-confetti" }, stars);
}

export class Overlay {
  /** The big button's place. */
  main = h("div", { class: "toy-main" });
  /** The place of the lesser buttons, which come first for a screen reader. */
  extras = h("div", { class: "toy-extras" });
  #covered;
  #focused = document.activeElement;

  /** @param {HTMLElement} host @param {Turn} turn */
  constructor(host, turn) {
    const { name, mine, player, seat } = turn;
    this.turn = turn;
    this.kind = KINDS[name];
    this.stage = new Stage(this.kind);
    this.topic = turn.occasion === "ramp" ? "ramp" : name;
    const title = t(`toys.${this.kind.sheet}.title`);
    const who = player !== undefined && t(mine ? "toys.yourGo" : "toys.watching", { player });
    this.how = h("p", {}, t(`toys.${this.topic}.how`));
    this.keys = h("p", { class: "toy-keys" }, mine && t(`toys.${name}.keys`));
    this.element = h(
      "section",
      { class: "toy", role: "dialog", "aria-label": title, "data-toy": name, tabindex: -1 },
      h(
        "div",
        { class: "toy-heading" },
        h("h2", {}, title),
        who && h("p", {}, seat !== undefined && seatBadge(seat), h("span", {}, who)),
      ),
      this.extras,
      this.stage.element,
      h("div", { class: "toy-lesson" }, lesson(this.kind.sheet), this.how, this.keys),
      this.main,
    );
    this.#covered = [...host.querySelectorAll(":scope > :not([inert])")];
    for (const element of this.#covered) element.toggleAttribute("inert", true);
    host.append(this.element);
    animate(this.element, { opacity: [0, 1] }, 250);
  }

  /** Draw the toy. @param {Scene} scene @returns {Page} */
  mount(scene) {
    const page = this.kind.mount(this.stage, scene, this.turn);
    page.draw(scene.frame, scene.frame);
    return page;
  }

  /** Say what to do, and put the keyboard on the toy. */
  explain() {
    announce(`${this.how.textContent}`);
    this.element.focus();
  }

  /** @param {string} label @param {() => void} onclick */
  offerButton(label, onclick) {
    const button = h("button", { class: "button primary", onclick }, label);
    fill(this.main, button);
    if (this.element.contains(document.activeElement)) button.focus();
    return button;
  }

  withdrawButton() {
    if (this.main.contains(document.activeElement)) this.element.focus();
    fill(this.main);
  }

  /** Lay the result over the toy. @param {string} outcome */
  showResult(outcome) {
    const { sheet, prize } = this.kind;
    const mark = MARKS[outcome];
    const words = t(`toys.${this.topic === "ramp" ? "ramp" : sheet}.${outcome}`);
    const picture = { yes: "good", no: "bad", again: "shovel" }[mark];
    const card = h(
      "div",
      { class: `toy-result toy-${mark}`, "data-outcome": outcome },
      mark === "yes" && prize ? emblem(prize) : inked("-50 -50 100 90", sprite(sheet, picture)),
      h("p", {}, words),
    );
    if (mark === "yes" && !still()) this.stage.element.append(confetti());
    this.stage.element.append(card);
    fill(this.extras);
    sound(/** @type {const} */ ({ yes: "win", no: "lose", again: "collect" })[mark]);
    announce(words);
    animate(card, { scale: [0.3, 1.08, 1], opacity: [0, 1, 1] }, 380);
  }

  /** Show the result until it has been read or tapped, and go. @param {string} outcome */
  async conclude(outcome) {
    this.showResult(outcome);
    const tapped = new Promise((go) => this.element.addEventListener("pointerdown", go));
    await pause(this.turn.mine ? 2400 : 1500, tapped);
    this.close();
  }

  close() {
    const hadFocus = this.element.contains(document.activeElement);
    this.element.remove();
    for (const element of this.#covered.splice(0)) element.removeAttribute("inert");
    if (hadFocus && this.#focused instanceof HTMLElement) this.#focused.focus();
  }
}
