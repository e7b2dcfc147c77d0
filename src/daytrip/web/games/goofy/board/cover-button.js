// A button that lies over a part of the board and, when tapped, shows its own label.

import { learnable } from "../../../shell/ui/bubble.js";
import { h } from "../../../shell/ui/dom.js";

export function coverButton() {
  const button = h("button", { class: "g-cover" });
  return learnable(button, () => `${button.ariaLabel}`);
}
