// This device's preferences.

import { noted } from "./readings.js";
import { load, save, watch } from "./storage.js";

const values = {
  /** Empty follows the browser. */
  language: "",
  /** How fast events play; 0 skips every animation. */
  speed: 1,
  muted: false,
  music: true,
  readAloud: false,
  notify: false,
};

/** They are the stored ones once the store has opened, which every screen waits for. */
export const settings = new Proxy(values, {
  get: (_, name) => noted(() => Reflect.get(values, name)),
});

function read() {
  /** @type {Partial<typeof settings>} */
  const kept = load("settings", {});
  // Until music is chosen, whoever has turned sounds off gets none.
  apply({ music: !kept.muted, ...kept });
}

/** @param {Partial<typeof settings>} changes */
function apply(changes) {
  Object.assign(settings, changes);
  document.documentElement.classList.toggle("no-animation", settings.speed === 0);
}

read();
watch((names) => names.includes("settings") && read());

/** @param {Partial<typeof settings>} changes */
export function changeSettings(changes) {
  apply(changes);
  save("settings", settings);
}
