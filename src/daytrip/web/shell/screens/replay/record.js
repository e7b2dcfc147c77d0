// A record opened from a file. It is replayed from memory, and stored nowhere.

import { api } from "../../net/api.js";
import { isBackup } from "../../store/backup-file.js";
import { sheet } from "../../ui/controls.js";
import { explain } from "../../ui/notice.js";

/** @import { Replay } from "../../net/protocol.js" */

/** @type {{file: File, replay: Replay} | undefined} */
export let opened;

/** @param {File} file */
export async function openRecord(file) {
  try {
    if (await isBackup(file)) return (await import("../front/restoring.js")).offerToRestore(file);
    opened = { file, replay: await api("replays", file) };
    location.hash = "replay";
  } catch (error) {
    sheet(file.name, explain(error));
  }
}
