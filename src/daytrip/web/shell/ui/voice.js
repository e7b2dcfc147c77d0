// Say things to screen readers, and aloud to those who asked for it.

import { language } from "../../text/index.js";
import { settings } from "../settings.js";
import { h } from "./dom.js";

const KEPT_LINES = 40;
const region = h("div", { id: "live", class: "unseen", "aria-live": "polite" });
document.body.append(region);
/** @type {Promise<unknown>} */
let speech = Promise.resolve();
let discreet = false;

/** Secrets are on show with others in the room: until `hush`, read aloud only what is `open`. */
export function beDiscreet() {
  discreet = true;
}

/**
 * @param {string} text
 * @param {{interrupt?: boolean, open?: boolean}} [options] `open` vouches that it holds no secret
 */
export function announce(text, { interrupt = false, open = false } = {}) {
  region.append(h("p", {}, text));
  if (region.childElementCount > KEPT_LINES) region.firstElementChild?.remove();
  if (!settings.readAloud || (discreet && !open)) return;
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
  discreet = false;
  region.replaceChildren();
  stopSpeaking();
}
