// A try that is already over: a bot's, one in a replay, or a draw by the helping hand.

import { fill, h } from "../../../shell/ui/dom.js";
import { animate, instant, pause } from "../../../shell/ui/motion.js";
import { sound } from "../../../shell/ui/sound.js";
import { t } from "../../../text/index.js";
import { cover, inked, sprite } from "./art.js";
import { causeOf, leaveResult } from "./endings.js";
import { Overlay } from "./overlay.js";
import { playFrames } from "./playback.js";

/** @import { ToyResult } from "../../../shell/game.js" */
/** @import { AnyScene, Cause } from "./scenes.gen.js" */
/** @import { Frame } from "./types.js" */

/** Nobody wants to wait long for another's go. @param {number} ms */
const briskly = (ms) => Math.min(ms / 1.8, 4000);
/** A highlight plays this much of a try before the moment that decided it, and after. */
const [LEAD_MS, TAIL_MS, HIGHLIGHT_MS] = [1300, 700, 1400];
/** The star is pressed for a player who has walked away, so that the table's events go on. */
const PATIENCE_MS = 20_000;

/** @param {Overlay} overlay @param {{scene: AnyScene, frames: Frame[]}} recording @param {Cause} cause */
async function replay(overlay, { scene, frames }, cause) {
  const drawing = overlay.mount(scene);
  await pause(500);
  await playFrames(drawing, frames, briskly);
  await drawing.end?.(cause);
}

/** @param {Overlay} overlay @param {{scene: AnyScene, frames: Frame[]}} recording */
async function replayHighlight(overlay, { scene, frames }) {
  const moment = scene.ending?.moment ?? 0;
  const near = frames.filter(([clock]) => clock >= moment - LEAD_MS && clock <= moment + TAIL_MS);
  const drawing = overlay.mount({ ...scene, frame: [...(near[0] ?? scene.frame)] });
  await playFrames(drawing, near, (ms) => Math.min(ms, HIGHLIGHT_MS));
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

/** @param {HTMLElement} host @param {ToyResult<AnyScene>} played */
export async function showToy(host, { recording, outcome, ...turn }) {
  const cause = causeOf(recording?.scene.ending, outcome);
  if (instant()) return leaveResult(host, turn, cause);
  const overlay = new Overlay(host, recording ? { ...turn, mine: false } : turn);
  try {
    if (!recording) await wish(overlay);
    else await (turn.highlight ? replayHighlight : replay)(overlay, recording, cause);
  } catch {
    // A record can come from anyone. If its toy cannot be drawn, its outcome still stands.
    fill(overlay.stage.element, cover(overlay.kind.sheet));
  }
  await overlay.conclude(cause);
}
