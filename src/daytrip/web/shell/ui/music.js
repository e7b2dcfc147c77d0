// A game's quiet music: it makes way for speech, and stops in a hidden tab.

import { settings } from "../settings.js";
import { render } from "./score.js";
import { audioContext } from "./sound.js";

/** @import { Score } from "./score.js" */

const CHECK_MS = 200;
const UNDER_SPEECH = 0.2;

/**
 * Play a score round and round, whenever music is on.
 * @param {Score} score
 * @param {() => boolean} wanted
 * @param {AbortSignal} left ends it for good
 */
export function accompany(score, wanted, left) {
  /** @type {AudioBuffer | null | undefined} */
  let buffer;
  /** @type {ReturnType<typeof start> | undefined} */
  let playing;
  const check = async () => {
    if (left.aborted) clearInterval(timer);
    const on = settings.music && !document.hidden && !left.aborted && wanted();
    const context = on ? audioContext() : undefined;
    if (context?.state !== "running") {
      playing?.stop();
      playing = undefined;
    } else if (buffer) {
      playing ??= start(context, buffer);
      playing.fadeTo(settings.readAloud && speechSynthesis.speaking ? UNDER_SPEECH : 1);
    } else if (buffer === undefined) {
      buffer = null;
      buffer = await render(score);
    }
  };
  const timer = setInterval(check, CHECK_MS);
  document.addEventListener("visibilitychange", check, { signal: left });
}

/** @param {AudioContext} context @param {AudioBuffer} buffer */
function start(context, buffer) {
  const source = new AudioBufferSourceNode(context, { buffer, loop: true });
  const volume = new GainNode(context, { gain: 0 });
  source.connect(volume).connect(context.destination);
  source.start();
  let level = 0;
  // It drops at once and returns slowly, so that it does not swell between two sentences.
  const fadeTo = (/** @type {number} */ next) => {
    if (next === level) return;
    volume.gain.setTargetAtTime(next, context.currentTime, next < level ? 0.05 : 0.8);
    level = next;
  };
  const stop = () => {
    fadeTo(0);
    source.stop(context.currentTime + 0.3);
  };
  return { fadeTo, stop };
}
