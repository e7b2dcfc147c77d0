// This device's preferences.

const KEY = "daytrip.settings";

const defaults = {
  /** Empty follows the browser. */
  language: "",
  /** How fast events play; 0 skips every animation. */
  speed: 1,
  muted: false,
  readAloud: false,
};

/** @type {typeof defaults} */
export const settings = { ...defaults, ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };

/** @param {Partial<typeof defaults>} changes */
export function changeSettings(changes) {
  localStorage.setItem(KEY, JSON.stringify(Object.assign(settings, changes)));
}
