// Where a toy is drawn. The scenery and the moving pieces are separate layers, so that a frame
// repaints only the pieces.

import { h, s } from "../../../shell/ui/dom.js";
import { keepFocus } from "../../../shell/ui/draw.js";
import { dragSurface } from "../../../shell/ui/input-guard.js";
import { animate, still } from "../../../shell/ui/motion.js";
import { inked } from "./art.js";

/** @import { Point } from "../../../shell/game.js" */

export class Stage {
  /** The presses since `follow` last ended. @type {PointerEvent[]} */
  #missed = [];

  /** @param {import("./types.js").Kind} kind */
  constructor({ box, sheet }) {
    this.viewBox = box.join(" ");
    this.scenery = inked(this.viewBox);
    this.pieces = inked(this.viewBox);
    this.front = inked(this.viewBox);
    const layers = [this.scenery, this.pieces, this.front];
    this.element = dragSurface(h("div", { class: `toy-stage toy-${sheet}` }, layers));
    this.element.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      this.element.setPointerCapture(event.pointerId);
      this.#missed.push(event);
    });
  }

  /** Add another layer, just under the front one. */
  layer() {
    return this.element.insertBefore(inked(this.viewBox), this.front);
  }

  /** Add something on top until `signal`. @param {Element} cue @param {AbortSignal} signal */
  cue(cue, signal) {
    (cue instanceof SVGElement ? this.front : this.element).append(cue);
    signal.addEventListener("abort", () => keepFocus(this.element, () => cue.remove()));
  }

  /** Let a picture swell and fade: the visible twin of a sound. @param {Element} picture @param {string} transform */
  async flash(picture, transform) {
    if (still()) return;
    const holder = this.front.appendChild(s("g", { transform }, picture));
    const keyframes = { scale: [0.5, 1.3], translate: ["0 0", "0 -8px"], opacity: [1, 0.9, 0] };
    await animate(picture, keyframes, 520, { easing: "ease-out" });
    holder.remove();
  }

  /**
   * Follow one finger, or the mouse, in the drawing's units. `move` also hears a hovering mouse.
   * @param {Partial<Record<"press" | "move" | "release" | "cancel", (at: Point) => void>>} on
   * @param {AbortSignal} signal
   * @param {(at: Point) => boolean} [keeps] whether a press that came too early still counts
   */
  follow(on, signal, keeps) {
    /** @type {number | undefined} */
    let held;
    /** @param {PointerEvent} event @returns {Point} */
    const where = ({ clientX, clientY }) => {
      const toDrawing = this.pieces.getScreenCTM()?.inverse();
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toDrawing);
      return [x, y];
    };
    /** @param {"down" | "move" | "up" | "cancel"} type @param {(event: PointerEvent) => void} hear */
    const listen = (type, hear) =>
      this.element.addEventListener(`pointer${type}`, hear, { signal });

    listen("down", (event) => {
      if (held !== undefined || event.button !== 0) return;
      held = event.pointerId;
      on.press?.(where(event));
      on.move?.(where(event));
    });
    listen("move", (event) => {
      if (held === undefined || held === event.pointerId) on.move?.(where(event));
    });
    for (const type of /** @type {const} */ (["up", "cancel"])) {
      listen(type, (event) => {
        if (held !== event.pointerId) return;
        held = undefined;
        (type === "up" ? on.release : on.cancel)?.(where(event));
      });
    }
    signal.addEventListener("abort", () => this.#missed.splice(0));

    const early = this.#missed.findLast((event) => keeps?.(where(event)));
    if (!early) return;
    on.press?.(where(early));
    const stillDown =
      early === this.#missed.at(-1) && this.element.hasPointerCapture(early.pointerId);
    if (stillDown) held = early.pointerId;
    else on.cancel?.(where(early));
  }
}
