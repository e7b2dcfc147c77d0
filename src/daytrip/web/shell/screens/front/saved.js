// This device's games, to go on with, watch again or delete.

import { listOf, locale, t } from "../../../text/index.js";
import { forgetAllBut } from "../../memory.js";
import { api } from "../../net/api.js";
import { button, closeSheet, iconButton, sheet } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { showError } from "../../ui/notice.js";
import { seatBadge } from "../../ui/seats.js";

/** @import { SavedTable } from "../../net/protocol.js" */

export async function savedTables() {
  /** @type {{tables: SavedTable[]}} */
  const { tables } = await api("tables");
  forgetAllBut(tables.map(({ id }) => id));
  return tables;
}

/** The whole list, and a short cut to the latest game if it is unfinished. @param {SavedTable[]} tables */
export function savedGames(tables) {
  const [first] = tables;
  if (!first) return {};
  const label = t("shell.goOn", { game: t(`${first.game}.title`) });
  const latest = button(label, `#table/${first.id}`, { icon: "play", look: "gold latest" });
  const dates = new Intl.DateTimeFormat(locale(), { dateStyle: "medium", timeStyle: "short" });
  const rows = tables.map((table) =>
    row(table, dates, () => {
      if (table === first) latest.remove();
      if (!list.querySelector("li")) list.remove();
    }),
  );
  const list = h("section", { class: "saved" }, h("h2", {}, t("shell.saved")), h("ul", {}, rows));
  return { list, latest: first.phase !== "over" && latest };
}

/** @param {SavedTable} table @param {Intl.DateTimeFormat} dates @param {() => void} removed */
function row({ id, game, phase, updated, seats }, dates, removed) {
  const title = t(`${game}.title`);
  const names = listOf(seats.map(({ name }) => name).filter(Boolean));
  const remove = async () => {
    await api(`tables/${id}`, undefined, "DELETE");
    closeSheet();
    item.remove();
    removed();
  };
  const confirm = () =>
    sheet(
      t("shell.delete.ask"),
      h("p", {}, t("shell.delete.means")),
      h(
        "div",
        { class: "buttons" },
        button(t("shell.delete.keep"), closeSheet),
        button(t("shell.delete"), () => remove().catch(showError), { icon: "bin", look: "danger" }),
      ),
    );
  const item = h(
    "li",
    { class: "panel" },
    h(
      "div",
      {},
      h("h3", {}, title),
      h(
        "p",
        {},
        seats.map((_, seat) => seatBadge(seat)),
        " ",
        names,
      ),
      h("p", { class: "soft" }, `${t(`shell.phase.${phase}`)} · ${dates.format(updated * 1000)}`),
    ),
    phase === "over"
      ? button(t("shell.replay"), `#replay/${id}`, { icon: "chart", look: "shrinks" })
      : button(t("shell.resume"), `#table/${id}`, { icon: "play", look: "primary shrinks" }),
    iconButton("bin", t("shell.delete"), confirm),
  );
  return item;
}
