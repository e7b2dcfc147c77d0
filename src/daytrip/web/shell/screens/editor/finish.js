// The last page: name the board, see it as it will be played, try it, and keep or save it.

import { t } from "../../../text/index.js";
import { api } from "../../net/api.js";
import {
  chooseEdition,
  keepEdition,
  keptEdition,
  mayKeep,
  onceKept,
  same,
} from "../../own-editions.js";
import { button, sheet } from "../../ui/controls.js";
import { h, s } from "../../ui/dom.js";
import { download } from "../../ui/download.js";
import { keep } from "../../ui/draw.js";
import { showError } from "../../ui/notice.js";
import { boardPreview } from "../lobby/preview.js";
import { photoButton } from "./corners.js";
import { part, textField } from "./fields.js";
import { mark } from "./surface.js";
import { trialPart } from "./trial.js";

/** @import { Game } from "../../game.js" */
/** @import { EditionFile } from "../../net/protocol.js" */
/** @import { Session } from "./session.js" */
/** @import { Page, Path } from "./tools.js" */

/**
 * @param {Session} session
 * @param {Game} game
 * @param {(paths: Path[]) => Node | null} links
 * @param {AbortSignal} left
 * @returns {Page}
 */
export function finishPage(session, game, links, left) {
  const picture = boardPreview(game, left);
  const trial = trialPart(session, links, left);
  /** @type {unknown} */
  let pictured;

  /** Without the photo, so that it shows what has been traced. */
  function preview() {
    const { edition } = session;
    const facts = { ...edition, name: "" };
    // It is measured, so it must be in the page.
    if (!same(facts, pictured)) queueMicrotask(() => picture.show(edition));
    pictured = facts;
    return keep(picture.element);
  }

  async function keepAndPlay() {
    await session.checking;
    const { edition, stored } = session;
    if (!edition) return;
    if (!(await mayKeep(session.game, edition, stored.from))) return;
    const { photo } = stored.version;
    const before = keptEdition(session.game, stored.from) ?? onceKept(session.game, edition);
    const drawn = before?.photo === photo ? before?.drawn : undefined;
    const kept = keepEdition(session.game, { edition, photo, drawn }, stored.from);
    chooseEdition(session.game, { own: kept.id });
    const setUp = `#/new/${session.game}`;
    if (await kept.stored) {
      session.keptAs(kept.id);
      location.hash = setUp;
      return;
    }
    const ways = [saveButton(), button(t("editor.playAnyway"), setUp, { icon: "play" })];
    const why = h("p", {}, t("shell.board.unkept"));
    sheet(t("editor.unkept"), why, h("div", { class: "buttons" }, ways));
  }

  async function saveFile() {
    await session.checking;
    const { tools, draft, problems } = session;
    const edition = tools.editionOf(tools.forFile?.(draft, problems) ?? draft);
    /** @type {EditionFile} */
    const { text } = await api("drafts/file", edition);
    const name = draft.name.replace(/[^\p{L}\p{M}\p{N}]+/gu, " ").trim() || session.game;
    download(`${name}.toml`, new Blob([text], { type: "application/toml" }));
  }

  function saveButton() {
    return button(t("editor.save"), () => saveFile().catch(showError), { icon: "download" });
  }

  /** The rings show whether a new photo fits what was traced. */
  function photoWithSpaces() {
    if (!session.photo) return null;
    const { size, spaces } = session.tools.drawing(session.draft);
    const [width, height] = size;
    const named = { role: "img", "aria-label": t("editor.photo.own") };
    return s(
      "svg",
      { class: "ed-photo", viewBox: `0 0 ${width} ${height}`, ...named },
      s("image", { href: session.photo, width, height, preserveAspectRatio: "none" }),
      spaces.map(({ at }) => mark("selected", at, Math.max(...size) / 50)),
    );
  }

  function photoButtons() {
    const label = t(session.photo ? "editor.photo.change" : "editor.photo.add");
    return h(
      "div",
      { class: "buttons" },
      photoButton(label, ({ key }) => session.changePhoto(key), session.redraw),
      session.photo &&
        button(t("editor.photo.remove"), () => session.changePhoto(undefined), { icon: "bin" }),
    );
  }

  const rename = (/** @type {string} */ name) =>
    session.change((draft) => Object.assign(draft, { name }), "name");

  return {
    describe(problems) {
      const ready = !!session.edition;
      const title = ready ? "editor.ready" : problems ? "editor.notReady" : "editor.checking";
      const look = { icon: /** @type {const} */ ("play"), look: "primary", disabled: !ready };
      return h(
        "div",
        { class: "page ed-parts" },
        part(
          t(title),
          [],
          textField(t("editor.name"), session.draft.name, rename),
          problems,
          h("div", { class: "buttons" }, button(t("editor.keep"), keepAndPlay, look), saveButton()),
          ready && preview(),
          photoWithSpaces(),
          photoButtons(),
          !!session.photo && h("p", { class: "soft" }, t("editor.photo.private")),
        ),
        trial(),
      );
    },
  };
}
