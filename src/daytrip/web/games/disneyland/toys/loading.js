// Choosing a chest and a place for it: by finger, by the arrow keys, or by a screen reader's sliders.

import { fill, h, s, set } from "../../../shell/ui/dom.js";
import { animate } from "../../../shell/ui/motion.js";
import { sound } from "../../../shell/ui/sound.js";
import { announce, inform } from "../../../shell/ui/voice.js";
import { t } from "../../../text/index.js";
import { at, put, showingHand, within } from "./art.js";
import { CHEST, chest, turned } from "./ship.js";

/** @import { Point } from "../../../shell/game.js" */
/** @import { Galleon } from "./galleon.js" */
/** @import { Berth, GalleonScene } from "./scenes.gen.js" */
/** @import { Controls } from "./types.js" */

/** @typedef {{berth: Berth, x: number}} Spot */

/** A chest let go further than this from every place goes back to the raft. */
const NEAR = 60;
/** Below this line a press picks a chest. */
const RAFT_TOP = 84;
/** A dragged chest is carried this far above the finger, which would hide it. */
const CARRY = 30;
const KEY_STEP = 12;
/** No place on any ship is further than this from its middle. */
const FIELD = 220;

/** @param {Berth} berth @param {number} x @returns {Spot} */
const on = (berth, x) => ({ berth, x: Math.max(berth.left, Math.min(berth.right, x)) });

/** The one that the helping hand points at. @param {Berth[]} berths */
export function widest(berths) {
  return berths.reduce((a, b) => (b.right - b.left > a.right - a.left ? b : a));
}

/** Where the arrow keys stop: both ends of each berth, and evenly between. @param {Berth} berth */
function stopsOn(berth) {
  const width = berth.right - berth.left;
  if (berth.name === "chest" || width < 2) return [on(berth, berth.left + width / 2)];
  const gaps = Math.ceil(width / KEY_STEP);
  return Array.from({ length: gaps + 1 }, (_, n) => on(berth, berth.left + (width * n) / gaps));
}

/** @param {Spot} spot */
function inWords({ berth, x }) {
  const side = t(x < 0 ? "toys.left" : "toys.right");
  return t(`toys.berth.${berth.name}`, { side, steps: Math.round(Math.abs(x) / 10) });
}

export class Loading {
  /** @type {number | undefined} */
  #chest;
  /** @type {Spot | undefined} */
  #spot;
  #stop = -1;
  #carrying = false;
  /** Whether the chest in hand is the one that must be loaded next. */
  #bound = false;
  #ghost = s("g", { class: "toy-ghost" });
  /** With the helping hand, what to do next. */
  #next = s("g");
  room = s("g", { opacity: 0.5 });
  /** @type {Spot[]} */
  stops = [];
  #advice = s("text", { y: 76, class: "toy-shout" });

