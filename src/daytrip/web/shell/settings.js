// This device's preferences.

import { load, save } from "./storage.js";

const defaults = {
  /** Empty follows the browser. */
  language: "",
  /** How fast events play; 0 skips every animation. */
  speed: 1,
  muted: false,
  readAloud: false,
};

/** @type {typeof defaults} */
export const settings = { ...defaults, ...load("settings", {}) };

/** @param {Partial<typeof defaults>} changes */
export function changeSettings(changes) {
  save("settings", Object.assign(settings, changes));
}
