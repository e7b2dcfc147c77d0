// Alerts a player whose turn has come while their tab is in the background.

import { t } from "../text/index.js";
import { changeSettings, settings } from "./settings.js";
import { fieldOf, toggle } from "./ui/controls.js";
import { notice } from "./ui/notice.js";
import { sound } from "./ui/sound.js";

/**
 * @typedef {object} Turn
 * @property {string} key changes with each new question
 * @property {string} id the table's
 * @property {string} game
 * @property {boolean} [told] another tab has alerted the player already
 */

const ICON = new URL("icon.svg", import.meta.url).href;
const ALERT_ICON = new URL("icon-alert.svg", import.meta.url).href;

/** Browsers have notifications only on secure pages, and some not at all. */
const Notice = isSecureContext ? window.Notification : undefined;

export class TurnAlerts {
  /** @type {Turn[] | undefined} */
  #turns;
  /** By table. @type {Map<string, Notification | undefined>} */
  #shown = new Map();

  /** @param {AbortSignal} left */
  constructor(left) {
    const looked = () => document.hidden || this.#withdraw([]);
    document.addEventListener("visibilitychange", looked, { signal: left });
    left.addEventListener("abort", () => this.waitsFor([]));
  }

  /** @param {Turn[]} turns all that wait for this device */
  waitsFor(turns) {
    const before = this.#turns ?? turns;
    const fresh = turns.filter(
      ({ key, told }) => document.hidden && !told && !before.some((each) => each.key === key),
    );
    if (fresh.length) sound("turn");
    if (turns.length !== this.#turns?.length) badge(turns);
    this.#turns = turns;
    this.#withdraw(turns);
    for (const { id, game } of settings.notify ? fresh : []) {
      if (this.#shown.has(id)) continue;
      const shown = notify(t("shell.yourTurn"), t(`${game}.title`), id);
      this.#shown.set(id, shown);
      shown?.addEventListener("click", () => {
        focus();
        if (!location.hash.includes(id)) location.hash = `table/${id}`;
      });
    }
  }

  /** @param {Turn[]} but */
  #withdraw(but) {
    for (const [id, shown] of this.#shown) {
      if (but.some((turn) => turn.id === id)) continue;
      shown?.close();
      this.#shown.delete(id);
    }
  }
}

/** On the tab, and on the app's icon if it is installed. @param {Turn[]} turns */
function badge(turns) {
  const tables = new Set(turns.map(({ id }) => id)).size;
  document.querySelector('link[rel="icon"]')?.setAttribute("href", tables ? ALERT_ICON : ICON);
  // eslint-disable-next-line tscompat/tscompat -- only where there is one
  navigator.setAppBadge?.(tables).catch(() => {});
}

/** @param {string} title @param {string} body @param {string} tag one replaces another, across tabs too */
function notify(title, body, tag) {
  try {
    return Notice?.permission === "granted"
      ? new Notice(title, { body, tag, icon: ICON })
      : undefined;
  } catch {
    return undefined; // Android has the class, and lets no page use it
  }
}

export function notificationsToggle() {
  if (!Notice) return null;
  const onchange = async (/** @type {Event} */ event) => {
    const box = fieldOf(event);
    if (box.checked) {
      await Notice.requestPermission();
      box.checked = !!notify("Daytrip", t("shell.notify.sample"), "sample");
      if (!box.checked) notice(t("shell.notify.refused"));
    }
    changeSettings({ notify: box.checked });
  };
  const on = settings.notify && Notice.permission === "granted";
  return toggle(t("shell.notify"), on, () => {}, { onchange });
}
