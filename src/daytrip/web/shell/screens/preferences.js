// The form for this device's settings.

import { LANGUAGES, language, reloadText, t } from "../../text/index.js";
import { platform } from "../net/platform.js";
import { changeSettings, settings } from "../settings.js";
import { notificationsToggle } from "../turn-alerts.js";
import { button, iconButton, select, sheet, toggle } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { showError } from "../ui/notice.js";
import { sound } from "../ui/sound.js";
import { announce, hasVoice, stopSpeaking } from "../ui/voice.js";

const SPEEDS = { slow: 0.6, normal: 1, fast: 2, instant: 0 };

/** @param {string} code */
async function switchLanguage(code) {
  changeSettings({ language: code });
  await reloadText();
  dispatchEvent(new Event("languagechange"));
}

function whatIsKept() {
  import("./what-is-kept.js").then(({ openWhatIsKept }) => openWhatIsKept()).catch(showError);
}

export function preferences() {
  /** @type {[string, string][]} */
  const speeds = Object.entries(SPEEDS).map(([name, n]) => [`${n}`, t(`shell.speed.${name}`)]);
  return h(
    "div",
    { class: "preferences" },
    select(t("shell.language"), Object.entries(LANGUAGES), language(), switchLanguage),
    select(t("shell.speed"), speeds, `${settings.speed}`, (n) => changeSettings({ speed: +n })),
    toggle(t("shell.sounds"), !settings.muted, (on) => {
      changeSettings({ muted: !on });
      sound("collect");
    }),
    toggle(t("shell.music"), settings.music, (music) => changeSettings({ music })),
    platform.server && notificationsToggle(),
    hasVoice &&
      toggle(t("shell.readAloud"), settings.readAloud, (readAloud) => {
        stopSpeaking();
        changeSettings({ readAloud });
        if (readAloud) announce(t("shell.readingAloud"), { open: true });
      }),
    platform.server && button(t("shell.whatIsKept"), whatIsKept, { icon: "eye" }),
    platform.menu?.(),
  );
}

export function settingsButton() {
  return iconButton("menu", t("shell.settings"), () => sheet(t("shell.settings"), preferences()));
}
