// A guided game is a lesson, or a guest's first game, whose tips each stay until they are read.

import { t } from "../../../text/index.js";
import { recall, remember } from "../../memory.js";
import { bubble, bubbleClosed, closeBubble } from "../../ui/bubble.js";
import { h } from "../../ui/dom.js";
import { showError } from "../../ui/notice.js";

/** @import { Context } from "../../game.js" */
/** @import { Play } from "./play.js" */

/** @param {string} table */
export function guideGuest(table) {
  remember(table, { guided: true });
}

/**
 * @param {string} table
 * @param {Play} play
 * @param {AbortSignal} left
 * @returns {Pick<Context, "tip" | "learnt" | "lesson">}
 */
export function guidance(table, play, left) {
  const { guided, tips = [] } = recall(table);
  const { lesson } = play.state;
  if (!guided && !lesson) return { async tip() {} };
  const known = new Set(tips);
  const learnt = {
    has: (/** @type {string} */ id) => known.has(id),
    add: (/** @type {string} */ id) => remember(table, { tips: [...known.add(id)] }),
  };
  if (lesson) {
    const guide = import("../lesson/guide.js").then(({ guide }) => guide(play, learnt, left));
    const ready = guide.catch(showError);
    return { lesson, learnt, tip: async (id, _text, anchor) => (await ready)?.(id, anchor) };
  }
  let last = Promise.resolve();
  return {
    learnt,
    tip(id, text, anchor) {
      if (known.has(id)) return Promise.resolve();
      last = last.then(async () => {
        // What it points at may have gone while another tip was showing: keep it for next time.
        while (!known.has(id) && !left.aborted && (!anchor || isShown(anchor))) {
          const read = await show(play, text, anchor);
          if (read && !left.aborted) learnt.add(id);
          await bubbleClosed();
        }
      });
      return last;
    },
  };
}

/** A phone beside a big screen hides most of the board. @param {Element} anchor */
function isShown(anchor) {
  return anchor.getClientRects().length > 0 && getComputedStyle(anchor).visibility === "visible";
}

/**
 * With no move on offer the game waits for the tip, and a tap anywhere on the board only goes on.
 * @param {Play} play
 * @param {string} text
 * @param {Element | undefined} anchor
 */
async function show({ turn, stage }, text, anchor) {
  const footer = turn ? undefined : t("shell.tapToGoOn");
  const pause = h("button", { class: "tip-pause", "aria-label": footer, onclick: closeBubble });
  if (footer) stage.append(pause);
  const read = await bubble(anchor, text, { kind: "tip", footer, open: true });
  pause.remove();
  return read;
}
