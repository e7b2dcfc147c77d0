// The replay screen: a finished game from a table or from a file.

import { t } from "../../../text/index.js";
import { photoFor } from "../../boards.js";
import { api } from "../../net/api.js";
import { playAgain } from "../../net/new-table.js";
import { loadGame, titleOf } from "../../net/registry.js";
import { button, heading, iconButton } from "../../ui/controls.js";
import { fill, loadStyle } from "../../ui/dom.js";
import { downloadRecord } from "../../ui/download.js";
import { settingsButton } from "../preferences.js";
import { openChances } from "./chances.js";
import { Playback } from "./playback.js";
import { opened } from "./record.js";

/** @import { Chances, Replay, Screen } from "../../net/protocol.js" */

const styled = loadStyle(new URL("replay.css", import.meta.url));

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
    button(t("shell.chances"), chart, { icon: "chart", look: "gold shrinks" }),
    id && button(t("shell.again"), () => playAgain(id), { look: "primary" }),
    id && iconButton("download", t("shell.download"), () => downloadRecord(id)),
    settingsButton(),
  );
  fill(root, bar, playback.stage, playback.controls);
  playback.start();
}
