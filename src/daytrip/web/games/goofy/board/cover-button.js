// A button that lies over a part of the board and, when tapped, shows its own label.

import { learnable } from "../../../shell/ui/bubble.js";
import { h } from "../../../shell/ui/dom.js";

/** @param {() => boolean} [play] lets the part play back, and says whether to show the label too */
export function coverButton(play = () => true) {
  const button = h("button", { class: "g-cover" });
  return learnable(button, () => play() && `${button.ariaLabel}`);
}
