// Putting the app on the device: the service worker, its updates, and the home screen.

import { t } from "../text/index.js";
import { announce, change } from "./state.js";

/** Whether its installation succeeds. @param {ServiceWorker} worker @param {ServiceWorkerState} goal */
function reaches(worker, goal) {
  return new Promise((answer) => {
    worker.addEventListener("statechange", () => {
      if (worker.state === goal || worker.state === "redundant") answer(worker.state === goal);
    });
  });
}

/** @param {ServiceWorkerRegistration} registration */
function watchForUpdates(registration) {
  const offer = async () => {
    if (registration.installing) await reaches(registration.installing, "installed");
    const { waiting } = registration;
    const update = () => {
      navigator.serviceWorker.oncontrollerchange = () => location.reload();
      waiting?.postMessage("update");
    };
    if (waiting) change({ update });
  };
  registration.onupdatefound = offer;
  offer();
  // An app on a home screen may go for weeks without being loaded again.
  document.addEventListener("visibilitychange", () => registration.update().catch(() => null));
}

async function download() {
  const registration = await navigator.serviceWorker.register("service-worker.js");
  if (!registration.active) {
    const progress = new BroadcastChannel(`${registration.scope}download`);
    progress.onmessage = ({ data }) => change({ phase: "downloading", downloaded: data });
    const worker = registration.installing ?? registration.waiting;
    const installed = worker && (await reaches(worker, "activated"));
    progress.close();
    if (!installed) return false;
    announce(() => t("app.installed"));
  }
  watchForUpdates(registration);
  return true;
}

/** Resolves once Python can be loaded without downloading it twice. */
export async function keepOnDevice() {
  const kept = download()
    .catch(() => false)
    .then((offline) => change({ offline }));
  if (!navigator.serviceWorker?.controller) await kept;
}

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  const install = () => {
    /** @type {Event & {prompt(): void}} */ (event).prompt();
    change({ install: null });
  };
  change({ install });
});
