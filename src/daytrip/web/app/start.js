// The app's page: the same screens, with tables on this device and, if it has one, on its server.

import { platform } from "../shell/net/platform.js";
import { opened } from "../shell/storage.js";
import { loadText } from "../text/index.js";
import { askDevice, Socket } from "./calls.js";
import { licencesButton } from "./licences.js";
import { isInstalled, keepOnDevice } from "./offline.js";
import { drawPanel, panel } from "./panel.js";
import { RoutedSocket, settle, share } from "./routed-socket.js";
import { kept, request } from "./routes.js";
import { change, SERVED, state, watch } from "./state.js";
import { drawStatus, retryDownloads } from "./status-line.js";

const RETRY_MS = 5000;

platform.server = SERVED;
platform.keeps = (id) => !SERVED || kept.has(id);
if (SERVED) Object.assign(platform, { settle, share });
platform.panel = panel;
platform.menu = licencesButton;
platform.socket = (path) => new (SERVED ? RoutedSocket : Socket)(path);
// The build has written the status down, so that the front page waits for nobody.
platform.request = (path, options) =>
  path === "status" ? fetch("app/status.json") : (SERVED ? request : askDevice)(path, options);

const atFront = () => location.hash.length <= 2;
// A guest who has come by an invitation downloads only what that table needs.
if (!SERVED || isInstalled() || atFront()) keepOnDevice();
addEventListener("hashchange", () => {
  change({ online: false });
  // The front page says whether the app is ready to play offline.
  if (atFront()) keepOnDevice();
});
addEventListener("online", retryDownloads);
setInterval(() => document.hidden || retryDownloads(), RETRY_MS);

// So that first-load.js does not take a slow store, or a slow Python, for a stalled download.
document.documentElement.dataset.opening = "";
opened.then(() => delete document.documentElement.dataset.opening);
watch(() => {
  const starting = state.phase === "starting" && state.copy === "whole";
  document.documentElement.toggleAttribute("data-starting", starting);
});

loadText("app", "shell", "problems").then(
  () => {
    for (const drawPart of [drawStatus, drawPanel]) watch(drawPart);
    addEventListener("languagechange", () => change({}));
  },
  () => dispatchEvent(new Event("wordsmissing")),
);
