// The tips of a guided game: one at a time, and each only once.

import { t } from "../../text/index.js";
import { bubble } from "../bubble.js";
import { recall, remember } from "../memory.js";

/** @import { Table } from "../game.js" */

/** @param {string} table @param {AbortSignal} left @returns {Table["tip"]} */
export function tipsFor(table, left) {
  const { guided, tips = [] } = recall(table);
  const given = new Set(tips);
  let last = Promise.resolve();
  return async (id, text, anchor) => {
    if (!guided || given.has(id)) return;
    given.add(id);
    last = last.then(async () => {
      // What it points at may have gone while another tip was showing: keep it for next time.
      if (left.aborted || anchor?.isConnected === false) return void given.delete(id);
      remember(table, { tips: [...given] });
      await bubble(anchor, text, { kind: "tip", footer: t("shell.tapToGoOn") });
    });
    return last;
  };
}
