// A try that is already over: a bot's, the helping hand's, or one in a replay.

import { fill } from "../../../shell/ui/dom.js";
import { instant, pause } from "../../../shell/ui/motion.js";
import { cover } from "./art.js";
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

/** @param {HTMLElement} parent @param {ToyResult<AnyScene>} played */
export async function showToy(parent, { recording, outcome, ...turn }) {
  const cause = causeOf(recording?.scene.ending, outcome);
  if (instant()) return leaveResult(parent, turn, cause);
  const overlay = new Overlay(parent, { ...turn, mine: false });
  try {
    if (!recording) fill(overlay.stage.element, cover(overlay.kind.sheet));
    else await (turn.highlight ? replayHighlight : replay)(overlay, recording, cause);
  } catch {
    // A record can come from anyone. If its toy cannot be drawn, its outcome still stands.
    fill(overlay.stage.element, cover(overlay.kind.sheet));
  }
  await overlay.conclude(cause);
}
