// Behind the grown-ups' door: the backup, records, the editor and each game's own tools.

import { t } from "../../../text/index.js";
import { loadedBoxArt } from "../../net/registry.js";
import { button, closeSheet, fileButton, sheet } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { openRecord } from "../replay/record.js";
import { restoreFrom, saveAll } from "./restoring.js";

/** @import { GameStatus } from "../../net/protocol.js" */
/** @import { Child } from "../../ui/dom.js" */

/** @param {GameStatus[]} games whose box art is loaded */
export function openGrownUps(games) {
  const editors = games.map(({ name }) =>
    button(t("shell.ownBox.way", { game: t(`${name}.title`) }), `#/editor/${name}`, {
      icon: "pencil",
    }),
  );
  const tools = games.flatMap(({ name }) =>
    Object.keys(loadedBoxArt.get(name)?.screens ?? {}).map((screen) => {
      const label = { tool: t(`${name}.screen.${screen}`), game: t(`${name}.title`) };
      return button(t("shell.ownBox.tool", label), `#/screen/${name}/${screen}`, { icon: "log" });
    }),
  );
  const replay = (/** @type {File} */ file) => {
    closeSheet();
    openRecord(file);
  };
  sheet(
    t("shell.grownUps"),
    shelf(
      "backup",
      button(t("shell.backup.save"), saveAll, { icon: "download" }),
      fileButton(t("shell.backup.restore"), "", restoreFrom),
    ),
    shelf("ownBox", editors, tools),
    shelf("records", fileButton(t("shell.openRecord"), ".json,application/json", replay)),
  );
}

/** @param {string} name @param {Child[]} ways */
function shelf(name, ...ways) {
  return h(
    "section",
    { class: `grown-ups ${name}` },
    h("h3", {}, t(`shell.${name}`)),
    h("p", { class: "soft" }, t(`shell.${name}.why`)),
    ...ways,
  );
}
