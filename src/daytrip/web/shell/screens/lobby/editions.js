// Choosing the edition: a shipped one or one that this device keeps. The choice is remembered.
// Until one is made, the edition follows who is playing.

import { t } from "../../../text/index.js";
import { api, Refusal } from "../../net/api.js";
import { ownName } from "../../net/registry.js";
import {
  chooseEdition,
  chosenEdition,
  keepEdition,
  keptEdition,
  keptEditions,
  mayKeep,
  onceKept,
  photoFor,
  same,
} from "../../own-editions.js";
import { button, fileButton, sheet, toggle } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { draw } from "../../ui/draw.js";
import { explain } from "../../ui/notice.js";
import { boardPreview } from "./preview.js";

/** @import { Own, Choice, Kept } from "../../own-editions.js" */
/** @import { Game } from "../../game.js" */
/** @import { CheckedEdition, GameStatus, Problem } from "../../net/protocol.js" */

/**
 * A button that opens an edition file of one game, or says what is wrong with it.
 * @param {string} game
 * @param {(edition: Kept["edition"]) => unknown} opened
 * @param {(problem: Problem) => boolean} [mendable] whether a file opens in spite of a problem
 */
export function editionFileButton(game, opened, mendable = () => false) {
  /** @param {File} file @returns {Promise<CheckedEdition>} */
  const read = (file) =>
    api("editions", file).catch((error) => {
      const problems = error instanceof Refusal ? error.params.problems : undefined;
      if (!problems?.every(mendable)) throw error;
      return api("drafts/read", file).catch(() => Promise.reject(error));
    });
  // No type is asked for: iOS does not know TOML, and would grey every such file out.
  return fileButton(t("shell.board.open"), "", async (file) => {
    try {
      const { isBackup } = await import("../../store/backup-file.js");
      if (await isBackup(file)) return (await import("../front/restoring.js")).offerToRestore(file);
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
export function editionPicker({ title: { name: game, editions }, game: drawn }, changed, left) {
  let picked = chosenEdition(game);
  /** @type {{choice: Choice, edition: Record<string, unknown>, photo?: string} | undefined} */
  let shown;
  const list = h("div", { class: "editions" });
  const picture = boardPreview(drawn, left);

  /** Fetch and draw the picked edition, or else this one. @param {string | null} advised */
  async function settle(advised) {
    const choice = picked ?? { shipped: advised ?? editions[0] };
    const own = choice.own ? keptEdition(game, choice.own) : undefined;
    /** @type {Record<string, unknown> | undefined} */
    const edition = choice.own
      ? own?.edition
      : same(choice, shown?.choice)
        ? shown?.edition
        : await api(`games/${game}/editions/${choice.shipped}`);
    if (!edition) throw new Refusal({ code: "not_found", params: {} });
    const next = { choice, edition, photo: own && (await photoFor(game, edition)) };
    const fresh = !same([choice, next.photo], [shown?.choice, shown?.photo]);
    shown = next;
    if (left.aborted) return;
    if (fresh) picture.show(edition, next.photo);
    drawList(own);
  }

  /** @param {Kept | undefined} own */
  function drawList(own) {
    const radio = (/** @type {string} */ label, /** @type {Choice | undefined} */ choice) =>
      toggle(label, same(choice, picked), () => choose(choice), { type: "radio", name: "edition" });
    draw(
      list,
      radio(t("shell.board.auto"), undefined),
      editions.map((shipped) => radio(t(`${game}.edition.${shipped}`), { shipped })),
      keptEditions(game).map(({ id, label }) => radio(label, { own: id })),
      own &&
        (shown?.photo || own.drawn) &&
        toggle(t("shell.board.onPhoto"), !own.drawn, (on) => keep({ ...own, drawn: !on })),
      h(
        "div",
        { class: "buttons" },
        button(t("shell.board.make"), `#/editor/${game}`, { icon: "pencil", look: "gold" }),
        editionFileButton(game, opened),
      ),
    );
  }

  /** @param {Choice | undefined} choice */
  function choose(choice) {
    picked = choice;
    chooseEdition(game, choice);
    changed();
  }

  /** @param {Own} own */
  function keep(own) {
    choose({ own: keepEdition(game, own).id });
  }

  /** Only the very same edition has a kept one's photo. @param {Kept["edition"]} edition */
  async function opened(edition) {
    if (await mayKeep(game, edition)) keep({ ...onceKept(game, edition), edition });
  }

  const legend = h("legend", {}, h("h2", {}, t("shell.board")));
  return {
    element: h("fieldset", { class: "panel" }, legend, list),
    picture: picture.element,
    settle,
    /** The picked edition as set-up names it, if one is picked. */
    wish: () => picked && (picked.shipped ?? "own"),
    edition: () => shown?.edition,
    name: () =>
      shown?.choice.shipped
        ? t(`${game}.edition.${shown.choice.shipped}`)
        : ownName(game, `${shown?.edition.name}`),
    /** The edition as a request for a table names it. */
    request: () => shown?.choice.shipped ?? shown?.edition,
  };
}
