// The app's page: the same screens, with their tables hosted on this device.

import { host } from "../shell/net/host.js";
import { loadText } from "../text/index.js";
import { request, Socket, startTables, stopTables } from "./calls.js";
import { keepOnDevice } from "./offline.js";
import { drawPanel, panel } from "./panel.js";
import { change, state, watch } from "./state.js";
import { drawStatus } from "./status-line.js";

/** @import { News } from "./workers/messages.js" */

const tabs = new BroadcastChannel(`${new URL(".", document.baseURI)}tabs`);

/** @param {News} news */
function hear(news) {
  if (news === "elsewhere") {
    stopTables();
    tabs.close();
  }
  if (state.phase === "elsewhere") return;
  if (news === "full" || news === "blocked") change({ storage: news });
  else if (news === "stored") state.storage && change({ storage: null });
  else change({ phase: news });
}

host.panel = panel;
host.socket = (path) => new Socket(`/api/${path}`);
host.request = (path, options) => {
  // The build has written this one down, so that the front page need not wait for Python.
  if (path === "status") return fetch("app/status.json");
  // Firefox asks its user, so this waits until there is a game to keep.
  if (path === "tables" && options.method === "POST") navigator.storage?.persist?.();
  return request(`/api/${path}`, options);
};

loadText("app").then(async () => {
  for (const drawPart of [drawStatus, drawPanel]) watch(drawPart);
  addEventListener("languagechange", () => change({}));
  tabs.onmessage = () => hear("elsewhere");
  tabs.postMessage("here");
  await keepOnDevice();
  if (state.phase === "elsewhere") return;
  change({ phase: "starting" });
  startTables(hear);
});
