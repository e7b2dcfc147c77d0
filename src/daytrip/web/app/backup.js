// Saving all of this device's games, passports and boards to one file, and restoring it.

import { api, Refusal } from "../shell/net/api.js";
import { host } from "../shell/net/host.js";
import { absorb, everything } from "../shell/storage.js";
import { recordsOf } from "../shell/store/former.js";
import { UNDATED } from "../shell/store/merge.js";
import { download } from "../shell/ui/download.js";
import { notice, showError } from "../shell/ui/notice.js";
import { t } from "../text/index.js";
import { announce } from "./state.js";

export async function saveAll() {
  const kept = { records: [...(await everything())] };
  const answer = await host.request("backup", {
    method: "POST",
    body: JSON.stringify(kept),
  });
  if (!answer.ok) return showError(new Refusal(await answer.json()));
  download(`daytrip-${new Date().toISOString().slice(0, 10)}.backup`, await answer.blob());
  if (kept.records.some(([, { value }]) => value.photo)) announce(() => t("app.savedNoPhoto"));
}

/** Adds to what is here, and replaces nothing. @param {File} file */
export async function restore(file) {
  try {
    /** @type {{games: number, kept: Record<string, any>}} */
    const { games, kept } = await api("restore", file);
    const fitted = await absorb(kept.records ?? recordsOf(kept, UNDATED.formerBackup));
    dispatchEvent(new Event("hashchange"));
    if (!fitted) return notice(t("app.full"));
    announce(() => (games ? t("app.restored", { count: games }) : t("app.restoredNone")));
  } catch (error) {
    showError(error);
  }
}
