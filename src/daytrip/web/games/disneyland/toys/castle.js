// The castle: the marble kicks the door, or rolls from the dragon's jaws.

import { s } from "../../../shell/ui/dom.js";
import { tween } from "../../../shell/ui/motion.js";
import { playNotes } from "../../../shell/ui/sound.js";
import { child } from "../art/pictures.js";
import { at, put, sprite } from "./art.js";
import { PegField } from "./pegs.js";
import { measures } from "./playback.js";

/** @import { CastleScene } from "./scenes.gen.js" */
/** @import { Kind } from "./types.js" */

/** @type {Kind} */
export default {
  sheet: "castle",
  box: [-232, -228, 464, 606],
  lesson: ["door", "dragon"],

  /** @param {CastleScene} scene */
  mount(stage, scene, { occasion, seat = 0, character = 0 }) {
    stage.scenery.append(
      sprite("props", "sun", { x: -300, y: -190 }),
      sprite("props", "skies"),
      ...["land", "keep", "coils"].map((part) => sprite("castle", part)),
      s("path", { d: `M-165 302L${scene.ridge} 248L165 302z`, fill: "#b9a1cf" }),
      sprite("castle", "footing"),
    );
    const field = new PegField(stage, scene, "castle", "#ffcf3f");
    const door = sprite("castle", "leaf");
    const fire = sprite("castle", "puff", { transform: at(0, 0, 0, 0) });
    const pawn = s("g", { stroke: "none" });
    if (occasion === "ramp")
      pawn.append(child(character, seat, ["bag", "ears", "balloons", "teddy"]));
    const slide = (/** @type {number} */ part) =>
      put(pawn, -196 - 84 * part, 312 + 32 * part, -20 * Math.sin(Math.PI * part), 0.62);
    slide(0);
    stage.pieces.append(door, fire, pawn);
    stage.front.append(
      sprite("castle", "head", { x: 172, y: 292 }),
      sprite("props", "yes", { x: -132, y: 326 }),
      sprite("props", "no", { x: 104, y: 326 }),
    );

    return {
      draw(frame) {
        const pose = measures(frame);
        field.draw(pose);
        put(door, ...scene.hinge, pose[4]);
      },
      offer: (_, controls) => field.offerDrop(controls),
      async end(outcome) {
        if (outcome === "door") return occasion === "ramp" && tween(800, (p) => slide(p * p));
        playNotes([[140, 0, 0.6, 60]], "sawtooth", 0.1);
        await tween(700, (p) => put(fire, 190, 298, -24, 1.1 * Math.sin(Math.PI * p)));
      },
    };
  },
};
