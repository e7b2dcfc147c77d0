// Saving a backup and restoring one, as the family sees it.

import { t } from "../../../text/index.js";
import { backUp, restore } from "../../backup.js";
import { joinPeople, people, sameName } from "../../people.js";
import { askFirst } from "../../ui/ask-first.js";
import { button, sheet } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { download } from "../../ui/download.js";
import { explain, notice } from "../../ui/notice.js";

/** @template T @param {string} title @param {Promise<T>} work @returns {Promise<T | undefined>} */
async function waitFor(title, work) {
  const words = h("p", { role: "status" }, h("span", { class: "spinner" }), t("shell.backup.wait"));
  const dialog = sheet(title, words);
  try {
    const result = await work;
    dialog.close();
    return result;
  } catch (error) {
    sheet(title, h("div", { role: "alert" }, explain(error)));
    return undefined;
  }
}

export async function saveAll() {
  const saved = await waitFor(t("shell.backup.save"), backUp());
  if (!saved) return;
  await download(`daytrip-${new Date().toISOString().slice(0, 10)}.backup`, saved.file);
  const leftOut = [
    saved.away && t("app.away.backup"),
    saved.shared && t("shell.backup.shared", { count: saved.shared }),
    saved.damaged && t("shell.backup.unread", { count: saved.damaged }),
  ].flatMap((words) => (words ? h("p", {}, words) : []));
  if (leftOut.length) notice(...leftOut);
}

/** A name entered on two devices may be one person, or two. @param {string[]} before who was here */
async function askAboutNamesakes(before) {
  for (const { id, ids, name } of people()) {
    const here = people().find((other) => other.id !== id && sameName(other.name, name));
    if (!here || ids.some((each) => before.includes(each))) continue;
    const question = t("shell.passport.join.ask", { name: name || t("shell.passport.nameless") });
    const words = { destroy: t("shell.passport.join"), keep: t("shell.passport.join.not") };
    if (await askFirst({ question, ...words })) joinPeople(id, here.id);
  }
}

/** @param {File} file */
export async function restoreFrom(file) {
  const before = people().map(({ id }) => id);
  const games = await waitFor(t("shell.backup.restore"), restore(file));
  dispatchEvent(new Event("restored"));
  if (!games) return;
  await askAboutNamesakes(before);
  const { added, damaged } = games;
  const outcome = added ? "shell.backup.restored" : !damaged && "shell.backup.known";
  notice(
    outcome && h("p", {}, t(outcome, { count: added })),
    damaged > 0 && h("p", {}, t("shell.backup.damaged", { count: damaged })),
  );
}

/** For a backup that was chosen in place of another kind of file. @param {File} file */
export function offerToRestore(file) {
  const go = button(t("shell.backup.restoreIt"), () => restoreFrom(file), { look: "primary" });
  sheet(file.name, h("p", {}, t("shell.backup.mistaken")), h("div", { class: "buttons" }, go));
}
