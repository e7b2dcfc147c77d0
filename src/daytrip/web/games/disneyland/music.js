// A waltz for a musical box, in C major.

/** @import { Score } from "../../shell/ui/score.js" */

const OPENING = ["C E5:2 G5:3 E5", "Em B4:2 E5:2 G5:2", "F A5:3 G5 F5:2", "C G5:4 -:2"];
const QUESTION = ["Dm F5:2 A5:3 F5", "G D5:2 G5:2 F5:2", "C E5:3 D5 C5:2", "G D5:4 -:2"];
const ANSWER = ["Dm F5 E5 D5:2 A4:2", "G B4:2 D5:3 B4", "C C5:6", "C -:6"];
const MIDDLE = [
  "F C5 F5 A5:2 F5:2",
  "G D5 G5 B5:2 G5:2",
  "Em B5:3 G5 E5:2",
  "Am A5:4 E5:2",
  "Dm F5:2 D5:2 A5:2",
  "Am E5:2 C5:2 A4:2",
  "D A4:2 D5:2 F#5:2",
  "G G5:4 -:2",
];
/** The tune rests, so that an hour of it does not tire. */
const BREAK = ["Am", "Em", "F", "C", "Dm", "Am", "F", "G"].map((chord) => `${chord} -:6`);
const CHIME = { partials: [1, 0.15, 0.05], volume: 0.012, lowest: 60 };

/** @type {Score} */
export default {
  tick: 0.27,
  ticks: 6,
  swing: 0,
  bars: [OPENING, QUESTION, OPENING, ANSWER, MIDDLE, OPENING, ANSWER, BREAK].flat(),
  voices: [
    { partials: [1, 0.08, 0, 0.1], volume: 0.032 },
    { partials: [1, 0.35, 0.1], volume: 0.03, lowest: 48, pattern: "1:6" },
    { ...CHIME, pattern: "-:2 3:2 3:2" },
    { ...CHIME, pattern: "-:2 5:2 5:2" },
  ],
};
