// Choosing the board: a shipped edition or a file of one's own, drawn as it will be played.

import { t } from "../../../text/index.js";
import { api, Refusal } from "../../net/api.js";
import { onlooker } from "../../onlooker.js";
import { fileButton, refill, sheet, toggle } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { explain, showError } from "../../ui/notice.js";

/** @import { Board, Game } from "../../game.js" */
/** @import { Title } from "../../net/protocol.js" */

/** @typedef {{label: string, shipped?: string, edition?: unknown}} Option */

/**
 * @param {{title: Title, game: Game}} loaded
 * @param {() => void} changed
 * @param {AbortSignal} left
 */
export async function editionPicker({ title, game }, changed, left) {
  const label = (/** @type {string} */ name) => t(`${title.name}.edition.${name}`);
  /** @type {Option[]} */
  const options = title.editions.map((shipped) => ({ shipped, label: label(shipped) }));
  let chosen = await fetched(options.find(({ shipped }) => shipped === "standin") ?? options[0]);
  /** @type {Board | undefined} */
  let board;
  const list = h("div", { class: "editions" });
  const frame = h("div", { class: "preview stage", role: "img", "aria-label": t("shell.preview") });
  left.addEventListener("abort", () => board?.destroy());

  /** @param {Option} option */
  async function fetched(option) {
    option.edition ??= await api(`games/${title.name}/editions/${option.shipped}`);
    return option;
  }

  function preview() {
    const radio = (/** @type {Option} */ option, /** @type {number} */ index) => {
      const attributes = { type: "radio", name: "edition", id: `edition-${index}` };
      const pick = () => choose(option).catch(showError);
      return toggle(option.label, option === chosen, pick, attributes);
    };
    const command = h("code", {}, `daytrip edition export ${title.name}`);
    const how = h("small", { class: "soft" }, t("shell.ownEdition.how"), " ", command);
    refill(list, options.map(radio), fileButton(t("shell.ownEdition"), ".toml", upload), how);
    const root = h("div", { class: "board", inert: true });
    board?.destroy();
    fill(frame, root);
    board = game.mount(root, onlooker("preview", chosen.edition, [], []));
  }

  /** @param {Option} option */
  async function choose(option) {
    chosen = await fetched(option);
    preview();
    changed();
  }

  /** @param {File} file */
  async function upload(file) {
    try {
      /** @type {{game: string, name: string, edition: unknown}} */
      const own = await api("editions", file);
      if (own.game !== title.name) throw new Refusal({ code: "other_game", params: {} });
      const option = { label: own.name, edition: own.edition };
      options[title.editions.length] = option;
      await choose(option);
    } catch (error) {
      sheet(file.name, explain(error));
    }
  }

  const legend = h("legend", {}, h("h2", {}, t("shell.board")));
  return {
    element: h("fieldset", { class: "panel" }, legend, h("div", { class: "picker" }, list, frame)),
    preview,
    edition: () => chosen.edition,
    /** The edition as a request for a table names it. */
    request: () => chosen.shipped ?? chosen.edition,
  };
}
