// Say things to screen readers, and aloud to those who asked for it.

import { language } from "../../text/index.js";
import { settings } from "../settings.js";
import { fill, h } from "./dom.js";

const KEPT_LINES = 40;
const region = h("div", { id: "live", class: "unseen", "aria-live": "polite" });
document.body.append(region);
export const hasVoice = "speechSynthesis" in window;
let discreet = false;
let unlocked = false;

/** Nothing ever waits for the voice, which may never say that it has finished. @param {string} text */
function utter(text) {
  const onstart = () => {
    unlocked = true;
  };
  const words = Object.assign(new SpeechSynthesisUtterance(text), { lang: language(), onstart });
  speechSynthesis.speak(words);
}

// Safari drops all speech, in silence, until some has been asked for inside a gesture.
addEventListener("click", () => settings.readAloud && !unlocked && utter(""), { capture: true });

/** Secrets are on show with others in the room: until `hush`, read aloud only what is `open`. */
export function beDiscreet() {
  discreet = true;
}

/** Say what someone has asked to hear, even with reading aloud off. @param {string} text */
export function sayNow(text) {
  speechSynthesis.cancel();
  utter(text);
}

/** Tell screen readers alone. @param {string} text */
export function inform(text) {
  region.append(h("p", {}, text));
  if (region.childElementCount > KEPT_LINES) region.firstElementChild?.remove();
}

/** Read aloud something that holds no secret. @param {string} text */
export function speak(text, { interrupt = false } = {}) {
  if (settings.readAloud) (interrupt ? sayNow : utter)(text);
}

/**
 * Tell screen readers, and read aloud.
 * @param {string} text
 * @param {{interrupt?: boolean, open?: boolean}} [options] `open` vouches that it holds no secret
 */
export function announce(text, { interrupt = false, open = false } = {}) {
  inform(text);
  if (open || !discreet) speak(text, { interrupt });
}

export function stopSpeaking() {
  if (settings.readAloud) speechSynthesis.cancel();
}

/** Forget what was said, before the device changes hands. */
export function hush() {
  discreet = false;
  fill(region);
  stopSpeaking();
}
