// The socket of one try.

import { Refusal } from "../../../shell/net/api.js";
import { Link } from "../../../shell/net/link.js";
import { notice } from "../../../shell/ui/notice.js";
import { t } from "../../../text/index.js";

/** @import { InPractice as Said } from "../../../shell/net/messages.gen.js" */
/** @import { AtTable, InPractice } from "../../../shell/net/protocol.js" */
/** @import { Ended, Try } from "./types.js" */

/**
 * Show each message in turn until one ends the try. The award is noted the moment that it comes.
 * @param {string} path
 * @param {Try} wanted
 * @param {AbortSignal} left
 * @param {object} toy
 * @param {(message: InPractice, send: (message: Said) => void) => Promise<Ended | undefined>} toy.show
 * @param {() => void} toy.lost the link is down, and the try will come again whole
 * @param {() => void} toy.halt take no more input
 * @returns {Promise<Ended>}
 */
export function playOver(path, wanted, left, { show, lost, halt }) {
  left.throwIfAborted();
  const over = new AbortController();
  left.addEventListener("abort", () => over.abort(), { signal: over.signal });
  over.signal.addEventListener("abort", halt);
  /** @type {Promise<Ended>} */
  const ended = new Promise((resolve, reject) => {
    let [shown, begun] = [Promise.resolve(), false];
    const inTurn = (/** @type {() => unknown} */ work) => {
      shown = shown
        .then(async () => {
          left.throwIfAborted();
          await work();
        })
        .catch(reject);
    };
    /** @param {AtTable | InPractice} told */
    const receive = (told) => {
      const message = /** @type {InPractice} */ (told);
      if (message.type === "pong") return;
      if (message.type === "error" && message.code === "storage_failed")
        return notice(t("toy-box.notKept"));
      if (message.type === "error" && !begun) return reject(new Refusal(message));
      begun = true;
      if ("award" in message && message.award) {
        over.abort();
        wanted.decided(message.award);
      }
      inTurn(async () => {
        const end = await show(message, (said) => link.send(said));
        if (end) resolve(end);
      });
    };
    const link = new Link(path, { receive, lost: () => inTurn(lost) }, over.signal);
  });
  return ended.finally(() => over.abort());
}
