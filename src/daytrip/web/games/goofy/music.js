// An easy tune for the road, in G major, over a bass and chords off the beat.

/** @import { Score } from "../../shell/ui/score.js" */

const VERSE = [
  "G D4 G4 B4:2 - A4 G4:2",
  "G B4 D5:3 -:4",
  "C E5 D5 C5:2 - G4 E4:2",
  "G D4:4 -:4",
  "Em E4 G4 B4:2 - A4 G4:2",
  "C E5:2 C5 G4:3 -:2",
  "D A4 B4 A4:2 F#4:2 D4:2",
  "G G4:4 -:4",
];
const BRIDGE = [
  "C -:2 E5:2 G5:2 E5:2",
  "G D5:3 B4 G4:4",
  "Am -:2 C5:2 E5:2 C5:2",
  "Em B4:3 G4 E4:4",
  "C E4 G4 C5:2 E5:2 C5:2",
  "G D5:2 B4:2 G4:2 B4:2",
  "Am A4:2 C5:2 E5:2 C5:2",
  "D D5:4 -:4",
];
/** The tune rests, so that an hour of it does not tire. */
const BREAK = ["G", "Em", "C", "D", "G", "Em", "Am", "D"].map((chord) => `${chord} -:8`);
const STRUM = { partials: [1, 0.4, 0.2, 0.1], volume: 0.012, lowest: 57 };

/** @type {Score} */
export default {
  tick: 0.3,
  ticks: 8,
  swing: 0.25,
  bars: [...VERSE, ...BRIDGE, ...VERSE, ...BREAK],
  voices: [
    { partials: [1, 0.3, 0.12, 0.08], volume: 0.04 },
    { partials: [1, 0.5, 0.25], volume: 0.035, lowest: 43, pattern: "1:3 - 5:3 -" },
    { ...STRUM, pattern: "-:2 3:2 -:2 3 3" },
    { ...STRUM, pattern: "-:2 5:2 -:2 5 1" },
  ],
};
