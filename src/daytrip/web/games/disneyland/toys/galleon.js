// The galleon: chests on a raft, and a ship that creaks and heels under them.

import { fill, s, set } from "../../../shell/ui/dom.js";
import { animate, instant, tween } from "../../../shell/ui/motion.js";
import { playNotes, tune } from "../../../shell/ui/sound.js";
import { announce, inform } from "../../../shell/ui/voice.js";
import { t } from "../../../text/index.js";
import { at, glove, put, sprite } from "./art.js";
import { Loading, widest } from "./loading.js";
import { measures } from "./playback.js";
import { CHEST, chest, gauge, ship, turned } from "./ship.js";

/** @import { Point } from "../../../shell/game.js" */
/** @import { Cause, GalleonScene } from "./scenes.gen.js" */
/** @import { Stage } from "./stage.js" */
/** @import { Controls, Frame, Kind } from "./types.js" */

const [WATER, RAFT] = [40, 146];
/** Her timbers creak each time that she has turned this many degrees. */
const CREAK_EVERY = 0.9;
/** Those who watch see a chest take this long from the raft. */
const HOIST_MS = 260;
/** The helping hand stays on a chest this long after setting it down. */
const STEADYING_MS = 700;

export class Galleon {
  heel = 0;
  /** The player's hands, while they are on the chests. @type {Loading | undefined} */
  loading;
  #aboard = -1;
  #hoisted = -Infinity;
  #landed = -Infinity;
  #creaked = 0;
  #helper = s("g", { class: "toy-helper" }, glove(at(0, 0, 165, 1.15)));
  #sunk = new Set();

