// Saving all of this device's games, passports and boards to one file, and restoring it.

import { addBoard, gameKeptAt } from "../shell/boards.js";
import { api, Refusal } from "../shell/net/api.js";
import { host } from "../shell/net/host.js";
import { join } from "../shell/passports.js";
import { everything, load, save } from "../shell/storage.js";
import { download } from "../shell/ui/download.js";
import { notice, showError } from "../shell/ui/notice.js";
import { t } from "../text/index.js";
import { announce } from "./state.js";

/** @import { Kept } from "../shell/boards.js" */
/** @import { Passport } from "../shell/passports.js" */

export async function saveAll() {
  const kept = everything();
  const answer = await host.request("backup", {
    method: "POST",
    body: JSON.stringify(kept),
  });
  if (!answer.ok) return showError(new Refusal(await answer.json()));
  download(`daytrip-${new Date().toISOString().slice(0, 10)}.backup`, await answer.blob());
  const photographed = Object.entries(kept).some(
    ([name, value]) => gameKeptAt(name) && /** @type {Kept} */ (value).photo,
  );
  if (photographed) announce(() => t("app.savedNoPhoto"));
}

/** False if there is no room. @param {string} name @param {any} value */
function add(name, value) {
  const game = gameKeptAt(name);
  if (game) return addBoard(game, value);
  const here = load(name, value);
  // A draft that holds no work of its own gives way to one that does.
  return save(name, here?.unkept === false && value?.unkept ? value : here);
}

/** Adds to what is here, and replaces nothing. @param {File} file */
export async function restore(file) {
  try {
    /** @type {{games: number, kept: {passports?: Passport[]}}} */
    const { games, kept } = await api("restore", file);
    const { passports = [], ...others } = kept;
    for (const passport of passports) join(passport.name, passport);
    const fitted = Object.entries(others).map(([name, value]) => add(name, value));
    dispatchEvent(new Event("hashchange"));
    if (fitted.includes(false)) return notice(t("app.full"));
    announce(() => (games ? t("app.restored", { count: games }) : t("app.restoredNone")));
  } catch (error) {
    showError(error);
  }
}
