// Before a lesson: should it be read aloud? The question is itself asked aloud.

import { t } from "../../../text/index.js";
import { changeSettings, settings } from "../../settings.js";
import { button, closeSheet, sheet } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { hasVoice, sayNow } from "../../ui/voice.js";

/** Call it inside the tap, or Safari will not speak. @param {() => unknown} start */
export function offerVoice(start) {
  if (settings.readAloud || !hasVoice) return start();
  const answer = (/** @type {boolean} */ readAloud) => () => {
    changeSettings({ readAloud });
    closeSheet();
    start();
  };
  const yes = button(t("shell.voice.yes"), answer(true), { icon: "voice", look: "primary" });
  const no = button(t("shell.voice.no"), answer(false), { icon: "silent" });
  const offer = sheet(t("shell.voice.offer"), h("div", { class: "voice-offer" }, yes, no));
  offer.addEventListener("close", () => speechSynthesis.cancel());
  yes.focus();
  if (!settings.muted) sayNow(`${t("shell.voice.offer")} ${t("shell.voice.how")}`);
}