  /** @param {Galleon} galleon @param {GalleonScene} scene @param {Controls} controls */
  constructor(galleon, scene, controls) {
    this.galleon = galleon;
    this.scene = scene;
    this.controls = controls;
    this.waiting = [...scene.weights.keys()].filter((n) => !scene.loaded.includes(n));
    this.#markRoom();
    const { stage, heel } = galleon;
    stage.cue(s("g", { transform: at(0, 0, heel) }, this.room, this.#ghost), controls.signal);
    this.hand = scene.loaded.length || scene.guided ? s("g") : this.#showHow(1);
    for (const cue of [this.hand, this.#next, this.#advice, this.#sliders()])
      stage.cue(cue, controls.signal);
    controls.onKey("keydown", (event) => this.#press(event));
    this.#pick(scene.held ?? undefined);
    this.#bound = scene.held !== null;
    if (this.waiting.length === 1) this.#lift(this.waiting[0]);
    this.#followFinger();
    if (scene.guided) this.#offerButton();
  }

  #markRoom() {
    const { berths } = this.scene;
    this.stops = berths.flatMap(stopsOn);
    const marks = berths.map(({ left, right, y }) => {
      const size = { width: right - left + 20, height: 10, rx: 5 };
      return s("rect", { x: left - 10, y: y - 11, ...size, class: "toy-spot" });
    });
    fill(this.room, marks);
  }

  /** With the helping hand, one button lifts a chest, and then puts it where the hand points. */
  #offerButton() {
    const { held, berths } = this.scene;
    if (held === null) {
      fill(this.#next, this.#showHow(this.waiting[0]));
      return this.controls.button(t("toys.lift"), () => this.#lift(this.#chest ?? this.waiting[0]));
    }
    const berth = widest(berths);
    const shown = on(berth, (berth.left + berth.right) / 2);
    const [x, y] = turned([shown.x, berth.y - CHEST / 2], this.galleon.heel);
    fill(this.#next, showingHand("tap", at(x, y, -15, 0.8)));
    inform(t("toys.handPoints", { place: inWords(shown) }));
    return this.controls.button(t("toys.place"), () => {
      this.#spot ??= shown;
      this.#place();
    });
  }

  /** A lifted chest's weight has come, or the link is back. @param {GalleonScene} scene */
  expect(scene) {
    const lifted = scene.held ?? (this.#bound ? this.#chest : undefined);
    this.scene = scene;
    if (lifted === undefined) return;
    [this.#chest, this.#bound] = [lifted, true];
    if (scene.held === null) this.controls.send({ do: "lift", chest: lifted });
    this.#drawGhost();
    if (!scene.guided) return;
    // Only the places that the hand allows are left.
    this.#stop = -1;
    this.#markRoom();
    this.#point(undefined);
    this.#offerButton();
  }

  /** A chest cannot be put back once the toy has told of its weight, or of the hand's places. @param {number} n */
  #lift(n) {
    this.#pick(n);
    if (this.#isLifted(n)) return;
    this.#bound = true;
    this.controls.send({ do: "lift", chest: n });
  }

  /** @param {number} n */
  #isLifted(n) {
    return this.#bound || (!!this.scene.weights[n] && !this.scene.guided);
  }

  #drawGhost() {
    if (this.#chest !== undefined) fill(this.#ghost, chest(this.scene.weights[this.#chest]));
  }

  /** A hand that carries a chest to the place nearest the middle. @param {number} n */
  #showHow(n) {
    const [x, y] = this.galleon.onRaft(n);
    const cost = (/** @type {Spot} */ spot) => Math.abs(spot.x) - spot.berth.y;
    const to = this.stops.reduce((a, b) => (cost(b) < cost(a) ? b : a));
    const way = { "--x": `${to.x - x}px`, "--y": `${to.berth.y - CHEST / 2 - y}px` };
    return set(showingHand("carry", at(x, y + 6)), { style: way });
  }

  /** @param {number | undefined} n */
  #pick(n) {
    if (!this.#bound) this.#chest = n;
    this.galleon.layOutRaft(this.#chest);
    if (this.#chest === undefined) return;
    this.hand.remove();
    set(this.room, { opacity: 1 });
    this.#drawGhost();
    this.#point(this.#spot);
  }

  /** @param {Spot | undefined} spot */
  #point(spot) {
    this.#spot = spot;
    set(this.#ghost, { display: !spot && "none" });
    if (!spot) return;
    put(this.#ghost, spot.x, spot.berth.y - CHEST / 2);
    fill(this.#advice);
  }

  /** A chest was let go over the barrels or the sky. */
  #showRoom() {
    fill(this.#advice, t("toys.noRoom"));
    announce(t("toys.noRoom"));
    animate(this.room, { opacity: [1, 0.2, 1, 0.2, 1] }, 700);
  }

  #place() {
    const [n, spot] = [this.#chest, this.#spot];
    if (n === undefined || !spot) return;
    const { heel, waiting } = this.galleon;
    put(waiting[n], ...turned([spot.x, spot.berth.y - CHEST / 2], heel), heel);
    this.controls.commit({ do: "place", chest: n, x: spot.x, y: spot.berth.y });
  }

  #followFinger() {
    const { galleon } = this;
    const putBack = () => {
      this.#carrying = false;
      this.#pick(this.#chest);
      this.#point(undefined);
    };
    const press = (/** @type {Point} */ [x, y]) => {
      if (y < RAFT_TOP) return;
      const gap = (/** @type {number} */ n) => Math.abs(galleon.onRaft(n)[0] - x);
      this.#lift(this.waiting.reduce((a, b) => (gap(b) < gap(a) ? b : a)));
      this.#carrying = true;
      sound("tap");
    };
    const move = (/** @type {Point} */ [px, py]) => {
      const held = /** @type {Point} */ ([px, this.#carrying ? py - CARRY : py]);
      const [x, y] = turned(held, -galleon.heel);
      const gap = (/** @type {Spot} */ spot) =>
        Math.hypot(spot.x - x, spot.berth.y - CHEST / 2 - y);
      const spots = this.scene.berths.map((berth) => on(berth, x));
      const nearest = spots.reduce((a, b) => (gap(b) < gap(a) ? b : a));
      const near = this.scene.guided ? this.scene.held !== null : gap(nearest) < NEAR;
      this.#point(near && py < RAFT_TOP ? nearest : undefined);
      if (this.#carrying && this.#chest !== undefined && py < RAFT_TOP + CARRY)
        put(galleon.waiting[this.#chest], ...held, 0, this.#spot ? 0 : 1.5);
    };
    const release = (/** @type {Point} */ [x, y]) => {
      // A tap on the ship with empty hands takes a chest, so that none is placed unseen.
      const n = this.#chest ?? this.waiting[0];
      if (n !== this.#chest || !this.#isLifted(n)) this.#lift(n);
      else if (this.#spot) this.#place();
      else if (this.scene.guided && y < RAFT_TOP) {
        // It was let go before the hand's places came, so the hand finds the nearest.
        this.controls.commit({ do: "place", chest: n, x: within(x, FIELD), y: within(y, FIELD) });
      } else {
        putBack();
        if (y < RAFT_TOP) this.#showRoom();
      }
    };
    // A child reaches for the next chest while the ship still rocks.
    const onRaft = (/** @type {Point} */ [, y]) => y >= RAFT_TOP;
    galleon.stage.follow({ press, move, release, cancel: putBack }, this.controls.signal, onRaft);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { key, shiftKey } = event;
    const middle = this.stops.filter(({ x }) => x < 0).length;
    if (key === "Enter" && this.#stop < 0 && !(event.target instanceof HTMLButtonElement)) {
      // The button that this offers must not hear the same press.
      event.preventDefault();
      return announce(this.#goTo(Math.min(middle, this.stops.length - 1)));
    }
    const by = key === "ArrowLeft" || key === "ArrowUp" ? -1 : 1;
    const sideways = key === "ArrowLeft" || key === "ArrowRight";
    if (!key.startsWith("Arrow")) return;
    if (!sideways) {
      const now = this.#chest === undefined ? -Number(by > 0) : this.waiting.indexOf(this.#chest);
      const next = (now + by + this.waiting.length) % this.waiting.length;
      return announce(this.#pickNumber(next), { interrupt: true });
    }
    if (shiftKey && this.#spot) return this.#point(on(this.#spot.berth, this.#spot.x + by));
    const stop = this.#stop < 0 ? middle - Number(by < 0) : this.#stop + by;
    announce(this.#goTo(Math.max(0, Math.min(this.stops.length - 1, stop))), { interrupt: true });
  }

  /** Pick one of the waiting chests, and describe it. @param {number} index */
  #pickNumber(index) {
    this.#pick(this.waiting[index]);
    const n = this.#chest ?? 0;
    const weight = this.scene.weights[n];
    return weight ? t("toys.chestWeighs", { weight }) : t("toys.sealedChest", { number: n + 1 });
  }

  /** Point at a stop, and describe it. @param {number} stop */
  #goTo(stop) {
    if (this.#chest === undefined) announce(this.#pickNumber(0));
    this.#lift(this.#chest ?? 0);
    // Only now: a child would press the button six times and pile up one place.
    if (this.#stop < 0 && !this.scene.guided)
      this.controls.button(t("toys.place"), () => this.#place());
    this.#stop = Math.min(stop, this.stops.length - 1);
    this.#point(this.stops[this.#stop]);
    return inWords(this.stops[this.#stop]);
  }

  /** A screen reader keeps the arrow keys, or has none, but can work sliders. */
  #sliders() {
    /** @param {string} name @param {number} count @param {(index: number) => string} choose */
    const slider = (name, count, choose) => {
      const range = {
        type: "range",
        max: count - 1,
        value: 0,
        tabindex: -1,
        "aria-label": t(name),
      };
      const input = h("input", range);
      const slid = () => set(input, { "aria-valuetext": choose(input.valueAsNumber) });
      return set(input, { oninput: slid, onfocus: slid });
    };
    return h(
      "div",
      { class: "unseen" },
      slider("toys.whichChest", this.waiting.length, (index) => this.#pickNumber(index)),
      slider("toys.where", this.stops.length, (stop) => this.#goTo(stop)),
    );
  }
}