  /** @param {Stage} stage @param {GalleonScene} scene @param {boolean} mine */
  constructor(stage, scene, mine) {
    this.stage = stage;
    this.scene = scene;
    this.mine = mine;
    this.faces = ["calm", "worried", "alarmed"].map((face) => sprite("galleon", face));
    this.captain = s("g", {}, sprite("galleon", "captain"), this.faces);
    this.ship = ship(scene.ship);
    this.ship.append(this.captain);
    this.chests = scene.weights.map(chest);
    this.waiting = scene.weights.map(chest);
    stage.scenery.append(
      sprite("props", "sun", { x: -190, y: -270 }),
      sprite("props", "skies"),
      sprite("galleon", "land"),
      ...gauge(scene),
    );
    stage.pieces.append(this.ship, ...this.chests);
    stage.layer().append(sprite("galleon", "sea"), sprite("galleon", "raft"));
    stage.front.append(...this.waiting);
    if (scene.guided) stage.front.append(this.#helper);
  }

  /** @param {GalleonScene} scene */
  expect(scene) {
    const before = this.scene;
    this.scene = scene;
    for (const [n, weight] of scene.weights.entries()) {
      if (!weight || before.weights[n]) continue;
      for (const each of [this.chests[n], this.waiting[n]]) fill(each, chest(weight));
      announce(t("toys.chestWeighs", { weight }));
      if (instant()) continue;
      playNotes([[900 - 100 * weight, 0, 0.3, 1000 - 130 * weight]]);
      animate(this.waiting[n].children[0], { scale: [1, 1.35, 1] }, 300);
    }
    if (this.loading) this.loading.expect(scene);
    else if (scene.held !== null) this.layOutRaft(scene.held);
  }

  /** The helping hand steadies the last chest, shows where the next goes, or waits over the raft. @param {Frame} frame */
  #help(frame) {
    const { held, berths, weights, loaded, ending } = this.scene;
    const next = [...weights.keys()].find((n) => !loaded.includes(n));
    const steadying = (ending || frame[0] - this.#landed < STEADYING_MS) && this.#aboard > 0;
    /** @type {Point | undefined} */
    let spot;
    if (held !== null && berths.length) {
      const { left, right, y } = widest(berths);
      spot = turned([(left + right) / 2, y - 10], this.heel);
    } else if (steadying) {
      const [x, y] = measures(frame).slice(-3);
      spot = [x, Math.min(y, WATER) - CHEST / 2];
    } else if (next !== undefined) spot = [this.onRaft(next)[0], RAFT - 1.7 * CHEST];
    if (spot) this.#helper.style.translate = `${spot[0]}px ${spot[1]}px`;
  }

  /** @param {Frame} frame */
  draw(frame) {
    const [heel, ...poses] = measures(frame);
    const { loaded, stars, ship } = this.scene;
    const aboard = poses.length / 3;
    if (aboard !== this.#aboard) this.#bringAboard(aboard, frame[0]);
    this.heel = heel;
    put(this.ship, 0, 0, heel);
    // The captain leans against the heel, to keep his feet.
    put(this.captain, 0, ship.heap.top + 4, -1.8 * Math.max(-15, Math.min(15, heel)));
    const fright = stars.filter((most) => Math.abs(heel) > most - 1.5).length;
    for (const [n, face] of this.faces.entries()) set(face, { display: n !== fright && "none" });
    for (const [order, n] of loaded.slice(0, aboard).entries()) {
      const [x, y, turn] = poses.slice(3 * order);
      const toGo =
        order === aboard - 1 ? Math.max(0, 1 - (frame[0] - this.#hoisted) / HOIST_MS) : 0;
      const [fromX, fromY] = this.onRaft(n);
      put(this.chests[n], x + (fromX - x) * toGo ** 2, y + (fromY - y) * toGo ** 2, turn);
      if (y > WATER && !this.#sunk.has(n)) this.#splash(n, x);
    }
    if (this.scene.guided) this.#help(frame);
    if (Math.abs(heel - this.#creaked) > CREAK_EVERY) this.#creak();
  }

  /** @param {number} count @param {number} clock */
  #bringAboard(count, clock) {
    if (this.#aboard >= 0 && !instant()) {
      const weight = this.scene.weights[this.scene.loaded[count - 1]] ?? 0;
      playNotes([[220 - 14 * weight, 0, 0.2, 70]], "triangle", 0.25 + weight / 40);
      playNotes(tune([2093, 2637, 2349], 0.04, 0.12), "sine", 0.05);
      if (!this.mine) this.#hoisted = clock;
      this.#landed = clock;
    }
    this.#aboard = count;
    const aboard = this.scene.loaded.slice(0, count);
    for (const [n, chest] of this.chests.entries()) {
      set(chest, { display: !aboard.includes(n) && "none" });
      set(this.waiting[n], { display: aboard.includes(n) && "none" });
    }
    this.layOutRaft(this.scene.held ?? undefined);
  }

  /** The further over she is, the higher she groans. */
  #creak() {
    this.#creaked = this.heel;
    const pitch = 60 + 7 * Math.min(Math.abs(this.heel), 20);
    if (!instant()) playNotes([[pitch, 0, 0.16, pitch * 1.25]], "sawtooth", 0.05);
  }

  /** @param {number} n @param {number} x */
  #splash(n, x) {
    this.#sunk.add(n);
    if (instant()) return;
    playNotes([[700, 0, 0.35, 120]], "sine", 0.25);
    this.stage.flash(sprite("galleon", "splash"), at(x, WATER + 10, 0, 1.2));
  }

  /** The middle of a chest that waits. @param {number} n @returns {Point} */
  onRaft(n) {
    const count = this.waiting.length;
    return [Math.min(64, 410 / count) * (n - (count - 1) / 2), RAFT - 0.8 * CHEST];
  }

  /** @param {number} [picked] */
  layOutRaft(picked) {
    for (const [n, chest] of this.waiting.entries()) {
      const [x, y] = this.onRaft(n);
      if (n === picked) put(chest, x, y - 20, -6, 2.1);
      else put(chest, x, y, 0, 1.6);
    }
  }

  /** @param {GalleonScene} scene @param {Controls} controls */
  offer(scene, controls) {
    this.loading = new Loading(this, scene, controls);
    controls.signal.addEventListener("abort", () => Object.assign(this, { loading: undefined }));
    const heel = Math.round(Math.abs(this.heel));
    const side = t(this.heel < 0 ? "toys.left" : "toys.right");
    const count = this.loading.waiting.length;
    const lean = t(heel ? "toys.leans" : "toys.level", { heel, side, limit: scene.limit });
    inform(`${lean} ${t("toys.stillToLoad", { count })}`);
  }

  /** @param {Cause} cause */
  async end(cause) {
    if (cause !== "won") return;
    for (const [n, face] of this.faces.entries()) set(face, { display: n > 0 && "none" });
    const { top } = this.scene.ship.heap;
    const jig = (/** @type {number} */ p) => Math.sin(3 * Math.PI * p);
    await tween(700, (p) => put(this.captain, 0, top + 4 - 16 * Math.abs(jig(p)), 12 * jig(p)));
  }
}

/** @type {Kind} */
export default {
  sheet: "galleon",
  box: [-222, -288, 444, 460],
  prize: "ears",
  lesson: ["won", "capsized"],
  levels: 6,
  /** @param {GalleonScene} scene */
  mount: (stage, scene, { mine }) => new Galleon(stage, scene, mine),
};
