// Say things to screen readers, and aloud to those who asked for it.

import { language } from "../text/index.js";
import { h } from "./dom.js";
import { settings } from "./settings.js";

const KEPT_LINES = 40;
const region = h("div", { id: "live", class: "unseen", "aria-live": "polite" });
document.body.append(region);

/** @param {string} text @param {{interrupt?: boolean}} [options] */
export function announce(text, { interrupt = false } = {}) {
  region.append(h("p", {}, text));
  if (region.childElementCount > KEPT_LINES) region.firstElementChild?.remove();
  if (!settings.readAloud) return;
  if (interrupt) speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang: language() }));
}

/** Forget what was said, before the device changes hands. */
export function hush() {
  region.replaceChildren();
  if (settings.readAloud) speechSynthesis.cancel();
}
