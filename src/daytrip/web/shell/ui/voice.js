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
/** Until the voice has been heard to start, it may never report an end either. */
let heard = false;

/** @param {string} text @returns {Promise<unknown>} */
function speak(text) {
  const onstart = () => {
    heard = true;
  };
  return new Promise((done) => {
    const options = { lang: language(), onstart, onend: done, onerror: done };
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), options));
  });
}

// Safari drops all speech, in silence, until some has been asked for inside a gesture.
addEventListener("click", () => settings.readAloud && !heard && speak(""), { capture: true });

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
  speech = speak(text);
}

/** Resolves when all that was announced has been read aloud. */
export function spoken() {
  return heard ? speech : Promise.resolve();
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
