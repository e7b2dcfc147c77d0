// The rest of the box: the die, Powerline's track, the seats, the Scrapbook deck and the tokens.

import { part, piece, stepper } from "../../../shell/screens/editor/fields.js";
import { button } from "../../../shell/ui/controls.js";
import { h } from "../../../shell/ui/dom.js";
import { memo } from "../../../shell/ui/draw.js";
import { t } from "../../../text/index.js";
import { snapshot, tokenPicture } from "../art/cards.js";
import { emblem } from "../art/sticker.js";

/** @import { Page } from "../../../shell/screens/editor/tools.js" */
/** @import { Child } from "../../../shell/ui/dom.js" */
/** @import { DieSymbol, Kind } from "../types.js" */
/** @import { Session } from "./draft.js" */

/** @type {DieSymbol[]} */
const SYMBOLS = ["powerline", "goofy"];

/** @template T @param {T[]} list @param {T} item */
function countOf(list, item) {
  return list.filter((each) => each === item).length;
}

/** A stepper for how often an item is in a list, whose other items keep their order.
 * @template T
 * @param {Session} session
 * @param {string} label
 * @param {(draft: Session["draft"]) => T[]} listIn
 * @param {T} item
 */
function counter(session, label, listIn, item) {
  const count = countOf(listIn(session.draft), item);
  const change = (/** @type {number} */ wanted) =>
    session.change((draft) => {
      const list = listIn(draft);
      if (wanted > count) list.push(item);
      else list.splice(list.lastIndexOf(item), 1);
    });
  return stepper(label, count, change, { typed: false });
}

/** @param {Session} session */
function dieFaces(session) {
  return session.draft.die.map((symbols, face) =>
    piece(
      h(
        "div",
        { class: "g-die-face" },
        symbols.map((symbol) => emblem(symbol)),
      ),
      null,
      SYMBOLS.map((symbol) => {
        const label = t("goofy-editor.die.symbol", {
          name: t(`goofy.name.${symbol}`),
          face: face + 1,
        });
        return h(
          "div",
          { class: "g-symbols" },
          emblem(symbol),
          counter(session, label, ({ die }) => die[face], symbol),
        );
      }),
    ),
  );
}

/** @param {Session} session @returns {Page} */
export function boxPage(session) {
  /** @param {string} key @param {Child} pieces @param {Child} [more] */
  const section = (key, pieces, more) =>
    part(
      t(`goofy-editor.${key}`),
      session.problemsAt(key),
      h("p", { class: "soft" }, t(`goofy-editor.${key}.how`)),
      h("div", { class: "ed-pieces", "data-part": key }, pieces),
      more,
    );

  function describe() {
    const { seats, scrapbook, powerline, die } = session.draft;
    const kinds = /** @type {Kind[]} */ (Object.keys(scrapbook));
    const tickets = seats.map((points, rank) => {
      const label = t(`goofy-editor.seat.${rank}`);
      const change = (/** @type {number} */ worth) =>
        session.change((draft) => draft.seats.splice(rank, 1, worth), label);
      const ticket = h("span", { class: "g-ticket", "aria-hidden": true }, h("b", {}, points));
      return piece(ticket, label, stepper(label, points, change));
    });
    const photos = kinds.map((kind) => {
      const label = t(`goofy.name.${kind}`);
      const change = (/** @type {number} */ count) =>
        session.change((draft) => Object.assign(draft.scrapbook, { [kind]: count }), kind);
      return piece(memo(snapshot, kind), label, stepper(label, scrapbook[kind], change));
    });
    const tokens = [...kinds, /** @type {const} */ ("joker")].map((token) => {
      const name = t(`goofy.name.${token}`);
      const label = t("goofy-editor.token", { name });
      return piece(
        tokenPicture(token),
        name,
        counter(session, label, (draft) => draft.tokens, token),
      );
    });
    const lengthen = (/** @type {number} */ steps) =>
      session.change((draft) => Object.assign(draft, { powerline: steps }), "powerline");
    const bus = piece(
      emblem("bus"),
      null,
      stepper(t("goofy-editor.powerline"), powerline, lengthen),
    );
    const faces = h(
      "div",
      { class: "buttons" },
      button(t("goofy-editor.die.remove"), () => session.change((draft) => draft.die.pop()), {
        icon: "minus",
        disabled: !die.length,
      }),
      button(t("goofy-editor.die.add"), () => session.change((draft) => draft.die.push([])), {
        icon: "plus",
      }),
    );
    return h(
      "div",
      { class: "page ed-parts" },
      section("die", dieFaces(session), faces),
      section("scrapbook", photos),
      section("tokens", tokens),
      section("seats", tickets),
      section("powerline", bus),
    );
  }
  return { describe };
}
