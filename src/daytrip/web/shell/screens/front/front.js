// The front page: the games' boxes, this device's games, and a door to the grown-ups' things.
// Its links begin "#/", which marks them as ways to other screens and not to places on this one.

import { t } from "../../../text/index.js";
import { platform } from "../../net/platform.js";
import { loadBoxArt, serverStatus } from "../../net/registry.js";
import { watch } from "../../storage.js";
import { button } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { draw, keep } from "../../ui/draw.js";
import { showError } from "../../ui/notice.js";
import { settingsButton } from "../preferences.js";
import { covers } from "./covers.js";
import { landscape } from "./landscape.js";
import { savedGames, shortCut } from "./saved.js";
import { offerVoice } from "./voice-offer.js";
import { YourGames } from "./your-games.js";

/** @import { GameStatus, Screen } from "../../net/protocol.js" */

const POLL_MS = 1000;

const delay = (/** @type {number} */ ms) => new Promise((next) => setTimeout(next, ms));

/** @type {Screen} */
export default async function front(root, _args, left) {
  const yours = new YourGames(() => main.isConnected && show(), left);
  const listed = yours.refresh();
  const main = h("main");
  let { games, ready } = await serverStatus();
  const boxes = h("div", { class: "boxes" }, await Promise.all(games.map(gameBox)));

  function show() {
    const spinner = h("span", { class: "spinner" });
    draw(
      main,
      !ready && h("p", { class: "panel preparing", role: "status" }, spinner, t("shell.preparing")),
      shortCut(yours.tables),
      platform.server && h("div", {}, button(t("shell.join"), "#/join", { icon: "phone" })),
      keep(boxes),
      covers(show),
      savedGames(yours),
      door(games),
      platform.panel && keep(platform.panel),
    );
  }

  /** The first run compiles the rules behind a server that is already answering. */
  async function awaitRules() {
    while (!ready && !left.aborted) {
      await delay(POLL_MS);
      ({ ready } = await serverStatus().catch(() => ({ ready: false })));
      if (ready) show();
      if (ready) yours.refresh(); // an older release's games are described only now
    }
  }

  const words = h("div", {}, h("h1", {}, "Daytrip"), h("p", {}, t("shell.tagline")));
  root.classList.add("front");
  fill(
    root,
    h("header", { class: "hero" }, landscape(), words, settingsButton()),
    main,
    h("footer", { class: "soft" }, t("shell.fanProject")),
  );
  show();
  watch(show, left);
  addEventListener("restored", () => yours.refresh(), { signal: left });
  awaitRules();
  await listed;
}

/** @param {GameStatus[]} games */
function door(games) {
  const open = () =>
    import("./grown-ups.js").then(({ openGrownUps }) => openGrownUps(games), showError);
  const way = button(t("shell.grownUps"), open, { icon: "door", "aria-haspopup": "dialog" });
  return h("div", { "data-key": "door" }, way);
}

/** @param {GameStatus} title */
async function gameBox({ name }) {
  const boxArt = await loadBoxArt(name);
  const learn = () => location.assign(`#/learn/${name}`);
  const toyBox =
    boxArt.toyBox &&
    h(
      "a",
      { class: "button toy-box-way", href: `#/practice/${name}` },
      boxArt.toyBox(),
      t("shell.practise"),
    );
  const link = { class: "box-art", href: `#/new/${name}`, tabindex: -1, "aria-hidden": true };
  return h(
    "section",
    { class: "box", "aria-labelledby": `title-${name}` },
    h("a", link, boxArt.picture()),
    h("h2", { id: `title-${name}` }, t(`${name}.title`)),
    h("p", { class: "soft" }, t(`${name}.tagline`)),
    h(
      "div",
      { class: "box-buttons" },
      button(t("shell.play"), `#/new/${name}`, { icon: "play", look: "primary big" }),
      button(t("shell.learn"), () => offerVoice(learn), { icon: "learn", look: "gold" }),
      toyBox,
    ),
  );
}
