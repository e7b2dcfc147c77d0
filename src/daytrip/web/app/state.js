// What the app's own parts of the page show, and who redraws when it changes.

/** @import { Cause } from "./workers/messages.js" */

/** The server writes this into the page that it serves. */
export const VERSION = document.documentElement.dataset.version ?? "static";
export const SERVED = VERSION !== "static";

export const state = {
  /** Why the server did not answer the last request. @type {"away" | "outdated" | null} */
  server: null,
  /** Whether the screen is one of the server's tables, which needs no Python here. */
  online: false,
  /** Of the tables' worker. @type {"idle" | "starting" | "ready" | "elsewhere" | Cause} */
  phase: "idle",
  /** Starts that worker afresh, while it does not answer. @type {(() => void) | null} */
  stuck: null,
  /** The same for the second worker. @type {(() => void) | null} */
  stuckJob: null,
  /** The device's copy of the app, once checked. @type {"arriving" | "whole" | "stopped" | "refused" | null} */
  copy: null,
  /** The share of it that has arrived. */
  downloaded: 0,
  /** Why the last move could not be stored. @type {"full" | "blocked" | "unsaved" | null} */
  storage: null,
  /** Good news, for a few seconds. @type {(() => string) | null} */
  news: null,
  /** Switches to a newer version that is on the device. @type {(() => void) | null} */
  update: null,
  /** The browser's own offer to install the app. @type {(() => void) | null} */
  install: null,
};

const NEWS_MS = 7000;

/** @type {(() => void)[]} */
const watchers = [];

/** @param {() => void} watcher */
export function watch(watcher) {
  watchers.push(watcher);
  watcher();
}

/** @param {Partial<typeof state>} changes */
export function change(changes) {
  Object.assign(state, changes);
  for (const watcher of watchers) watcher();
}

/** @param {() => string} news */
export function announce(news) {
  change({ news });
  setTimeout(() => state.news === news && change({ news: null }), NEWS_MS);
}
