// What each thing in the park does when it is touched.

import { MOVES } from "../../../shell/ui/act.js";
import { tune } from "../../../shell/ui/sound.js";

/** @import { Act } from "../../../shell/ui/act.js" */

/** @param {string[]} transform */
const through = (...transform) => ({ transform });

/** @type {Act} */
const GREETER = {
  part: "g",
  moves: MOVES.rock,
  notes: tune([659, 784, 659, 988], 0.1, 0.15),
  motes: "heart",
};

/** By the name of the thing or of its kind of space. @type {Record<string, Act>} */
export const ACTS = {
  frontierland: {
    part: ".park-part",
    moves: through(
      "none",
      "translate(46px, -14px) rotate(-4deg)",
      "translate(-38px, 9px) rotate(6deg)",
      "none",
    ),
    notes: tune([196, 165, 196, 165, 196, 165, 196, 165, 784], 0.09, 0.07),
    motes: "gold",
  },
  adventureland: {
    part: ".park-part",
    moves: through(
      ...[0, -13, 11, -7, 4, 0].map(
        (tilt) => `translateY(45px) rotate(${tilt}deg) translateY(-45px)`,
      ),
    ),
    notes: tune([294, 392, 392, 440, 494, 392], 0.14, 0.2),
    motes: "drop",
    from: [0.5, 0.9],
  },
  fantasyland: {
    part: ".park-part",
    moves: MOVES.hop,
    notes: tune([523, 523, 659, 784, 1047], 0.11, 0.12),
    motes: "heart",
  },
  discoveryland: {
    part: ".park-part",
    moves: MOVES.spin,
    notes: [[220, 0, 0.9, 1320]],
    voice: "sine",
    motes: "star",
  },
  main_street: {
    part: "use",
    moves: MOVES.squash,
    notes: tune([659, 523, 587, 392], 0.22, 0.6),
    voice: "sine",
    motes: "balloon",
    towards: 0,
  },
  ramp: {
    part: "g",
    moves: MOVES.squash,
    notes: tune([523, 659, 784, 1047, 1319, 1568], 0.07, 0.4),
    motes: "star",
    from: [0.5, 0.25],
  },
  dragon: {
    part: "use",
    moves: through("none", ...Array(3).fill("translate(-22px, -24px) scale(1.4)"), "none"),
    notes: [
      [130, 0, 0.8, 60],
      [137, 0, 0.8, 66],
    ],
    voice: "sawtooth",
    motes: "flame",
    from: [1, 0.1],
    towards: 55,
  },
  tree: {
    part: "use",
    moves: MOVES.rock,
    notes: [
      [1760, 0, 0.08, 2350],
      [1760, 0.13, 0.08, 2350],
    ],
    voice: "sine",
    motes: "leaf",
  },
  train: {
    part: "use",
    moves: through(
      ...[0, -5, 0, -5, 0, -3, 0].map((tilt) => `translateY(${tilt * 2}px) rotate(${tilt}deg)`),
    ),
    notes: [
      [740, 0, 0.2],
      [932, 0, 0.2],
      [740, 0.25, 0.55],
      [932, 0.25, 0.55],
    ],
    voice: "sine",
    motes: "puff",
    towards: 0,
  },
  child: {
    part: "g",
    moves: MOVES.hop,
    notes: tune([880, 784, 880, 698, 784], 0.08, 0.08),
    motes: "star",
  },
  rabbit: { moves: MOVES.hop, notes: tune([988, 659, 988, 659], 0.14, 0.05), motes: "heart" },
  mickey: GREETER,
  minnie: { ...GREETER, notes: tune([784, 988, 784, 1175], 0.1, 0.15) },
  tinker_bell: {
    ...GREETER,
    moves: MOVES.spin,
    notes: tune([1568, 1976, 2349, 1976, 2637], 0.07, 0.3),
    motes: "star",
  },
};
