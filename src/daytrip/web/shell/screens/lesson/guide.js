// A lesson at the table. The table offers one move at a time, the hand points at it, and the bar
// names each idea once, in a few words that nobody has to read or tap away.

import { hasText, loadText, t } from "../../../text/index.js";
import { h } from "../../ui/dom.js";
import { instant, pause, readingMs } from "../../ui/motion.js";
import { announce, stopSpeaking } from "../../ui/voice.js";
import { keepPointing, styled } from "./pointer.js";

/** @import { Learnt } from "../../game.js" */
/** @import { Play } from "../table/play.js" */

/**
 * @param {Play} play
 * @param {Learnt} learnt
 * @param {AbortSignal} left
 * @returns {Promise<(id: string, anchor?: Element) => Promise<void>>} names an idea
 */
export async function guide(play, learnt, left) {
  await Promise.all([loadText("lessons"), styled]);
  play.stage.classList.add("lesson");
  keepPointing(nextTaps(play.stage, left), left);
  return async (id, anchor) => {
    const key = `lessons.${play.state.game}.${id}`;
    const known = learnt.has(id);
    learnt.add(id);
    if (!hasText(key)) return;
    if (play.turn) {
      stopSpeaking();
      return play.context.instruct(t(known ? "lessons.here" : key));
    }
    if (known) return;
    await play.director.read;
    if (left.aborted) return;
    play.context.instruct(t(key));
    announce(t(key), { open: true });
    const halo = anchor && !instant() ? play.stage.appendChild(haloRound(anchor)) : undefined;
    await pause(readingMs(t(key)));
    halo?.remove();
  };
}

/**
 * A move is a tap on its target, which shows what would happen, and then one on its button.
 * A toy has its own pointing hand, and covers all of these.
 * @param {HTMLElement} stage
 * @param {AbortSignal} left
 */
function nextTaps(stage, left) {
  /** @type {Element | null} */
  let tapped = null;
  const note = (/** @type {Event} */ { target }) => {
    if (target instanceof Element) tapped = target.closest(".target") ?? tapped;
  };
  stage.addEventListener("click", note, { capture: true, signal: left });
  return () => {
    const targets = stage.querySelectorAll(".target");
    const target = targets.length === 1 ? targets[0] : null;
    const confirm = stage.querySelector("[data-confirm]:not(:disabled)");
    return [
      stage.querySelector(".hand-over button, .die-throw"),
      ...(target === tapped ? [confirm, target] : [target, confirm]),
      target && stage.querySelector(".see-all"),
    ];
  };
}

/** Something to look at, and not to tap. @param {Element} anchor */
function haloRound(anchor) {
  const { x, y, width, height } = anchor.getBoundingClientRect();
  const style = { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
  return h("div", { class: "lesson-halo", style });
}
