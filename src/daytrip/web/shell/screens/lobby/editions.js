// Choosing the board: a shipped edition or one that this device keeps. The choice is remembered.

import { t } from "../../../text/index.js";
import {
  boardOf,
  chooseBoard,
  chosenBoard,
  keepBoard,
  keptBoard,
  keptBoards,
  mayKeep,
  photoFor,
  same,
} from "../../boards.js";
import { api, Refusal } from "../../net/api.js";
import { button, fileButton, sheet, toggle } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { draw } from "../../ui/draw.js";
import { explain, showError } from "../../ui/notice.js";
import { boardPreview } from "./preview.js";

/** @import { Board, Choice, Kept } from "../../boards.js" */
/** @import { Game } from "../../game.js" */
/** @import { CheckedEdition, GameStatus } from "../../net/protocol.js" */

/**
 * A button that opens an edition file of one game, or says what is wrong with it.
 * @param {string} game
 * @param {(edition: Kept["edition"]) => unknown} opened
 * @param {string[]} [mendable] the codes of problems that do not keep a file from opening
 */
export function editionFileButton(game, opened, mendable = []) {
  /** @param {File} file @returns {Promise<CheckedEdition>} */
  const read = (file) =>
    api("editions", file).catch((error) => {
      const problems = error instanceof Refusal ? error.params.problems : undefined;
      if (!problems?.every(({ code }) => mendable.includes(code))) throw error;
      return api("drafts/read", file).catch(() => Promise.reject(error));
    });
  // No type is asked for: iOS does not know TOML, and would grey every such file out.
  return fileButton(t("shell.board.open"), "", async (file) => {
    try {
      const checked = await read(file);
      if (checked.game !== game) throw new Refusal({ code: "other_game", params: {} });
      await opened(/** @type {Kept["edition"]} */ (checked.edition));
    } catch (error) {
      sheet(file.name, explain(error));
    }
  });
}

/**
 * @param {{title: GameStatus, game: Game}} loaded
 * @param {() => void} changed
 * @param {AbortSignal} left
 */
export async function editionPicker(
  { title: { name: game, editions }, game: drawn },
  changed,
  left,
) {
  /** @param {Choice} choice */
  async function fetched(choice) {
    /** @type {Record<string, unknown> | undefined} */
    const edition = choice.own
      ? keptBoard(game, choice.own)?.edition
      : await api(`games/${game}/editions/${choice.shipped}`);
    if (!edition) throw new Refusal({ code: "not_found", params: {} });
    return { choice, edition, photo: choice.own && (await photoFor(game, edition)) };
  }
  let chosen = await fetched(chosenBoard(game));
  let choosing = Promise.resolve();
  const list = h("div", { class: "editions" });
  const picture = boardPreview(drawn, left);

  function preview() {
    const radio = (/** @type {string} */ label, /** @type {Choice} */ choice) =>
      toggle(label, same(choice, chosen.choice), () => choose(choice), {
        type: "radio",
        name: "edition",
      });
    const own = chosen.choice.own && keptBoard(game, chosen.choice.own);
    draw(
      list,
      editions.map((shipped) => radio(t(`${game}.edition.${shipped}`), { shipped })),
      keptBoards(game).map(({ id, label }) => radio(label, { own: id })),
      own &&
        (chosen.photo || own.drawn) &&
        toggle(t("shell.board.onPhoto"), !own.drawn, (on) => keep({ ...own, drawn: !on })),
      h(
        "div",
        { class: "buttons" },
        button(t("shell.board.make"), `#/editor/${game}`, { icon: "pencil", look: "gold" }),
        editionFileButton(game, opened),
      ),
    );
    picture.show(chosen.edition, chosen.photo);
  }

  /** @param {Choice} choice */
  function choose(choice) {
    choosing = choosing.then(async () => {
      try {
        chosen = await fetched(choice);
        chooseBoard(game, choice);
      } catch (error) {
        showError(error);
      }
      if (left.aborted) return;
      preview();
      changed();
    });
  }

  /** @param {Board} board */
  function keep(board) {
    choose({ own: keepBoard(game, board).id });
  }

  /** Only the very same board has a kept one's photo. @param {Kept["edition"]} edition */
  async function opened(edition) {
    if (await mayKeep(game, edition)) keep({ ...boardOf(game, edition), edition });
  }

  const legend = h("legend", {}, h("h2", {}, t("shell.board")));
  const both = h("div", { class: "picker" }, list, picture.element);
  return {
    element: h("fieldset", { class: "panel" }, legend, both),
    preview,
    edition: () => chosen.edition,
    /** The edition as a request for a table names it. */
    request: () => choosing.then(() => chosen.choice.shipped ?? chosen.edition),
  };
}
