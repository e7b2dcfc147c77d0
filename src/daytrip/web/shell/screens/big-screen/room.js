// A table with a big screen: its maker's device shows the board to the room, and the others are
// phones. This only arranges what each is sent. The big screen holds no seat, and so no secret.

import { t } from "../../../text/index.js";
import { recall, remember } from "../../memory.js";
import { button, sheet } from "../../ui/controls.js";
import { h, loadStyle, set } from "../../ui/dom.js";
import { draw } from "../../ui/draw.js";
import { icon } from "../../ui/icons.js";
import { invitation, linksTo, qrCode, watchNetwork } from "../lobby/invitation.js";

/** @import { Box } from "../../net/registry.js" */
/** @import { Play } from "../table/play.js" */

const LINES_SHOWN = 3;

/**
 * Gives what to call whenever the table changes during its game.
 * @param {HTMLElement} root
 * @param {Box} box
 * @param {AbortSignal} left
 */
export async function openRoom(root, { title }, left) {
  const sheets = ["room.css", `../../../games/${title.name}/styles/big-screen.css`];
  await Promise.all(sheets.map((path) => loadStyle(new URL(path, import.meta.url))));
  /** @type {(() => void) | undefined} */
  let refresh;
  return (/** @type {Play} */ play) => {
    if (left.aborted || !(refresh || play.state.big_screen)) return;
    refresh ??= play.state.maker ? bigScreen(root, play, left) : phone(root, play);
    refresh();
  };
}

/** @param {HTMLElement} root @param {Play} play @param {AbortSignal} left */
function bigScreen(root, play, left) {
  const { id, rematch: earlier } = play.state;
  const lines = h("ol", { class: "room-lines", "aria-label": t("shell.log") });
  const invite = () => sheet(t("shell.invite"), invitation(id, t("shell.invite.watch")));
  const join = h("button", { class: "room-join", onclick: invite });
  root.append(h("footer", { class: "room-strip" }, lines, join));
  root.classList.add("big-screen");
  document.documentElement.classList.add("large-type");
  left.addEventListener("abort", () => document.documentElement.classList.remove("large-type"));
  play.log.follower = (latest) =>
    draw(
      lines,
      latest.slice(-LINES_SHOWN).map((line) => h("li", {}, line)),
    );
  watchNetwork(join, (network) => {
    const [link] = linksTo(network, id);
    const words = t(link ? "shell.bigScreen.join" : "shell.network.open");
    draw(join, h("span", { class: "room-join-words" }, words), link ? qrCode(link) : icon("phone"));
  });
  // Nobody is there to press its buttons.
  return () => {
    const { rematch } = play.state;
    if (rematch && rematch !== earlier) location.hash = `table/${rematch}`;
  };
}

/** @param {HTMLElement} root @param {Play} play */
function phone(root, play) {
  const { id } = play.state;
  const strip = h("footer", { class: "room-switch" });
  root.append(strip);
  // The games' styles write this where the board would be.
  set(root, { style: { "--look-up": JSON.stringify(t("shell.bigScreen.look")) } });

  function show() {
    const { big_screen, seats, phase } = play.state;
    const { board = false } = recall(id);
    const plays = big_screen && seats.some(({ mine }) => mine);
    for (const [seat, { mine }] of seats.entries())
      set(play.presence.slots[seat], { "data-mine": mine });
    root.classList.toggle("hand-only", plays && !board);
    const flip = () => {
      remember(id, { board: !board });
      show();
    };
    const label = t(board ? "shell.bigScreen.hand" : "shell.bigScreen.board");
    draw(strip, button(label, flip, { icon: board ? "phone" : "screen" }));
    strip.hidden = !plays || phase === "over";
  }
  return show;
}
