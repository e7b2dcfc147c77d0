// Where a board starts from: a photo, a shipped board, a file, or one that is kept here.

import { t } from "../../../text/index.js";
import { forgetBoard, keptBoard, keptBoards } from "../../boards.js";
import { api } from "../../net/api.js";
import { forgetPhotosBut } from "../../photos.js";
import { askFirst } from "../../ui/ask-first.js";
import { button, heading, iconButton } from "../../ui/controls.js";
import { art, fill, h, picture } from "../../ui/dom.js";
import { draw } from "../../ui/draw.js";
import { showError } from "../../ui/notice.js";
import { editionFileButton } from "../lobby/editions.js";
import { settingsButton } from "../preferences.js";
import { photoButton } from "./corners.js";
import { part } from "./fields.js";
import { storeDraft, storedDraft } from "./session.js";
import { SIDE } from "./surface.js";

/** @import { Kept } from "../../boards.js" */
/** @import { Point } from "../../game.js" */
/** @import { loadGame } from "../../net/registry.js" */
/** @import { Stored } from "./session.js" */
/** @import { Tools } from "./tools.js" */

/** @type {Point} */
const BLANK = [SIDE, SIDE * 0.7];

/** A tablet held over a board. */
function photographing() {
  return picture(
    "0 0 240 130",
    art`<g stroke="#3b2a20" stroke-width="3" stroke-linejoin="round">
      <path d="M42 66h156l34 58H8z" fill="#cbe6a3"/>
      <path d="M46 108q24-34 62-12t88-6" fill="none" stroke-dasharray="2 7" stroke-linecap="round"/>
      <ellipse cx="46" cy="108" rx="10" ry="6" fill="#ff62ab"/><ellipse cx="108" cy="96" rx="10" ry="6" fill="#2f8fe8"/>
      <ellipse cx="194" cy="90" rx="10" ry="6" fill="#ff9420"/>
      <path d="M84 50 42 66m114-16 42 16" stroke="#c8381f" stroke-dasharray="4 6"/>
      <rect x="80" y="4" width="80" height="52" rx="8" fill="#27305c"/>
      <path d="M97 17h46l8 27H89z" fill="#cbe6a3" stroke="#ffcf3f"/></g>`,
  );
}

/**
 * @param {HTMLElement} root
 * @param {Awaited<ReturnType<typeof loadGame>>} loaded
 * @param {Tools} tools
 * @param {AbortSignal} left
 */
export async function startScreen(root, { title, status }, tools, left) {
  const game = title.name;
  const page = h("main", { class: "page ed-start" });
  const sweep = () =>
    forgetPhotosBut(() =>
      status.games.flatMap(({ name }) => [
        storedDraft(name)?.version.photo,
        ...keptBoards(name).map(({ photo }) => photo),
      ]),
    );

  /** @param {Stored} next */
  async function begin(next) {
    const before = storedDraft(game);
    const question = t("editor.discard.ask", { name: before?.version.draft.name ?? "" });
    const words = { question, destroy: t("editor.discard"), keep: t("shell.board.keep") };
    if ((before?.unkept && !(await askFirst(words))) || left.aborted) return;
    storeDraft(game, next);
    location.hash = `#/editor/${game}/draft`;
  }

  /** @param {string} shipped @param {{size: Point, key?: string}} [tracing] */
  async function beginAfresh(shipped, tracing) {
    try {
      const edition = await api(`games/${game}/editions/${shipped}`);
      const draft = tools.draftOf(tools.translated?.(edition) ?? edition);
      draft.name = t("editor.name.first");
      for (let number = 2; keptBoard(game, draft.name); number++)
        draft.name = t("editor.name.next", { number });
      if (tracing) tools.clear(draft, tracing.size);
      await begin({ version: { draft, photo: tracing?.key }, unkept: !!tracing?.key });
    } catch (error) {
      showError(error);
    }
  }

  /** @param {Kept} board @param {string} [from] */
  function beginWith({ edition, photo }, from) {
    return begin({ version: { draft: tools.draftOf(edition), photo }, from, unkept: false });
  }

  /** A file of the same name as a kept board keeps that board's photo. @param {Kept["edition"]} edition */
  function beginWithFile(edition) {
    return beginWith({ ...keptBoard(game, edition.name), edition });
  }

  /** @param {string} name */
  async function remove(name) {
    const [question, detail] = [t("editor.delete.ask", { name }), t("editor.delete.means")];
    const words = { question, detail, destroy: t("shell.delete"), keep: t("shell.board.keep") };
    if (!(await askFirst(words))) return;
    forgetBoard(game, name);
    const stored = storedDraft(game);
    if (stored?.from === name && !stored.unkept) storeDraft(game, null);
    await sweep();
    show();
  }

  /** @param {Kept} board */
  function keptRow(board) {
    const { name } = board.edition;
    const edit = {
      icon: /** @type {const} */ ("pencil"),
      "aria-label": t("editor.edit.named", { name }),
    };
    return h(
      "li",
      { "data-key": name },
      h("bdi", {}, name),
      button(t("editor.edit"), () => beginWith(board, name), edit),
      iconButton("bin", t("editor.delete", { name }), () => remove(name)),
    );
  }

  function show() {
    const [stored, kept] = [storedDraft(game), keptBoards(game)];
    const [standin] = title.editions;
    draw(
      page,
      stored?.unkept &&
        button(t("editor.carryOn", { name: stored.version.draft.name }), `#/editor/${game}/draft`, {
          icon: "pencil",
          look: "gold big",
        }),
      part(
        t("editor.photo"),
        [],
        photographing(),
        h("p", {}, t("editor.photo.how")),
        h(
          "div",
          { class: "ed-first" },
          photoButton(t("editor.photo.take"), (photo) => beginAfresh(standin, photo)),
        ),
        h("p", { class: "soft" }, t("editor.photo.private")),
      ),
      part(
        t("editor.otherStart"),
        [],
        h(
          "div",
          { class: "buttons" },
          title.editions.map((name) =>
            button(t(`${game}.edition.${name}`), () => beginAfresh(name)),
          ),
          button(t("editor.blank"), () => beginAfresh(standin, { size: BLANK })),
          editionFileButton(game, beginWithFile, tools.mendable),
        ),
      ),
      kept.length > 0 &&
        part(t("editor.kept"), [], h("ul", { class: "ed-kept" }, kept.map(keptRow))),
    );
  }

  const back = iconButton("back", t("editor.toSetup"), `#/new/${game}`);
  const bar = heading(t("editor.title", { game: t(`${game}.title`) }), settingsButton());
  bar.firstChild?.after(back);
  fill(root, bar, page);
  show();
  sweep();
}
