// A try as it happens, for its player and for everyone watching.

import { fill, h } from "../../../shell/ui/dom.js";
import { t } from "../../../text/index.js";
import { inked, sprite } from "./art.js";
import { Overlay } from "./overlay.js";
import { playFrames } from "./playback.js";

/** @import { Controls, Frame, Scene, Shown, Turn } from "./types.js" */

export class LiveToy {
  #scene;
  #send;
  #page;
  /** Frames are shown in the order in which they came. @type {Promise<unknown>} */
  #shown = Promise.resolve();
  /** @type {AbortController | undefined} */
  #hands;
  #ended = false;

  /**
   * @param {HTMLElement} host
   * @param {Turn} turn
   * @param {Scene} scene
   * @param {(input: object) => void} send
   */
  constructor(host, turn, scene, send) {
    this.overlay = new Overlay(host, turn);
    this.#page = this.overlay.mount(scene);
    this.#scene = scene;
    this.#send = send;
    if (turn.mine) this.overlay.explain();
    this.#offer();
  }

  /** Offer the helping hand and, where the rules allow it, giving up. @param {() => void} askHand */
  offerWaysOut(askHand) {
    const wish = inked("-92 -92 184 184", sprite("props", "wish"));
    wish.classList.add("toy-charm");
    const hand = h("button", { class: "button", onclick: askHand }, wish, t("toys.hand"));
    const giveUp = h("button", { class: "button" }, t("toys.giveUp"));
    let asked = false;
    giveUp.addEventListener("click", () => {
      if (asked) this.#send({ do: "give_up" });
      asked = true;
      fill(giveUp, t("toys.really"));
    });
    fill(this.overlay.extras, hand, this.#scene.optional && giveUp);
  }

  /** @param {readonly Frame[]} frames @param {Shown | null} toy */
  receive(frames, toy) {
    const scene = toy?.scene;
    if (scene) this.#scene = scene;
    if (scene && !scene.running) this.#withdraw();
    const news = frames.length === 0 && scene ? [scene.frame] : frames;
    this.#shown = this.#shown.then(() => playFrames(this.#page, news));
    if (scene) this.#shown.then(() => scene === this.#scene && this.#offer());
  }

  /** The server would not take the last input: go on from where the toy stands. */
  refused() {
    this.#shown.then(() => this.#offer());
  }

  /** Wait until the outcome has been seen on the toy itself. @param {string} outcome */
  async playOut(outcome) {
    this.halt();
    fill(this.overlay.extras);
    await this.#shown;
    await this.#page.end?.(outcome);
  }

  /** @param {string} outcome */
  async finish(outcome) {
    await this.playOut(outcome);
    await this.overlay.conclude(outcome);
  }

  /** Take no more input, but leave the toy on show. */
  halt() {
    this.#ended = true;
    this.#withdraw();
  }

  close() {
    this.halt();
    this.overlay.close();
  }

  #offer() {
    const { overlay } = this;
    if (this.#hands || this.#ended || this.#scene.over || !overlay.turn.mine) return;
    this.#hands = new AbortController();
    const { signal } = this.#hands;
    /** @type {Controls} */
    const controls = {
      signal,
      send: this.#send,
      commit: (input) => {
        this.#withdraw();
        this.#send(input);
      },
      button: (label, press) => overlay.offerButton(label, press),
      onKey(type, listener) {
        const hear = (/** @type {KeyboardEvent} */ event) => {
          if (event.key.startsWith("Arrow")) event.preventDefault();
          listener(event);
        };
        overlay.element.addEventListener(type, hear, { signal });
      },
    };
    this.#page.offer(this.#scene, controls);
    overlay.element.toggleAttribute("data-ready", true);
  }

  #withdraw() {
    this.#hands?.abort();
    this.#hands = undefined;
    this.overlay.withdrawButton();
    this.overlay.element.removeAttribute("data-ready");
  }
}
