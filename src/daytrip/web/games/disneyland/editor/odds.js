// How often each toy goes a player's way, in tries out of a hundred.

import { part, piece, stepper } from "../../../shell/screens/editor/fields.js";
import { pips } from "../../../shell/ui/die.js";
import { h, picture } from "../../../shell/ui/dom.js";
import { t } from "../../../text/index.js";
import { sprite } from "../art/pictures.js";

/** @import { Page, Session } from "../../../shell/screens/editor/tools.js" */
/** @import { Child } from "../../../shell/ui/dom.js" */
/** @import { Edition } from "../types.js" */

const CHUTES = /** @type {const} */ (["trolley", "shovel", "rubble"]);

/** @param {string} land */
function landPicture(land) {
  return picture("-110 -110 220 220", sprite("lands", land));
}

/** @param {Session<Edition>} session @returns {Page} */
export function oddsPage(session) {
  /**
   * @param {string} label
   * @param {(odds: Edition["odds"]) => any} holder
   * @param {string | number} key
   */
  function share(label, holder, key) {
    const change = (/** @type {number} */ percent) =>
      session.change(
        ({ odds }) => Object.assign(holder(odds), { [key]: Math.round(percent * 10) / 1000 }),
        label,
      );
    return stepper(label, Math.round(holder(session.draft.odds)[key] * 1000) / 10, change);
  }

  /** @param {keyof Edition["odds"]} key @param {Child} pieces */
  function toy(key, pieces) {
    const how = h("p", { class: "soft" }, t(`disneyland-editor.odds.${key}.how`));
    const all = h("div", { class: "ed-pieces" }, pieces);
    return part(t(`disneyland-editor.odds.${key}`), session.problemsAt("odds", key), how, all);
  }

  /** @param {"castle" | "galleon"} key @param {string} land */
  function single(key, land) {
    const field = share(t(`disneyland-editor.odds.${key}`), (odds) => odds, key);
    return toy(key, piece(landPicture(land), null, field));
  }

  /** @param {"mountain" | "mountain_top"} key */
  function chutes(key) {
    const fields = CHUTES.map((chute) => {
      const name = t(`disneyland-editor.chute.${chute}`);
      const label = `${t(`disneyland-editor.odds.${key}`)}, ${name}`;
      return piece(
        null,
        name,
        share(label, (odds) => odds[key], chute),
      );
    });
    return toy(key, [piece(landPicture("frontierland"), null), fields]);
  }

  function describe() {
    const rolls = session.draft.odds.orbitron.map((_, roll) => {
      const label = t("disneyland-editor.contacts", { count: roll + 1 });
      return piece(
        pips(roll + 1),
        label,
        share(label, (odds) => odds.orbitron, roll),
      );
    });
    return h(
      "div",
      { class: "page ed-parts" },
      h("p", { class: "panel ed-across" }, t("disneyland-editor.how.odds")),
      [single("castle", "castle"), single("galleon", "adventureland")],
      [chutes("mountain"), chutes("mountain_top"), toy("orbitron", rolls)],
    );
  }
  return { describe };
}
