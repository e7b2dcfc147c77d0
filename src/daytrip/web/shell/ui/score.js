// Turns a written tune into a loop of sound, once, so that playing it costs next to nothing.

/**
 * @typedef {object} Voice plays one note at a time
 * @property {number[]} partials the strength of each harmonic
 * @property {number} volume
 * @property {string} [pattern] one bar, with 1, 3 and 5 for its chord's notes; without it, the tune
 * @property {number} [lowest] the MIDI note that starts the octave which a pattern keeps to
 *
 * @typedef {object} Score
 * @property {number} tick the shortest note, in seconds
 * @property {number} ticks in a bar
 * @property {number} swing how late every second tick comes, in ticks
 * @property {string[]} bars a chord, then notes: "Am E5:2 C5 -" is E for two ticks, C, and a rest
 * @property {Voice[]} voices
 */

const SAMPLE_RATE = 24000;
/** The echo of the last bar is laid over the first, so that the loop has no seam. */
const TAIL_SECONDS = 2;

/** How far above C a note's or chord's name begins. @param {string} name */
function semitones(name) {
  return "C D EF G A B".indexOf(name[0]) + Number(name[1] === "#");
}

/** @param {string} name @param {string} chord @param {Voice} voice */
function midi(name, chord, { pattern, lowest = 0 }) {
  if (!pattern) return semitones(name) + 12 * (Number(name.at(-1)) + 1);
  const interval = { 3: chord.endsWith("m") ? 3 : 4, 5: 7 }[name] ?? 0;
  return lowest + ((semitones(chord) + interval + 120 - lowest) % 12);
}

/** @param {Score} score @param {Voice} voice */
function* notes({ tick, ticks, swing, bars }, voice) {
  const seconds = (/** @type {number} */ at) => (at + swing * (at % 2)) * tick;
  for (const [bar, written] of bars.entries()) {
    const [chord, ...tune] = written.split(" ");
    let at = bar * ticks;
    for (const note of voice.pattern?.split(" ") ?? tune) {
      const [name, length = 1] = note.split(":");
      const start = seconds(at);
      at += Number(length);
      if (name !== "-") yield { pitch: midi(name, chord, voice), start, end: seconds(at) };
    }
    if (at !== (bar + 1) * ticks) throw new Error(`"${written}" does not fill its bar`);
  }
}

/** @param {OfflineAudioContext} context @param {Score} score @param {Voice} voice */
function pluck(context, score, voice) {
  const periodicWave = new PeriodicWave(context, { imag: [0, ...voice.partials] });
  const string = new OscillatorNode(context, { periodicWave });
  const envelope = new GainNode(context, { gain: 0 });
  for (const { pitch, start, end } of notes(score, voice)) {
    string.frequency.setValueAtTime(440 * 2 ** ((pitch - 69) / 12), start);
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(voice.volume, start + 0.012)
      .exponentialRampToValueAtTime(voice.volume / 8, end - 0.04)
      .linearRampToValueAtTime(0, end - 0.002);
  }
  string.start();
  return string.connect(envelope);
}

/** @param {Score} score */
export async function render(score) {
  const length = Math.round(score.bars.length * score.ticks * score.tick * SAMPLE_RATE);
  const context = new OfflineAudioContext(1, length + TAIL_SECONDS * SAMPLE_RATE, SAMPLE_RATE);
  const echo = new DelayNode(context, { delayTime: score.tick * 2 });
  echo.connect(new GainNode(context, { gain: 0.16 })).connect(context.destination);
  for (const voice of score.voices) {
    const sound = pluck(context, score, voice);
    sound.connect(context.destination);
    if (!voice.pattern) sound.connect(echo);
  }
  const samples = (await context.startRendering()).getChannelData(0);
  for (let i = length; i < samples.length; i++) samples[i - length] += samples[i];
  const loop = new AudioBuffer({ length, sampleRate: SAMPLE_RATE });
  loop.copyToChannel(samples, 0);
  return loop;
}
