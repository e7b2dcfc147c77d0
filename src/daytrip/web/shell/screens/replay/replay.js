// The replay screen: a finished game from a table or from a file.

import { t } from "../../../text/index.js";
import { api } from "../../net/api.js";
import { Link } from "../../net/link.js";
import { playAgain } from "../../net/new-table.js";
import { loadGame, titleOf } from "../../net/registry.js";
import { photoFor } from "../../own-editions.js";
import { button, heading, iconButton } from "../../ui/controls.js";
import { fill, loadStyle } from "../../ui/dom.js";
import { downloadRecord } from "../../ui/download.js";
import { settingsButton } from "../preferences.js";
import { openChances } from "./chances.js";
import { Playback } from "./playback.js";
import { opened } from "./record.js";

/** @import { AtTable, Chances, Replay, Screen } from "../../net/protocol.js" */

const styled = loadStyle(new URL("replay.css", import.meta.url));

/**
 * Only the table's players can play again. Its big screen follows when they do.
 * @param {string} id
 * @param {AbortSignal} left
 */
function againButton(id, left) {
  const again = button(t("shell.again"), () => playAgain(id), { look: "primary", hidden: true });
  const told = new AbortController();
  left.addEventListener("abort", () => told.abort());
  /** @type {string | null | undefined} */
  let earlier;
  const receive = (/** @type {AtTable} */ message) => {
    if (!("table" in message)) return;
    const { member, maker, big_screen, rematch } = message.table;
    again.hidden = !member;
    if (!(maker && big_screen)) return told.abort();
    if (earlier === undefined) earlier = rematch;
    if (rematch && rematch !== earlier) location.hash = `table/${rematch}`;
  };
  new Link(`tables/${id}/socket`, { receive, lost() {} }, told.signal);
  return again;
}

/** @type {Screen} */
export default async function replay(root, [id], left) {
  const get = (/** @type {string} */ part) => api(`tables/${id}/${part}`, undefined, "GET", left);
  /** @type {Replay | undefined} */
  const replayed = id ? await get("replay") : opened?.replay;
  if (!replayed) return location.replace("#");
  const photo = await photoFor(replayed.game, replayed.edition);
  const box = { ...(await loadGame(replayed.game)), edition: replayed.edition, photo };
  await styled;
  if (left.aborted) return;
  const playback = new Playback(box, replayed, left);
  /** @type {Chances | undefined} */
  let chances;
  const fetchChances = async () => {
    chances ??= await (id ? get("chances") : api("chances", opened?.file, "POST", left));
    return /** @type {Chances} */ (chances);
  };
  const chart = () => openChances(playback, fetchChances());
  const bar = heading(
    titleOf(box),
    id && againButton(id, left), // first, so that no button moves from under a finger as it appears
    button(t("shell.chances"), chart, { icon: "chart", look: "gold shrinks" }),
    id && iconButton("download", t("shell.download"), () => downloadRecord(id)),
    settingsButton(),
  );
  fill(root, bar, playback.stage, playback.controls);
  playback.start();
}
