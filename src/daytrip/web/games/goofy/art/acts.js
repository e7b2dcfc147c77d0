// What each thing on the board does when it is touched.

import { MOVES } from "../../../shell/ui/act.js";
import { tune } from "../../../shell/ui/sound.js";

/** @import { Act } from "../../../shell/ui/act.js" */

/** @type {Act} */
const BUILDING = {
  part: "g",
  moves: MOVES.squash,
  notes: tune([784, 622], 0.25, 0.5),
  voice: "sine",
  motes: "balloon",
};

/** Landmarks that do more than a building does. @type {[string[], Partial<Act>][]} */
const LANDMARKS = [
  [
    ["waterfall", "geyser", "lake", "swamp", "beach"],
    {
      notes: [
        [300, 0, 0.1, 900],
        [400, 0.14, 0.1, 1200],
        [350, 0.28, 0.1, 1000],
      ],
      motes: "drop",
    },
  ],
  [
    ["forest", "palms", "cactus", "peach", "tent"],
    {
      moves: MOVES.rock,
      notes: [
        [1760, 0, 0.08, 2350],
        [1760, 0.13, 0.08, 2350],
      ],
      motes: "leaf",
    },
  ],
  [
    ["steamboat", "factory"],
    {
      moves: MOVES.rock,
      notes: [
        [196, 0, 0.7],
        [247, 0, 0.7],
      ],
      voice: "sawtooth",
      motes: "puff",
      towards: 0,
    },
  ],
  [
    ["mesa", "canyon", "cave", "mountains"],
    { notes: tune([523, 659, 392, 523, 659, 392], 0.16, 0.3), motes: "gold" },
  ],
  [
    ["guitar", "diner", "neon", "barn"],
    {
      moves: MOVES.rock,
      notes: tune([196, 247, 294, 392, 494], 0.05, 0.7),
      voice: "triangle",
      motes: "note",
    },
  ],
  [
    ["rocket"],
    {
      moves: { transform: ["none", "translateY(-130px)", "none"] },
      notes: [[110, 0, 0.9, 880]],
      voice: "sawtooth",
      motes: "flame",
      from: [0.5, 0.9],
      towards: 180,
    },
  ],
  [
    ["saucer", "wheel"],
    {
      moves: MOVES.spin,
      notes: [
        [440, 0, 0.4, 1320],
        [1320, 0.4, 0.4, 440],
      ],
      motes: "star",
    },
  ],
  [
    ["lighthouse", "liberty"],
    { notes: tune([784, 988, 1175, 1568], 0.07, 0.35), motes: "star", from: [0.5, 0.15] },
  ],
];

/** @param {number} pitch @returns {Act["notes"]} */
const horn = (pitch) =>
  [0, 0.2].flatMap((start) =>
    [pitch, pitch * 1.26].map((each) => /** @type {const} */ ([each, start, 0.16])),
  );

/** @type {Act} */
const POWERLINE = {
  moves: MOVES.squash,
  notes: tune([392, 392, 466, 392, 523, 466], 0.13, 0.16),
  voice: "sawtooth",
  motes: "note",
  feeling: ["powerline", "cheer"],
};

export const ACTS = {
  /** @param {string} name @returns {Act} */
  landmark: (name) => ({ ...BUILDING, ...LANDMARKS.find(([names]) => names.includes(name))?.[1] }),
  /** Each character has a horn of their own. @param {number} character @returns {Act} */
  car: (character) => ({
    part: "g",
    moves: MOVES.hop,
    notes: horn(392 + 70 * character),
    voice: "sawtooth",
    motes: "puff",
    feeling: [`character-${character}`, "wink"],
  }),
  /** @returns {Act} */
  goofy: () => ({
    moves: MOVES.spin,
    notes: [
      [330, 0, 0.1, 520],
      [260, 0.16, 0.25, 180],
    ],
    motes: "star",
    feeling: ["goofy", "wink"],
  }),
  /** @returns {Act} */
  bus: () => ({ ...POWERLINE, moves: MOVES.rock, notes: horn(311) }),
  /** @returns {Act} */
  stage: () => ({ ...POWERLINE, part: "g" }),
};
