// The app's page: the same screens, with their tables hosted on this device.

import { host } from "../shell/net/host.js";
import { opened } from "../shell/storage.js";
import { loadText } from "../text/index.js";
import { request, Socket } from "./calls.js";
import { licencesButton } from "./licences.js";
import { keepOnDevice } from "./offline.js";
import { drawPanel, panel } from "./panel.js";
import { change, watch } from "./state.js";
import { drawStatus, retryDownloads } from "./status-line.js";

const RETRY_MS = 5000;

host.server = false;
host.keeps = () => true;
host.panel = panel;
host.menu = licencesButton;
host.socket = (path) => new Socket(`/api/${path}`);
host.request = (path, options) => {
  // The build has written this one down, so that the front page need not wait for Python.
  if (path === "status") return fetch("app/status.json");
  // Firefox asks its user, so this waits until there is a game to keep.
  if (path === "tables" && options.method === "POST") navigator.storage?.persist?.();
  return request(`/api/${path}`, options);
};

keepOnDevice();
// The front page says whether the app is ready to play offline.
addEventListener("hashchange", () => location.hash.length > 2 || keepOnDevice());
addEventListener("online", retryDownloads);
setInterval(() => document.hidden || retryDownloads(), RETRY_MS);

// So that first-load.js does not take a slow store for a stalled download.
document.documentElement.dataset.opening = "";
opened.then(() => delete document.documentElement.dataset.opening);

loadText("app", "shell", "problems").then(
  () => {
    for (const drawPart of [drawStatus, drawPanel]) watch(drawPart);
    addEventListener("languagechange", () => change({}));
  },
  () => dispatchEvent(new Event("wordsmissing")),
);
