// This device's preferences.

import { load, save } from "./storage.js";

const defaults = {
  /** Empty follows the browser. */
  language: "",
  /** How fast events play; 0 skips every animation. */
  speed: 1,
  muted: false,
  music: true,
  readAloud: false,
  notify: false,
};

/** @type {Partial<typeof defaults>} */
const kept = load("settings", {});

/** Until music is chosen, whoever has turned sounds off gets none. @type {typeof defaults} */
export const settings = { ...defaults, music: !kept.muted, ...kept };

/** @param {Partial<typeof defaults>} changes */
export function changeSettings(changes) {
  save("settings", Object.assign(settings, changes));
}
