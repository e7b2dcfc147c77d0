// The castle: the marble kicks the door, or rolls from the dragon's jaws.

import { s } from "../../../shell/ui/dom.js";
import { instant, tween } from "../../../shell/ui/motion.js";
import { playNotes, tune } from "../../../shell/ui/sound.js";
import { child } from "../art/pictures.js";
import { at, glove, put, sprite } from "./art.js";
import { MarbleRun } from "./marble-run.js";

/** @import { CastleScene } from "./scenes.gen.js" */
/** @import { Kind } from "./types.js" */

/** The lower the marble, the lower the note, on a scale that cannot clash. */
const CHIMES = [2093, 1760, 1568, 1319, 1175, 1047, 880, 784, 659, 587, 523, 440, 392, 330, 294];
const [TOP, CHIME_HEIGHT] = [-240, 26];
const JAWS = /** @type {const} */ ([168, 291]);
const EYE = /** @type {const} */ ([163, 260]);
/** A hanging part that has swung this many degrees was kicked. */
const KICKED = 8;
const DRUM_MS = 70;

/** @type {Kind} */
export default {
  sheet: "castle",
  box: [-236, -338, 472, 716],
  lesson: ["door", "dragon"],

  /** @param {CastleScene} scene */
  mount(stage, scene, { occasion, piece = { seat: 0, character: 0 } }) {
    const run = new MarbleRun(stage, scene, "castle", ([x, y], loudness) => {
      const note = Math.min(CHIMES.length - 1, Math.max(0, Math.floor((y - TOP) / CHIME_HEIGHT)));
      playNotes([[CHIMES[note], 0, 0.25]], "sine", 0.05 + 0.12 * loudness);
      stage.flash(sprite("props", "sparkle", { color: "#fff6c9" }), at(x, y + 8, 0, 1.5));
    });
    stage.scenery.append(
      sprite("props", "sun", { x: -300, y: -250 }),
      sprite("props", "skies"),
      ...["land", "outside", "inside"].map((part) => sprite("castle", part)),
      ...run.walls("#ffcf3f"),
      sprite("props", "yes", { x: -112, y: 323 }),
      sprite("props", "no", { x: 84, y: 323 }),
    );
    const pupil = s("circle", { r: 4.5, fill: "#3b2145", stroke: "none" });
    const fire = sprite("castle", "puff", { transform: at(0, 0, 0, 0) });
    const pawn = s("g", { stroke: "none" });
    if (occasion === "ramp") pawn.append(child(piece, ["bag", "ears", "balloons", "teddy"]));
    const slide = (/** @type {number} */ part) =>
      put(pawn, -198 - 92 * part, 313 + 33 * part, -20 * Math.sin(Math.PI * part), 0.62);
    slide(0);
    const dragon = sprite("castle", "head", { transform: at(...JAWS, 0, 1.25) });
    const cradle = scene.parts.findIndex(({ name }) => name === "cradle");
    const helper = s("g", {}, scene.guided && glove(at(-48, -9, 125, 1.25)));
    stage.pieces.append(helper, run.element, fire, dragon, pupil, pawn);
    const kicked = new Set();
    let drummed = 0;

    /** @param {number} part */
    const ring = (part) => {
      const { name, at: hinge } = scene.parts[part];
      if (kicked.has(part) || (name !== "bell" && name !== "door")) return;
      kicked.add(part);
      const [x, y] = hinge;
      if (name === "bell") {
        playNotes([[2400 - 8 * x, 0, 0.9]], "triangle", 0.12);
        return stage.flash(sprite("castle", "note"), at(x + 12, y));
      }
      playNotes(tune([784, 1047, 1319, 1568], 0.05, 0.5));
      stage.flash(sprite("castle", "burst"), at(x - 14, y + 34));
    };

    return {
      draw(frame, last) {
        const { x, y, turns } = run.draw(frame, last);
        put(helper, ...scene.parts[cradle].at, turns[cradle]);
        const look = Math.atan2(y - EYE[1], x - EYE[0]);
        put(pupil, EYE[0] + 4.5 * Math.cos(look), EYE[1] + 4.5 * Math.sin(look));
        if (instant()) return;
        for (const [part, turn] of turns.entries()) if (Math.abs(turn) > KICKED) ring(part);
        const inCradle = Math.abs(x) < 56 && y > 196 && y < 236;
        if (!inCradle || frame[0] - drummed < DRUM_MS) return;
        drummed = frame[0];
        playNotes([[150, 0, 0.06, 100]], "triangle", 0.2);
      },
      offer: (_, controls) => run.offerDrop(controls),
      async end(cause) {
        if (cause === "door") return occasion === "ramp" && tween(800, (p) => slide(p * p));
        playNotes([[140, 0, 0.6, 60]], "sawtooth", 0.1);
        await tween(600, (p) => put(fire, 184, 298, -30, 1.1 * Math.sin(Math.PI * p)));
      },
    };
  },
};
