// A try that is already over: a bot's, one in a replay, or a draw by the helping hand.

import { fill, h } from "../../../shell/ui/dom.js";
import { animate, instant, pause } from "../../../shell/ui/motion.js";
import { sound } from "../../../shell/ui/sound.js";
import { t } from "../../../text/index.js";
import { cover, inked, sprite } from "./art.js";
import { Overlay } from "./overlay.js";
import { playFrames } from "./playback.js";

/** @import { Recording, Turn } from "./types.js" */

/** Nobody wants to wait long for another's go. @param {number} ms */
const briskly = (ms) => Math.min(ms / 1.8, 4000);
/** The star is pressed for a player who has walked away, so that the table's events go on. */
const PATIENCE_MS = 20_000;

/** @param {Overlay} overlay @param {Recording} recording @param {string} outcome */
async function replay(overlay, { scene, frames }, outcome) {
  const page = overlay.mount(scene);
  await pause(500);
  await playFrames(page, frames, briskly);
  await page.end?.(outcome);
}

/** @param {Overlay} overlay */
async function wish(overlay) {
  const { mine } = overlay.turn;
  const star = inked("-92 -92 184 184", sprite("props", "wish"));
  const holder = h(mine ? "button" : "div", { class: "toy-wish" }, star);
  fill(overlay.stage.element, cover(overlay.kind.sheet), holder);
  fill(overlay.how, t(mine ? "toys.handHow" : "toys.handPlays"));
  fill(overlay.keys);
  if (mine) {
    holder.append(h("span", { class: "button primary" }, t("toys.wish")));
    overlay.explain();
    holder.focus();
    await pause(PATIENCE_MS, new Promise((pressed) => holder.addEventListener("click", pressed)));
    overlay.element.focus();
  }
  sound("magic");
  const wiggle = ["0deg", "-14deg", "14deg", "-14deg", "14deg", "0deg"];
  await animate(star, { rotate: wiggle, scale: [1, 1.25, 0.4] }, 900);
  holder.remove();
}

/**
 * @param {HTMLElement} host
 * @param {Turn & {recording: Recording | null, outcome: string}} played no recording means the
 *   helping hand
 */
export async function showToy(host, { recording, outcome, ...turn }) {
  if (instant()) return;
  const overlay = new Overlay(host, recording ? { ...turn, mine: false } : turn);
  try {
    await (recording ? replay(overlay, recording, outcome) : wish(overlay));
  } catch {
    // A record can come from anyone. If its toy cannot be drawn, its outcome still stands.
    fill(overlay.stage.element, cover(overlay.kind.sheet));
  }
  await overlay.conclude(outcome);
}
