// The galleon: six chests, and a ship that heels under them.

import { s, set } from "../../../shell/ui/dom.js";
import { instant, tween } from "../../../shell/ui/motion.js";
import { playNotes } from "../../../shell/ui/sound.js";
import { announce } from "../../../shell/ui/voice.js";
import { t } from "../../../text/index.js";
import { at, put, showingHand, sprite, within } from "./art.js";
import { measures } from "./playback.js";

/** @import { Point } from "../../../shell/game.js" */
/** @import { Stage } from "./stage.js" */
/** @import { GalleonScene } from "./scenes.gen.js" */
/** @import { Controls, Kind } from "./types.js" */

const CHEST = 24;
const GAUGE = 262;
const WATER = 40;
/** A chest let go further than this from every perch goes back to the raft. */
const NEAR = 70;
const PERCH_NAMES = ["deck", "lowDeck", "nest", "rigging"];

/** Light chests are pale and heavy ones dark. @param {number} weight */
function chest(weight) {
  const color = ["#ffe9b0", "#8fe0da", "#ef6f9c", "#5b3d9e"][Math.min(3, Math.floor(weight / 2))];
  const number = s("text", { y: 6.5, class: "toy-weight" }, weight);
  return s("g", {}, sprite("galleon", "chest", { color }), number);
}

/** @param {Point} point @param {number} degrees @returns {Point} */
function turned([x, y], degrees) {
  const point = new DOMMatrix().rotate(degrees).transformPoint({ x, y });
  return [point.x, point.y];
}

/** The arc above the mast: green while the ship is safe. @param {number} limit */
function gauge(limit) {
  /** @param {number} degrees @param {string} stroke @param {number} width */
  const arc = (degrees, stroke, width) => {
    const [from, to] = [-degrees, degrees].map((end) => turned([0, -GAUGE], end));
    const d = `M${from}A${GAUGE} ${GAUGE} 0 0 1 ${to}`;
    return s("path", { d, stroke, fill: "none", "stroke-width": width, "stroke-linecap": "butt" });
  };
  const ends = [-1, 1].map((side) => {
    const [x, y] = turned([0, -GAUGE], side * (limit + 9));
    return sprite("props", "no", { transform: at(x, y, 0, 0.8) });
  });
  const bands = [arc(limit + 8, "#d23c3c", 14), arc(limit, "#ffcf3f", 14)];
  return [arc(limit + 8, "#3b2145", 19), ...bands, arc(limit * 0.65, "#4cc474", 14), ...ends];
}

class Galleon {
  #aboard = -1;
  #heel = 0;
  /** @type {Point[]} */
  #places = [];

  /** @param {Stage} stage @param {GalleonScene} scene */
  constructor(stage, scene) {
    this.stage = stage;
    const planks = scene.perches.map(([x, y]) => {
      const size = { width: scene.perch, height: 6, rx: 2 };
      return s("rect", { x: x - scene.perch / 2, y, ...size, fill: "#ffcf3f", "stroke-width": 2 });
    });
    const needle = s("path", { d: `M0 ${-GAUGE - 4}l8 20h-16z`, fill: "#fff" });
    this.ship = s("g", {}, sprite("galleon", "ship"), planks, needle);
    this.chests = scene.weights.map(chest);
    this.waiting = scene.weights.map(chest);
    stage.scenery.append(
      sprite("props", "sun", { x: -190, y: -250 }),
      sprite("props", "skies"),
      sprite("galleon", "land"),
      ...gauge(scene.limit),
    );
    stage.pieces.append(this.ship, ...this.chests);
    stage.front.append(sprite("galleon", "sea"), sprite("galleon", "raft"), ...this.waiting);
  }

