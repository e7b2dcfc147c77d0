// What an invitation opens on: who invites, who is there, one button to join, and then the wait.

import { listOf, loadText, t } from "../../../text/index.js";
import { loadBoxArt, playerLabel, playersOf, titleOf } from "../../net/registry.js";
import { askFirst } from "../../ui/ask-first.js";
import { button, heading } from "../../ui/controls.js";
import { fill, h, loadStyle, picture } from "../../ui/dom.js";
import { draw, memo } from "../../ui/draw.js";
import { face, looksOf, robot } from "../../ui/faces.js";
import { seatStyle } from "../../ui/seats.js";
import { settingsButton } from "../preferences.js";
import { invitation } from "./invitation.js";
import { Joining } from "./joining.js";
import { isBot, stranger } from "./who.js";

/** @import { Send, TableState } from "../../net/protocol.js" */
/** @import { Box } from "../../net/registry.js" */

/**
 * Returns what to call with each state of the table.
 * @param {HTMLElement} root
 * @param {Box} box
 * @param {string} id
 * @param {Send} send
 */
export async function openLobby(root, box, id, send) {
  const [boxArt] = await Promise.all([
    loadBoxArt(box.title.name),
    loadText("arrival"),
    loadStyle(new URL("arrival.css", import.meta.url)),
  ]);
  /** @type {TableState} */
  let table;
  const page = h("main", { class: "page arrival" });
  const joining = new Joining(send, show);
  fill(root, heading(titleOf(box), settingsButton()), page);

  function show() {
    const asking = joining.question();
    const words = asking ? [] : table.member ? waiting(table) : noRoom(table, joining.beaten);
    const [news, ...details] = words;
    draw(
      page,
      h(
        "section",
        { class: "arrival-table" },
        h("div", { class: "arrival-art" }, memo(boxArt.picture)),
        h("h2", {}, invites(box, table)),
        company(box, table),
      ),
      h(
        "section",
        { class: "panel arrival-step" },
        table.removed && h("p", { class: "removed", role: "alert" }, t("shell.lobby.removed")),
        h(
          "div",
          { role: "status", "data-key": "news" },
          news && h("h2", {}, news),
          details.map((line) => h("p", {}, line)),
        ),
        asking || (table.member && whileWaiting()),
      ),
    );
  }

  /** Its button may be where a slow second tap on Join lands. @param {string} name */
  async function giveUp(name) {
    const words = { destroy: t("arrival.leave.yes"), keep: t("arrival.leave.no") };
    if (!(await askFirst({ question: t("arrival.leave.ask", { name }), ...words }))) return;
    const seat = table.seats.findIndex((held) => held.mine && held.name === name);
    if (seat >= 0) send({ type: "set_seat", seat, player: "open" });
  }

  function whileWaiting() {
    const open = table.seats.some(({ player }) => player === "open");
    const leave = table.seats.map(({ mine, name }, seat) => {
      const key = { "data-key": `leave ${seat}` };
      return mine && button(t("arrival.leave", { name }), () => giveUp(name), key);
    });
    const start = () => send({ type: "start" });
    const another = () => joining.another();
    return h(
      "div",
      { class: "arrival-wait", "data-key": "wait" },
      mayStart(table)
        ? button(t("shell.start"), start, { icon: "play", look: "primary big", id: "start" })
        : h("span", { class: "spinner" }),
      open && table.maker_left && memo(invitation, id, t("shell.invite.lobby")),
      h(
        "div",
        { class: "arrival-else" },
        open && button(t("arrival.another"), another, { icon: "plus" }),
        leave,
      ),
    );
  }

  return (/** @type {TableState} */ state) => {
    table = state;
    joining.follow(table);
    show();
  };
}

/** Those at the maker's device who have a name. @param {TableState} table */
function inviters({ seats }) {
  const names = seats.flatMap(({ makers, name }) => (makers && name) || []);
  return { names: listOf(names), count: names.length };
}

/** @param {Box} box @param {TableState} table */
function invites(box, table) {
  const who = inviters(table);
  return t(who.count ? "arrival.invites" : "arrival.invited", { ...who, game: titleOf(box) });
}

/** @param {Box} box @param {TableState} table */
function company(box, { seats }) {
  const places = playersOf(box, seats).map((sitter) => {
    const held = seats[sitter.seat];
    const open = held.player === "open";
    const drawn = () => {
      if (isBot(held)) return picture("-32 -34 64 64", memo(robot));
      const looks = looksOf(held);
      if (looks) return memo(face, looks);
      return open ? memo(stranger) : memo(box.game.pawn, sitter);
    };
    const note = isBot(held) ? playerLabel(held.player) : held.mine && t("arrival.you");
    return h(
      "li",
      { "data-key": held.character, "data-open": open, style: seatStyle(sitter.seat) },
      h("div", {}, drawn()),
      h("b", {}, open && !held.name ? t("arrival.free") : sitter.name),
      h("small", {}, open && held.name ? t("arrival.awaited") : note),
    );
  });
  return h("ul", { class: "company", "aria-label": t("shell.lineUp") }, places);
}

/** The maker starts the game, unless they are away or at a screen across the room. @param {TableState} table */
function mayStart({ seats, big_screen }) {
  const full = seats.every(({ player }) => player !== "open");
  return full && (big_screen || !seats.some(({ makers, connected }) => makers && connected));
}

/** @param {TableState} table */
function waiting(table) {
  const mine = table.seats.flatMap(({ mine, name }) => (mine ? name : []));
  const welcome = t("arrival.in", { names: listOf(mine), count: mine.length });
  if (mayStart(table)) return [welcome, t(table.big_screen ? "arrival.ready" : "arrival.away")];
  const open = table.seats.filter(({ player }) => player === "open");
  const [awaited, who] = [open.map(({ name }) => name), inviters(table)];
  const reason = !open.length
    ? t(who.count ? "arrival.wait.start" : "arrival.wait.maker", who)
    : awaited.every(Boolean)
      ? t("arrival.wait.named", { names: listOf(awaited), count: open.length })
      : t("arrival.wait.more", { count: open.length });
  return [welcome, reason, t("arrival.stay")];
}

/** @param {TableState} table @param {boolean} beaten to the last seat */
function noRoom(table, beaten) {
  const who = inviters(table);
  const ask = t(who.count ? "arrival.full.ask" : "arrival.full.askMaker", who);
  return [t(beaten ? "arrival.beaten" : "arrival.full"), ask, t("arrival.watch")];
}
