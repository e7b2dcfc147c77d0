// Shows the screen that the address's fragment names.

import "./ui/input-guard.js";
import "./ui/storage-warning.js";
import { language, loadText } from "../text/index.js";
import { opened } from "./storage.js";
import { closeBubble } from "./ui/bubble.js";
import { h } from "./ui/dom.js";
import { skip, stopSkipping } from "./ui/motion.js";
import { showFailure } from "./ui/notice.js";
import { hush } from "./ui/voice.js";

/** @import { Screen } from "./net/protocol.js" */

/** @type {Record<string, () => Promise<{default: Screen}>>} */
const SCREENS = {
  "": () => import("./screens/front/front.js"),
  new: () => import("./screens/lobby/setup.js"),
  learn: () => import("./screens/lesson/learners.js"),
  table: () => import("./screens/table/table.js"),
  join: () => import("./screens/join/join.js"),
  editor: () => import("./screens/editor/editor.js"),
  replay: () => import("./screens/replay/replay.js"),
  passport: () => import("./screens/passport/passport.js"),
  practice: () => import("./screens/front/practice.js"),
  screen: () => import("./screens/front/game-screen.js"),
};

let visit = new AbortController();

async function route() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const [name, ...args] = location.hash.replace(/^#\/?/, "").split("/");
  const root = h("div", { id: "screen", "aria-busy": true, tabindex: -1 });
  document.getElementById("screen")?.replaceWith(root);
  document.documentElement.lang = language();
  document.title = "Daytrip";
  closeBubble();
  hush();
  // The last screen's animations run to their end before the next task.
  skip();
  const finished = new Promise((next) => setTimeout(next)).then(stopSkipping);
  try {
    const load = Object.hasOwn(SCREENS, name) ? SCREENS[name] : SCREENS[""];
    const [screen] = await Promise.all([load(), loadText("shell", "problems"), finished]);
    if (signal.aborted) return;
    root.focus();
    await screen.default(root, args, signal);
  } catch (error) {
    if (!signal.aborted) await showFailure(root, error);
  }
  root.removeAttribute("aria-busy");
}

opened.then(() => {
  addEventListener("hashchange", route);
  addEventListener("languagechange", route);
  route();
});
