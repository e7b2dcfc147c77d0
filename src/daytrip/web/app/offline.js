// Putting the app on the device: the service worker, its updates, and the home screen.

import { t } from "../text/index.js";
import { announce, change, state } from "./state.js";

/** @import { Report } from "./workers/messages.js" */

/** Longer than the service worker's own, which says why it gave up. */
const SILENCE_MS = 15_000;
const SCOPE = new URL(".", document.baseURI).href;

const { serviceWorker } = navigator;
/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** Those who wait for the present check or download to end, if there is one. @type {(() => void)[] | null} */
let waiting = null;
let timer = 0;
/** Whether the server has turned this version away. */
let superseded = false;

/** @param {Report} report */
function hear(report) {
  clearTimeout(timer);
  if (typeof report === "number") {
    timer = setTimeout(hear, SILENCE_MS, "stopped");
    return change({ copy: "arriving", downloaded: report });
  }
  if (report === "whole" && state.copy === "arriving") announce(() => t("app.installed"));
  change({ copy: report });
  for (const go of waiting ?? []) go();
  waiting = null;
  offerUpdate();
  // The host may no longer have the files that this version lacks.
  if (report === "refused") lookForUpdate();
}

function lookForUpdate() {
  registration?.update().catch(() => null);
}

/** Whether this page came from a copy on the device. */
export function isInstalled() {
  return !!serviceWorker?.controller;
}

/** Called each time that the server turns this version away, which is every few seconds. */
export async function updateNow() {
  superseded = true;
  if (!isInstalled()) return location.reload();
  if (!(await registration?.update().catch(() => null)) || registration?.installing) return;
  if (!registration?.waiting) return location.reload(); // another window has switched already
  offerUpdate();
  return state.update?.();
}

function offerUpdate() {
  const next = registration?.active && registration.waiting;
  if (!next) return;
  const update = () => {
    serviceWorker.oncontrollerchange = () => location.reload();
    next.postMessage("update");
  };
  if (state.copy === "stopped" || state.copy === "refused") update();
  else change({ update });
}

async function register() {
  registration = await serviceWorker.getRegistration();
  if (registration?.scope !== SCOPE || !registration.active) {
    registration = undefined;
    registration = await serviceWorker.register("service-worker.js");
  }
  const watchUpdate = () => registration?.installing?.addEventListener("statechange", offerUpdate);
  registration.onupdatefound = watchUpdate;
  watchUpdate();
  registration.active?.postMessage("check");
}

/** Check that every file is on the device, and download any that is not. */
export function keepOnDevice() {
  if (!serviceWorker) return hear("refused");
  if (waiting) return;
  waiting = [];
  clearTimeout(timer);
  timer = setTimeout(hear, SILENCE_MS, "stopped");
  serviceWorker.onmessage = ({ data, source }) => {
    // An update downloads unseen.
    if (!registration?.active || source === registration.active) hear(data);
    // With no room for it, the server's own files will do. The games are not in this copy.
    else if (superseded && data === "refused")
      registration.unregister().then(() => location.reload());
  };
  register().catch((error) => hear(error instanceof TypeError ? "stopped" : "refused"));
}

/** Resolves once Python can be loaded without downloading it twice. @returns {Promise<void>} */
export function downloadEnded() {
  return new Promise((go) => (waiting && !serviceWorker.controller ? waiting.push(go) : go()));
}

// An app on a home screen may go for weeks without being loaded again.
document.addEventListener("visibilitychange", () => {
  if (document.hidden || !state.copy) return;
  keepOnDevice();
  lookForUpdate();
});

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  const install = () => {
    /** @type {Event & {prompt(): void}} */ (event).prompt();
    change({ install: null });
  };
  change({ install });
});
