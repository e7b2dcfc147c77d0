// The sheet that lies over the board while a toy is played: its stage, what to do, and the result.

import { fill, h } from "../../../shell/ui/dom.js";
import { keepFocus } from "../../../shell/ui/draw.js";
import { pieceBadge } from "../../../shell/ui/faces.js";
import { animate, instant, pause, readingMs, still } from "../../../shell/ui/motion.js";
import { announce } from "../../../shell/ui/voice.js";
import { t } from "../../../text/index.js";
import { at, glove, inked, sprite } from "./art.js";
import { leaveResult, MARKS, resultCard } from "./endings.js";
import { KINDS } from "./kinds.js";
import { mountPegboard } from "./pegboard.js";
import { Stage } from "./stage.js";

/** @import { ToyTurn } from "../../../shell/game.js" */
/** @import { AnyScene, Cause } from "./scenes.gen.js" */
/** @import { Kind } from "./types.js" */

const CONFETTI = ["#ffcf3f", "#ef6f9c", "#2bb3ad", "#9061d9"];

/** The whole toy in one picture: do this, not that. @param {Kind} kind */
function lesson({ sheet, lesson: [good, bad] }) {
  return inked(
    "-106 -42 218 84",
    sprite(sheet, good, { x: -56 }),
    sprite(sheet, bad, { x: 54 }),
    sprite("props", "yes", { transform: at(-14, -26, 0, 0.85) }),
    sprite("props", "no", { transform: at(96, -26, 0, 0.85) }),
  );
}

/** The helping hand, to stand beside words. */
export function charm() {
  const picture = inked("-28 -8 74 74", glove());
  picture.classList.add("toy-charm");
  return picture;
}

export function confetti() {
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
  how = h("p");
  keys = h("p", { class: "toy-keys" });
  #helped = h("p", { class: "toy-helped" });
  #covered;
  #focused = document.activeElement;

  /** @param {HTMLElement} parent @param {ToyTurn} turn */
  constructor(parent, turn) {
    const { name, mine, player } = turn;
    this.parent = parent;
    this.turn = turn;
    this.kind = KINDS[name];
    this.stage = new Stage(this.kind);
    const title = t(`toys.${this.kind.sheet}.title`);
    const yours = turn.second ? "toys.secondGo" : "toys.yourGo";
    const who = player !== undefined && t(mine ? yours : "toys.watching", { player });
    this.element = h(
      "section",
      {
        class: "toy",
        role: "dialog",
        "aria-label": title,
        "data-toy": name,
        "data-mine": mine,
        tabindex: -1,
      },
      h(
        "div",
        { class: "toy-heading" },
        h("h2", {}, title),
        who && h("p", {}, turn.piece && pieceBadge(turn.piece), h("span", {}, who)),
        this.#helped,
      ),
      this.extras,
      this.stage.element,
      h("div", { class: "toy-lesson" }, lesson(this.kind), this.how, this.keys),
      this.main,
    );
    this.element.classList.toggle("toy-highlight", !!turn.highlight);
    this.#covered = [...parent.querySelectorAll(":scope > :not([inert])")];
    for (const element of this.#covered) element.toggleAttribute("inert", true);
    parent.append(this.element);
    animate(this.element, { opacity: [0, 1] }, 250);
  }

  /** Draw the toy, in place of any that was drawn before. @param {AnyScene} scene */
  mount(scene) {
    const { kind, turn } = this;
    const stage = new Stage(kind);
    this.stage.element.replaceWith(stage.element);
    this.stage = stage;
    const topic = turn.occasion === "ramp" ? "ramp" : turn.name;
    fill(this.how, t(scene.guided ? `toys.${turn.name}.together` : `toys.${topic}.how`));
    fill(this.keys, turn.mine && t(scene.guided ? "toys.together.keys" : `toys.${turn.name}.keys`));
    fill(this.#helped, scene.guided && [charm(), t("toys.withHand")]);
    const drawing =
      scene.kind === "pegboard" ? mountPegboard(stage, scene) : kind.mount(stage, scene, turn);
    drawing.draw(scene.frame, scene.frame);
    return drawing;
  }

  /** Say what to do, and put the keyboard on the toy. */
  explain() {
    announce(`${this.how.textContent}`);
    this.element.focus();
  }

  /** @param {string} label @param {() => void} onclick */
  offerButton(label, onclick) {
    const button = h("button", { class: "button primary", onclick }, label);
    const focused = this.element.contains(document.activeElement);
    fill(this.main, button);
    if (focused) button.focus();
    return button;
  }

  withdrawButton() {
    keepFocus(this.main, () => fill(this.main));
  }

  /** Lay the result over the toy. @param {Cause} cause */
  showResult(cause) {
    if (MARKS[cause] === "yes" && !still()) this.stage.element.append(confetti());
    this.stage.element.append(resultCard(this.turn, cause));
    keepFocus(this.extras, () => fill(this.extras));
  }

  /** Show the result until it has been read or tapped, and go. @param {Cause} cause */
  async conclude(cause) {
    if (instant()) leaveResult(this.parent, this.turn, cause);
    else this.showResult(cause);
    const words = this.element.querySelector(".toy-result")?.textContent ?? "";
    const ms = this.turn.highlight ? 800 : Math.max(1500, readingMs(words));
    await pause(ms, new Promise((go) => this.element.addEventListener("pointerdown", go)));
    this.close();
  }

  close() {
    const hadFocus = this.element.contains(document.activeElement);
    this.element.remove();
    for (const element of this.#covered.splice(0)) element.removeAttribute("inert");
    if (hadFocus && this.#focused instanceof HTMLElement) this.#focused.focus();
  }
}
