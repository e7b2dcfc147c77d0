// The front page: the games' boxes, this device's games, and everything else there is to do.

import { t } from "../../../text/index.js";
import { newTable } from "../../net/new-table.js";
import { loadLid, serverStatus } from "../../net/registry.js";
import { button, fileButton } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { settingsButton } from "../preferences.js";
import { openRecord } from "../replay/record.js";
import { landscape } from "./landscape.js";
import { savedGames, savedTables } from "./saved.js";

/** @import { Screen, Title } from "../../net/protocol.js" */

const POLL_MS = 1000;

/** @type {Screen} */
export default async function front(root, _args, left) {
  const [{ games, ready }, tables] = await Promise.all([serverStatus(), savedTables()]);
  const boxes = await Promise.all(games.map(gameBox));
  const saved = savedGames(tables);
  const words = h("div", {}, h("h1", {}, "Daytrip"), h("p", {}, t("shell.tagline")));
  root.classList.add("front");
  fill(
    root,
    h("header", { class: "hero" }, landscape(), words, settingsButton()),
    h(
      "main",
      {},
      !ready && preparing(left),
      saved.latest,
      h("div", { class: "boxes" }, boxes),
      saved.list,
      h("p", {}, fileButton(t("shell.openRecord"), ".json,application/json", openRecord)),
    ),
    h("footer", { class: "soft" }, t("shell.fanProject")),
  );
}

/** @param {Title} title */
async function gameBox({ name, editions, toys, practices }) {
  const cover = await loadLid(name);
  const learn = () => {
    const seats = [{ player: "human", help: "easy" }, { player: "gentle" }];
    const edition = editions.includes("short") ? "short" : editions[0];
    return newTable({ game: name, seats, edition }, { guided: true });
  };
  const screens = Object.keys(cover.screens ?? {}).map((screen) =>
    button(t(`${name}.screen.${screen}`), `#screen/${name}/${screen}`, { icon: "pencil" }),
  );
  const tries = practices.map((practice) => {
    const request = { game: name, practice, seats: [{ player: "human" }, { player: "random" }] };
    return button(t(`${name}.practice.${practice}`), () => newTable(request), { icon: "maze" });
  });
  const lid = { class: "lid", href: `#new/${name}`, tabindex: -1, "aria-hidden": true };
  return h(
    "section",
    { class: "box", "aria-labelledby": `title-${name}` },
    h("a", lid, cover.picture()),
    h("h2", { id: `title-${name}` }, t(`${name}.title`)),
    h("p", { class: "soft" }, t(`${name}.tagline`)),
    h(
      "div",
      { class: "box-buttons" },
      button(t("shell.play"), `#new/${name}`, { icon: "play", look: "primary big" }),
      button(t("shell.learn"), learn, { icon: "learn", look: "gold" }),
      toys.length > 0 && button(t("shell.practise"), `#practice/${name}`, { icon: "smile" }),
      tries,
      screens,
    ),
  );
}

/** A line that stays until the first run has compiled the rules. @param {AbortSignal} left */
function preparing(left) {
  const spinner = h("span", { class: "spinner" });
  const line = h("p", { class: "panel preparing", role: "status" }, spinner, t("shell.preparing"));
  const poll = async () => {
    const status = await serverStatus().catch(() => null);
    if (status?.ready) line.remove();
    else if (!left.aborted) setTimeout(poll, POLL_MS);
  };
  setTimeout(poll, POLL_MS);
  return line;
}
