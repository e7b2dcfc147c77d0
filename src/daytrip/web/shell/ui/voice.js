// Say things to screen readers, and aloud to those who asked for it.

import { language } from "../../text/index.js";
import { settings } from "../settings.js";
import { h } from "./dom.js";

const KEPT_LINES = 40;
const region = h("div", { id: "live", class: "unseen", "aria-live": "polite" });
document.body.append(region);
/** @type {Promise<unknown>} */
let speech = Promise.resolve();

/** @param {string} text @param {{interrupt?: boolean}} [options] */
export function announce(text, { interrupt = false } = {}) {
  region.append(h("p", {}, text));
  if (region.childElementCount > KEPT_LINES) region.firstElementChild?.remove();
  if (!settings.readAloud) return;
  if (interrupt) stopSpeaking();
  speech = new Promise((done) => {
    const options = { lang: language(), onend: done, onerror: done };
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), options));
  });
}

/** Resolves when all that was announced has been read aloud. */
export function spoken() {
  return speech;
}

export function stopSpeaking() {
  if (settings.readAloud) speechSynthesis.cancel();
  speech = Promise.resolve();
}

/** Forget what was said, before the device changes hands. */
export function hush() {
  region.replaceChildren();
  stopSpeaking();
}
