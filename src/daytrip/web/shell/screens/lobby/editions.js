// Choosing the board: a shipped edition or a file of one's own, drawn as it will be played. Both
// the choice and the file are kept for next time.

import { t } from "../../../text/index.js";
import { api, Refusal } from "../../net/api.js";
import { onlooker } from "../../onlooker.js";
import { load, save } from "../../storage.js";
import { fileButton, sheet, toggle } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { draw } from "../../ui/draw.js";
import { explain, showError } from "../../ui/notice.js";

/** @import { Board, Game } from "../../game.js" */
/** @import { CheckedEdition, GameStatus } from "../../net/protocol.js" */

/**
 * @param {{title: GameStatus, game: Game}} loaded
 * @param {() => void} changed
 * @param {AbortSignal} left
 */
export async function editionPicker({ title, game }, changed, left) {
  const key = `board.${title.name}`;
  /** With no `shipped` name, the user's own is chosen. @type {{shipped: string | null, own?: CheckedEdition}} */
  let { shipped, own } = load(key, { shipped: "standin" });
  const fetched = async (/** @type {string | null} */ name) =>
    name ? api(`games/${title.name}/editions/${name}`) : own?.edition;
  let edition = await fetched(shipped);
  let choosing = Promise.resolve();
  /** @type {Board | undefined} */
  let board;
  const list = h("div", { class: "editions" });
  const frame = h("div", { class: "preview stage", role: "img", "aria-label": t("shell.preview") });
  left.addEventListener("abort", () => board?.destroy());

  function preview() {
    const radio = (/** @type {string} */ label, /** @type {string | null} */ name) =>
      toggle(label, name === shipped, () => choose(name), { type: "radio", name: "edition" });
    const command = h("code", {}, `daytrip edition export ${title.name}`);
    draw(
      list,
      title.editions.map((name) => radio(t(`${title.name}.edition.${name}`), name)),
      own && radio(own.name, null),
      // No type is asked for: iOS does not know TOML, and would grey every such file out.
      fileButton(t("shell.ownEdition"), "", upload),
      h("small", { class: "soft" }, t("shell.ownEdition.how"), " ", command),
    );
    const root = h("div", { class: "board", inert: true });
    board?.destroy();
    fill(frame, root);
    board = game.mount(root, onlooker("preview", edition, [], []));
  }

  /** @param {string | null} name */
  function choose(name) {
    choosing = choosing.then(async () => {
      try {
        edition = await fetched(name);
        shipped = name;
        save(key, { shipped, own });
      } catch (error) {
        showError(error);
      }
      if (left.aborted) return;
      preview();
      changed();
    });
  }

  /** @param {File} file */
  async function upload(file) {
    try {
      /** @type {CheckedEdition} */
      const checked = await api("editions", file);
      if (checked.game !== title.name) throw new Refusal({ code: "other_game", params: {} });
      own = checked;
      choose(null);
    } catch (error) {
      sheet(file.name, explain(error));
    }
  }

  const legend = h("legend", {}, h("h2", {}, t("shell.board")));
  return {
    element: h("fieldset", { class: "panel" }, legend, h("div", { class: "picker" }, list, frame)),
    preview,
    edition: () => edition,
    /** The edition as a request for a table names it. */
    request: () => choosing.then(() => shipped ?? edition),
  };
}
