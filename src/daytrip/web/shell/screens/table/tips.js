// A guided game: its tips, one at a time and each only once, and what has been learnt so far.

import { t } from "../../../text/index.js";
import { recall, remember } from "../../memory.js";
import { bubble } from "../../ui/bubble.js";

/** @import { Context } from "../../game.js" */

/**
 * @param {string} table
 * @param {() => boolean} asking whether a move is on offer, so that a tip holds nothing up
 * @param {AbortSignal} left
 * @returns {Pick<Context, "tip" | "learnt">}
 */
export function guidance(table, asking, left) {
  const { guided, tips = [] } = recall(table);
  if (!guided) return { async tip() {} };
  const given = new Set(tips);
  const learnt = {
    has: (/** @type {string} */ id) => given.has(id),
    add: (/** @type {string} */ id) => remember(table, { tips: [...given.add(id)] }),
  };
  let last = Promise.resolve();
  return {
    learnt,
    async tip(id, text, anchor) {
      if (given.has(id)) return;
      given.add(id);
      last = last.then(async () => {
        // What it points at may have gone while another tip was showing: keep it for next time.
        if (left.aborted || anchor?.isConnected === false) return void given.delete(id);
        learnt.add(id);
        const footer = asking() ? undefined : t("shell.tapToGoOn");
        await bubble(anchor, text, { kind: "tip", footer });
      });
      return last;
    },
  };
}
