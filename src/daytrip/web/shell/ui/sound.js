// Short sounds, synthesised. Each needs a visible twin: tablets are silent until touched.

import { settings } from "../settings.js";

/**
 * A note: pitch in hertz, start and length in seconds, and optionally the pitch it slides to.
 * @typedef {readonly [number, number, number, number?]} Note
 */

/** @type {AudioContext | undefined} */
let context;

export function audioContext() {
  const wanted = !settings.muted || settings.music;
  // An iPad's silent mode mutes Web Audio, though not the voice, unless it is called playback.
  const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
  const type = wanted ? "playback" : "auto";
  if (audioSession && audioSession.type !== type) audioSession.type = type;
  if (wanted) context ??= new AudioContext();
  return context;
}

// Browsers let sound start only from a gesture. Preparing it is slow, so that is done ahead.
setTimeout(audioContext, 1200);
for (const gesture of ["pointerup", "keydown"])
  addEventListener(gesture, () => audioContext()?.resume());

/**
 * Play notes of your own.
 * @param {readonly Note[]} notes
 * @param {OscillatorType} [type]
 */
export function playNotes(notes, type = "triangle", volume = 0.18) {
  if (settings.muted || context?.state !== "running") return;
  for (const [pitch, start, length, slide] of notes) {
    const at = context.currentTime + start;
    const voice = new OscillatorNode(context, { type, frequency: pitch });
    const gain = new GainNode(context, { gain: 0 });
    if (slide)
      voice.frequency.setValueAtTime(pitch, at).linearRampToValueAtTime(slide, at + length);
    gain.gain.setValueAtTime(0, at).linearRampToValueAtTime(volume, at + 0.008);
    gain.gain.exponentialRampToValueAtTime(0.001, at + length);
    voice.connect(gain).connect(context.destination);
    voice.start(at);
    voice.stop(at + length);
  }
}

/**
 * Notes one after another.
 * @param {number[]} pitches
 * @param {number} gap
 * @param {number} length
 * @returns {Note[]}
 */
export function tune(pitches, gap, length) {
  return pitches.map((pitch, index) => [pitch, index * gap, length]);
}

/** @satisfies {Record<string, readonly Note[]>} */
const SOUNDS = {
  tap: [[660, 0, 0.06]],
  step: [[330, 0, 0.08, 440]],
  card: [[900, 0, 0.07, 300]],
  flip: [[300, 0, 0.1, 900]],
  die: tune([220, 310, 190, 280, 170, 240], 0.09, 0.05),
  collect: tune([659, 880, 1319], 0.07, 0.2),
  magic: tune([784, 988, 1175, 1568, 1976, 2349], 0.06, 0.35),
  turn: tune([587, 880], 0.14, 0.4),
  pop: [[400, 0, 0.09, 1000]],
  no: tune([220, 185], 0.1, 0.12),
  lose: tune([392, 370, 349, 294], 0.2, 0.3),
  win: tune([523, 659, 784, 1047, 784, 1047], 0.13, 0.4),
};

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  playNotes(SOUNDS[name]);
}
