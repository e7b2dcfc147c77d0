// Where a toy is drawn. The scenery and the moving pieces are separate layers, so that a frame
// repaints only the pieces.

import { h } from "../../../shell/ui/dom.js";
import { inked } from "./art.js";

/** @import { Point } from "../../../shell/game.js" */

export class Stage {
  /** @param {import("./types.js").Kind} kind */
  constructor({ box, sheet }) {
    const layer = () => inked(box.join(" "));
    this.scenery = layer();
    this.pieces = layer();
    this.front = layer();
    const layers = [this.scenery, this.pieces, this.front];
    this.element = h("div", { class: `toy-stage toy-${sheet}` }, layers);
  }

  /** Add something to the top layer until `signal`. @param {Element} cue @param {AbortSignal} signal */
  cue(cue, signal) {
    this.front.append(cue);
    signal.addEventListener("abort", () => cue.remove());
  }

  /**
   * Follow one finger, or the mouse, in the drawing's units. `move` also hears a hovering mouse.
   * @param {Partial<Record<"press" | "move" | "release" | "cancel", (at: Point) => void>>} on
   * @param {AbortSignal} signal
   */
  follow(on, signal) {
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
      this.element.setPointerCapture(held);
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
  }
}