  /** @param {readonly number[]} frame */
  draw(frame) {
    const [heel, ...poses] = measures(frame);
    const aboard = poses.length / 3;
    if (aboard !== this.#aboard) this.#bringAboard(aboard);
    this.#heel = heel;
    put(this.ship, 0, 0, heel);
    this.#places = this.chests.slice(0, aboard).map((chest, n) => {
      const [x, y, turn] = poses.slice(3 * n);
      put(chest, x, y, turn);
      return [x, y];
    });
  }

  /** @param {number} count */
  #bringAboard(count) {
    const thud = this.#aboard >= 0 && !instant();
    if (thud) playNotes([[150, 0, 0.18, 90]], "triangle", 0.4);
    this.#aboard = count;
    for (const [n, chest] of this.chests.entries()) {
      set(chest, { display: n >= count && "none" });
      set(this.waiting[n], { display: n < count && "none" });
      this.#toRaft(n);
    }
  }

  /** @param {number} n */
  #toRaft(n) {
    const size = n === this.#aboard ? 2.1 : 1.5;
    put(this.waiting[n], 60 * n - 150, 146 - (size * CHEST) / 2, 0, size);
  }

  /** Where a chest would sit on each perch, above any there already, as if the ship were level. */
  #seats(/** @type {GalleonScene} */ scene) {
    const cargo = this.#places.map((place) => turned(place, -this.#heel));
    return scene.perches.map(([x, top]) => {
      let y = top - CHEST / 2;
      const taken = () => cargo.some(([cx, cy]) => Math.hypot(cx - x, cy - y) < CHEST * 0.7);
      while (taken()) y -= CHEST;
      return { x, y, free: y === top - CHEST / 2 };
    });
  }

  /** @param {GalleonScene} scene @param {Controls} controls */
  offer(scene, { signal, commit, button, onKey }) {
    const [n, heel, seats] = [this.#aboard, this.#heel, this.#seats(scene)];
    const [weight, carried] = [scene.weights[n], this.waiting[n]];
    const ghost = set(chest(weight), { opacity: 0.75, display: "none" });
    const spots = seats
      .filter(({ free }) => free)
      .map(({ x, y }) => {
        return s("rect", { x: x - 14, y: y - 11, width: 28, height: 22, rx: 7, class: "toy-spot" });
      });
    this.stage.cue(s("g", { transform: at(0, 0, heel) }, spots, ghost), signal);
    const middle = seats[seats.length / 2];
    const hand = showingHand("tap", at(middle.x + 4, middle.y + 4, -25, 0.7));
    if (n === 0) this.stage.cue(hand, signal);
    this.#toRaft(n);
    let [perch, offset, held] = [-1, 0, false];

    /** @param {number} index @param {number} shift */
    const choose = (index, shift) => {
      [perch, offset] = [index, within(shift, scene.play)];
      set(ghost, { display: perch < 0 && "none" });
      if (perch >= 0) put(ghost, seats[perch].x + offset, seats[perch].y);
    };
    const place = () => commit({ do: "place", chest: n, perch, offset });
    const letGo = () => {
      held = false;
      this.#toRaft(n);
    };
    const move = (/** @type {Point} */ pointer) => {
      const [x, y] = turned(pointer, -heel);
      const gaps = seats.map((seat) => Math.hypot(seat.x - x, seat.y - y));
      const nearest = gaps.indexOf(Math.min(...gaps));
      choose(gaps[nearest] < NEAR ? nearest : -1, x - seats[nearest].x);
      if (held) put(carried, ...pointer, 0, perch < 0 ? 1.5 : 0);
    };
    const press = () => {
      held = true;
    };
    const release = () => (perch < 0 ? letGo() : place());
    this.stage.follow({ press, move, release, cancel: letGo }, signal);

    const step = (/** @type {number} */ by) => {
      const count = seats.length;
      choose(perch < 0 ? count / 2 - Number(by < 0) : (perch + by + count) % count, 0);
      const name = PERCH_NAMES[Math.min(perch, count - 1 - perch)];
      const side = t(seats[perch].x < 0 ? "toys.left" : "toys.right");
      announce(t(`toys.perch.${name}`, { side }), { interrupt: true });
      // Only for the keyboard: a child would press it six times and pile up one perch.
      button(t("toys.place"), () => perch >= 0 && place());
    };
    onKey("keydown", ({ key }) => {
      if (key === "ArrowLeft" || key === "ArrowRight") step(key === "ArrowLeft" ? -1 : 1);
    });
    const side = t(heel < 0 ? "toys.left" : "toys.right");
    announce(t("toys.nextChest", { weight, heel: Math.round(Math.abs(heel)), side }));
  }

  /** @param {string} outcome */
  async end(outcome) {
    if (outcome !== "capsized" && outcome !== "overboard") return;
    const [x] = this.#places.reduce((a, b) => (a[1] > b[1] ? a : b));
    const splash = sprite("galleon", "splash");
    this.stage.front.append(splash);
    playNotes([[700, 0, 0.35, 120]], "sine", 0.25);
    await tween(600, (p) => put(splash, within(x, 190), WATER + 8, 0, 1.6 * Math.sin(Math.PI * p)));
  }
}

/** @type {Kind} */
export default {
  sheet: "galleon",
  box: [-218, -284, 436, 460],
  prize: "ears",
  lesson: ["won", "capsized"],
  /** @param {GalleonScene} scene */
  mount: (stage, scene) => new Galleon(stage, scene),
};
