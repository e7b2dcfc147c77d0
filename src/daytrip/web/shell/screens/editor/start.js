// Where a draft starts from: a photo, a shipped edition, a file, or one that is kept here.

import { t } from "../../../text/index.js";
import { api } from "../../net/api.js";
import { forgetEdition, keptEditions, onceKept } from "../../own-editions.js";
import { watch } from "../../storage.js";
import { newId } from "../../store/ids.js";
import { askFirst } from "../../ui/ask-first.js";
import { button, heading, iconButton } from "../../ui/controls.js";
import { art, fill, h, picture } from "../../ui/dom.js";
import { draw } from "../../ui/draw.js";
import { showError } from "../../ui/notice.js";
import { editionFileButton } from "../lobby/editions.js";
import { settingsButton } from "../preferences.js";
import { photoButton } from "./corners.js";
import { drafts, forgetDraft, storeDraft, sweepPhotos } from "./drafts.js";
import { part } from "./fields.js";
import { SIDE } from "./surface.js";

/** @import { Own, Kept } from "../../own-editions.js" */
/** @import { Point } from "../../game.js" */
/** @import { Problem } from "../../net/protocol.js" */
/** @import { loadGame } from "../../net/registry.js" */
/** @import { Draft, Stored } from "./drafts.js" */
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
export function startScreen(root, { title }, tools, left) {
  const game = title.name;
  const page = h("main", { class: "page ed-start" });

  /** @param {string} key a draft's */
  function carryOn(key) {
    location.hash = `#/editor/${game}/draft`;
    history.replaceState({ draft: key }, "");
  }

  /** @param {Stored} next */
  function begin(next) {
    if (left.aborted) return;
    for (const { key, unkept } of drafts(game)) if (!unkept) forgetDraft(key);
    const key = `draft.${game}.${newId()}`;
    storeDraft({ ...next, key });
    carryOn(key);
  }

  /** @param {string} shipped @param {{size: Point, key?: string}} [tracing] */
  async function beginAfresh(shipped, tracing) {
    const edition = await api(`games/${game}/editions/${shipped}`);
    const draft = tools.draftOf(tools.translated?.(edition) ?? edition);
    draft.name = t("editor.name.first");
    const taken = [
      ...keptEditions(game).map(({ edition }) => edition.name),
      ...drafts(game).flatMap(({ version, unkept }) => (unkept ? version.draft.name : [])),
    ];
    for (let number = 2; taken.includes(draft.name); number++)
      draft.name = t("editor.name.next", { number });
    if (tracing) tools.clear(draft, tracing.size);
    begin({ version: { draft, photo: tracing?.key }, unkept: !!tracing?.key });
  }

  /** @param {Own} own @param {string} [from] */
  function beginWith({ edition, photo }, from) {
    return begin({ version: { draft: tools.draftOf(edition), photo }, from, unkept: false });
  }

  /** Only the very same edition has a kept one's photo. @param {Kept["edition"]} edition */
  function beginWithFile(edition) {
    return beginWith({ ...onceKept(game, edition), edition });
  }

  /** @param {Kept} own */
  async function remove({ id, label: name }) {
    const [question, detail] = [t("editor.delete.ask", { name }), t("editor.delete.means")];
    const words = { question, detail, destroy: t("shell.delete"), keep: t("shell.board.keep") };
    if (!(await askFirst(words))) return;
    forgetEdition(game, id);
    for (const { key, from, unkept } of drafts(game)) if (from === id && !unkept) forgetDraft(key);
    await sweepPhotos();
    show();
  }

  /** @param {Draft} draft */
  async function throwAway({ key, version }) {
    const question = t("editor.discard.ask", { name: version.draft.name });
    const words = { question, destroy: t("editor.discard"), keep: t("shell.board.keep") };
    if (!(await askFirst(words))) return;
    forgetDraft(key);
    await sweepPhotos();
    show();
  }

  /** @param {Draft} draft */
  function draftRow(draft) {
    const { name } = draft.version.draft;
    return h(
      "div",
      { class: "ed-unfinished", "data-key": draft.key },
      button(t("editor.carryOn", { name }), () => carryOn(draft.key), {
        icon: "pencil",
        look: "gold big",
      }),
      iconButton("bin", t("editor.discard.named", { name }), () => throwAway(draft)),
    );
  }

  /** @param {Kept} own */
  function keptRow(own) {
    const { id, label: name } = own;
    const edit = {
      icon: /** @type {const} */ ("pencil"),
      "aria-label": t("editor.edit.named", { name }),
    };
    return h(
      "li",
      { "data-key": id },
      h("bdi", {}, name),
      button(t("editor.edit"), () => beginWith(own, id), edit),
      iconButton("bin", t("editor.delete", { name }), () => remove(own)),
    );
  }

  /** @param {Problem} problem */
  function mendable(problem) {
    const ofName = problem.path[0] === "name";
    return ofName || problem.code === "more" || tools.canMend(problem);
  }

  function show() {
    const kept = keptEditions(game);
    const [standin] = title.editions;
    draw(
      page,
      drafts(game)
        .filter(({ unkept }) => unkept)
        .map(draftRow),
      part(
        t("editor.photo"),
        [],
        photographing(),
        h("p", {}, t("editor.photo.how")),
        h(
          "div",
          { class: "ed-first" },
          photoButton(t("editor.photo.take"), (photo) => beginAfresh(standin, photo), show),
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
            button(t(`${game}.edition.${name}`), () => beginAfresh(name).catch(showError)),
          ),
          button(t("editor.blank"), () => beginAfresh(standin, { size: BLANK }).catch(showError)),
          editionFileButton(game, beginWithFile, mendable),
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
  watch(show, left);
  sweepPhotos();
}
