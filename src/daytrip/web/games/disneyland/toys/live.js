// A try as it happens, for its player and for everyone watching.

import { askFirst } from "../../../shell/ui/ask-first.js";
import { button } from "../../../shell/ui/controls.js";
import { fill, h } from "../../../shell/ui/dom.js";
import { sound } from "../../../shell/ui/sound.js";
import { announce } from "../../../shell/ui/voice.js";
import { t } from "../../../text/index.js";
import { causeOf } from "./endings.js";
import { charm, Overlay } from "./overlay.js";
import { playFrames } from "./playback.js";

/** @import { ToyTurn } from "../../../shell/game.js" */
/** @import { AnyInput } from "./inputs.gen.js" */
/** @import { AnyScene } from "./scenes.gen.js" */
/** @import { Controls, Frame } from "./types.js" */

export class LiveToy {
  #scene;
  #send;
  #drawing;
  /** Frames are shown in the order in which they came. @type {Promise<unknown>} */
  #shown = Promise.resolve();
  /** @type {AbortController | undefined} */
  #hands;
  #ended = false;
  #handButton = h(
    "button",
    { class: "button", onclick: () => this.#send({ do: "hand" }) },
    charm(),
    t("toys.hand"),
  );
  /** @type {HTMLElement | undefined} */
  #easierOffer;

  /**
   * @param {HTMLElement} parent
   * @param {ToyTurn} turn
   * @param {AnyScene} scene
   * @param {(input: AnyInput) => void} send
   */
  constructor(parent, turn, scene, send) {
    this.overlay = new Overlay(parent, turn);
    this.#drawing = this.overlay.mount(scene);
    this.#scene = scene;
    this.#send = send;
    if (turn.mine) this.overlay.explain();
    this.#offer();
  }

  /** Offer the helping hand and, where the rules and `canGiveUp` allow it, giving up. */
  offerWaysOut({ canGiveUp = true, startsAgain = false } = {}) {
    const giveUp = async () => {
      const words = { destroy: t("toys.giveUp"), keep: t("toys.carryOn") };
      const detail = startsAgain ? t("toys.giveUp.spends") : undefined;
      const sure = await askFirst({ question: t("toys.giveUp.question"), detail, ...words });
      if (sure && !this.#ended) this.#send({ do: "give_up" });
    };
    fill(
      this.overlay.extras,
      !this.#scene.guided && this.#handButton,
      canGiveUp && this.#scene.optional && button(t("toys.giveUp"), giveUp),
    );
  }

  /** Offer the easier toy, until the try begins. @param {() => void} accepted */
  offerEasier(accepted) {
    if (this.#scene.easy || this.#scene.frame[0] > 0) return;
    const yes = () => {
      accepted();
      this.#send({ do: "ease" });
    };
    const question = t("toys.easier.question");
    this.#easierOffer = h(
      "div",
      { class: "toy-offer", role: "group", "aria-label": question },
      h("p", {}, question),
      button(t("toys.easier.no"), () => this.#dropOffer()),
      button(t("toys.easier.yes"), yes, { look: "primary", icon: "star" }),
    );
    this.overlay.main.after(this.#easierOffer);
    announce(question);
  }

  #dropOffer() {
    const focused = this.#easierOffer?.contains(document.activeElement);
    this.#easierOffer?.remove();
    if (focused) this.overlay.element.focus();
  }

  /** The toy has become the easier one, or has the helping hand now. @param {AnyScene} scene */
  #remount(scene) {
    this.#withdraw();
    if (scene.guided) this.#handButton.remove();
    this.#drawing = this.overlay.mount(scene);
    sound("magic");
    if (this.overlay.turn.mine) this.overlay.explain();
  }

  /** @param {readonly Frame[]} frames @param {{scene: AnyScene} | null} toy */
  receive(frames, toy) {
    const scene = toy?.scene;
    // News that moves nothing, such as a lifted chest's weight, leaves the player's hands on.
    const moved = frames.length > 0 || scene?.frame[0] !== this.#scene.frame[0];
    const eased = scene && (scene.easy !== this.#scene.easy || scene.guided !== this.#scene.guided);
    if (scene) this.#scene = scene;
    this.#dropOffer();
    if (scene && !scene.running && (moved || scene.kind !== "galleon")) this.#withdraw();
    const news = frames.length === 0 && scene ? [scene.frame] : frames;
    this.#shown = this.#shown.then(() => {
      if (eased) this.#remount(scene);
      if (scene) this.#drawing.expect?.(scene);
      return playFrames(this.#drawing, news);
    });
    if (scene) this.#shown.then(() => scene === this.#scene && this.#offer());
  }

  /** The server would not take the last input: go on from where the toy stands. */
  refused() {
    this.#shown.then(() => this.#offer());
  }

  /** Wait until the ending has been seen on the toy itself, and give it. @param {string} outcome */
  async playOut(outcome) {
    this.halt();
    fill(this.overlay.extras);
    await this.#shown;
    const { ending } = this.#scene;
    const cause = causeOf(ending, outcome);
    await this.#drawing.end?.(cause);
    return { ...ending, cause };
  }

  /** @param {string} outcome @param {() => Promise<void>} seen */
  async finish(outcome, seen) {
    const { cause } = await this.playOut(outcome);
    await seen();
    await this.overlay.conclude(cause);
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
    if (this.#hands || this.#ended || this.#scene.ending || !overlay.turn.mine) return;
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
          if (event.target instanceof HTMLInputElement) return;
          if (event.key.startsWith("Arrow")) event.preventDefault();
          listener(event);
        };
        overlay.element.addEventListener(type, hear, { signal });
      },
    };
    this.#drawing.offer?.(this.#scene, controls);
    overlay.element.toggleAttribute("data-ready", true);
  }

  #withdraw() {
    this.#hands?.abort();
    this.#hands = undefined;
    this.overlay.withdrawButton();
    this.overlay.element.removeAttribute("data-ready");
  }
}
