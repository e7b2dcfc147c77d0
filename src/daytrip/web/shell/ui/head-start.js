// A head start, as everybody sees it before and during a game.

import { t } from "../../text/index.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";

/** @import { IconName } from "./icons.js" */

/** @param {string} game @param {IconName} picture @param {number} count */
export function headStartBadge(game, picture, count) {
  const label = t(`${game}.headStart`, { count });
  return h(
    "span",
    { class: "head-start", role: "img", "aria-label": label, title: label },
    icon(picture),
    t(`${game}.headStart.short`, { count }),
  );
}
