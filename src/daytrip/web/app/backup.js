// Saving all of this device's games, passports and boards to one file, and restoring it.

import { api, Refusal } from "../shell/net/api.js";
import { host } from "../shell/net/host.js";
import { join } from "../shell/passports.js";
import { everything, load, save } from "../shell/storage.js";
import { download } from "../shell/ui/download.js";
import { showError } from "../shell/ui/notice.js";
import { t } from "../text/index.js";
import { announce } from "./state.js";

/** @import { Passport } from "../shell/passports.js" */

export async function saveAll() {
  const answer = await host.request("backup", {
    method: "POST",
    body: JSON.stringify(everything()),
  });
  if (!answer.ok) return showError(new Refusal(await answer.json()));
  download(`daytrip-${new Date().toISOString().slice(0, 10)}.backup`, await answer.blob());
}

/** Adds to what is here, and replaces nothing. @param {File} file */
export async function restore(file) {
  try {
    /** @type {{games: number, kept: {passports?: Passport[]}}} */
    const { games, kept } = await api("restore", file);
    const { passports = [], ...others } = kept;
    for (const passport of passports) join(passport.name, passport);
    for (const [name, value] of Object.entries(others)) save(name, load(name, value));
    dispatchEvent(new Event("hashchange"));
    announce(() => (games ? t("app.restored", { count: games }) : t("app.restoredNone")));
  } catch (error) {
    showError(error);
  }
}
