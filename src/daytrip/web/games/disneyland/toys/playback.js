// Show the server's frames at their own pace.

import { still, tween } from "../../../shell/ui/motion.js";

/** @import { Drawing, Frame } from "./types.js" */

/** Frames that span less than this are a real-time toy's latest news, not a trajectory. */
const AT_ONCE_MS = 120;
/** With reduced motion only the last frame is shown, and this is time enough to see it. */
const GLANCE_MS = 600;

/**
 * @param {Drawing} drawing
 * @param {readonly Frame[]} frames
 * @param {(ms: number) => number} [hurry] how long to take over frames that span `ms`
 */
export async function playFrames(drawing, frames, hurry = (ms) => ms) {
  const final = frames.at(-1);
  if (!final) return;
  const [start] = frames[0];
  const span = final[0] - start;
  if (span < AT_ONCE_MS) return drawing.draw(final, final);
  let index = 0;
  await tween(still() ? GLANCE_MS : hurry(span), (progress) => {
    const now = start + span * progress;
    while (frames[index + 1]?.[0] <= now) index++;
    const [last, next = last] = frames.slice(index, index + 2);
    const part = (now - last[0]) / (next[0] - last[0] || 1);
    drawing.draw(
      last.map((value, n) => value + (next[n] - value) * part),
      last,
    );
  });
}

/** A frame's lengths and angles, which it holds in tenths after its clock. @param {Frame} frame */
export function measures(frame) {
  return frame.slice(1).map((tenths) => tenths / 10);
}
