// A line over every screen while the app gets ready or is in trouble, and a cover once it has stopped.

import { button } from "../shell/ui/controls.js";
import { h } from "../shell/ui/dom.js";
import { draw } from "../shell/ui/draw.js";
import { t } from "../text/index.js";
import { keepOnDevice } from "./offline.js";
import { state } from "./state.js";
import { startTables } from "./tables.js";

/** The phases that need no cover. */
const GOING = ["idle", "starting", "ready", "internet"];

const line = h("div", { class: "app-status" });
const cover = h("dialog", { class: "sheet app-stopped", onclose: drawStatus });
document.body.append(line, cover);

export function retryDownloads() {
  if (state.copy === "stopped") keepOnDevice();
  if (state.phase === "internet") startTables();
}

function tryAgain() {
  // A screen that is still waiting for its own files will not ask for them again.
  if (document.querySelector("#screen:empty")) location.reload();
  else retryDownloads();
}

/** @param {string} words @param {string} [action] @param {() => unknown} [act] */
function trouble(words, action, act) {
  const way = action && act && button(t(action), () => act(), { look: "primary" });
  return h("div", { class: "app-trouble", "data-key": words, role: "alert" }, t(words), way);
}

function progress() {
  const { phase, copy, downloaded } = state;
  if (state.server === "outdated" && (state.online || location.hash.length <= 2))
    return h("label", {}, t("app.updating"), h("progress"));
  if (state.online)
    return state.server && trouble("app.away", "shell.home", () => location.assign("#"));
  const stuck = state.stuck ?? state.stuckJob;
  if (stuck) return trouble("app.stuck", "app.stuck.button", stuck);
  if (phase === "ready" || !GOING.includes(phase)) return null;
  if (copy === "arriving")
    return h("label", {}, t("app.copy.arriving"), h("progress", { value: downloaded }));
  if (phase === "internet" || copy === "stopped")
    return trouble("app.internet", "app.again", tryAgain);
  return phase === "starting" && h("label", {}, t("app.starting"), h("progress"));
}

function drawCover() {
  const { phase } = state;
  const title = t(phase === "elsewhere" || phase === "died" ? `app.${phase}` : "app.unstarted");
  const label = t(phase === "elsewhere" ? "app.elsewhere.button" : "app.again");
  const again = button(label, () => location.reload(), { look: "primary big" });
  cover.setAttribute("aria-label", title);
  draw(cover, h("h2", {}, title), h("p", {}, t(`app.${phase}.detail`)), again);
  if (!cover.open) cover.showModal();
}

export function drawStatus() {
  const { phase, storage, news } = state;
  if (!GOING.includes(phase) && !state.online) drawCover();
  draw(
    line,
    progress(),
    h("div", { role: "status" }, news?.()),
    storage === "unsaved"
      ? trouble("app.unsaved", "app.stuck.button", () => location.reload())
      : storage && trouble(`app.${storage}`),
  );
}
