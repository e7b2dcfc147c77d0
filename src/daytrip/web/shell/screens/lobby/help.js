// A seat's help with the toys, which can be changed before a game and during it.

import { t } from "../../../text/index.js";
import { select } from "../../ui/controls.js";

/** @import { Change, Help } from "../../net/protocol.js" */

/** @param {number} seat @param {string} help @param {(change: Change) => void} change */
export function helpField(seat, help, change) {
  /** @type {[string, string][]} */
  const levels = ["none", "easy", "together", "hand"].map((level) => [
    level,
    t(`shell.help.${level}`),
  ]);
  const choose = (/** @type {string} */ level) =>
    change({ type: "set_seat", seat, help: /** @type {Help} */ (level) });
  return select(t("shell.help"), levels, help, choose, { id: `help-${seat}` });
}
