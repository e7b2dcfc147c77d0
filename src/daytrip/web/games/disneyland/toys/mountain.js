// Big Thunder Mountain: the runaway train, and the drop through the top.

import { s } from "../../../shell/ui/dom.js";
import { instant, tween } from "../../../shell/ui/motion.js";
import { playNotes } from "../../../shell/ui/sound.js";
import { t } from "../../../text/index.js";
import { at, line, put, showingHand, sprite } from "./art.js";
import { PegField } from "./pegs.js";
import { measures } from "./playback.js";

/** @import { Point } from "../../../shell/game.js" */
/** @import { MountainScene } from "./scenes.gen.js" */
/** @import { Kind } from "./types.js" */

const GROUND = 340;
const CHUTES_END = 120;
const [SHUT, OPEN] = [40, 120];

/** The track's slope in degrees where the train's wheels are. @param {Point[]} track @param {number} x */
function slope(track, x) {
  const height = (/** @type {number} */ along) => {
    const next = track.findIndex(([px], n) => n > 0 && (px > along || n === track.length - 1));
    const [[x0, y0], [x1, y1]] = track.slice(next - 1);
    return y0 + ((y1 - y0) * (along - x0)) / (x1 - x0);
  };
  return (Math.atan2(height(x) - height(x - 30), 30) * 180) / Math.PI;
}

/** @param {number} middle half the width of the trolley's chute */
function chutes(middle) {
  const side = (middle + CHUTES_END) / 2;
  const size = Math.min(1, (CHUTES_END - middle) / 44);
  return [
    sprite("mountain", "stones", { transform: at(-side, GROUND, 0, size) }),
    sprite("mountain", "spade", { transform: at(side, GROUND - 2, 0, size) }),
    sprite("props", "no", { x: -side, y: GROUND + 20 }),
    sprite("props", "yes", { y: GROUND + 20 }),
    sprite("props", "again", { x: side, y: GROUND + 20 }),
  ];
}

/** @type {Kind} */
export default {
  sheet: "mountain",
  box: [-242, -346, 440, 728],
  prize: "bag",
  lesson: ["trolley", "rubble"],

  /** @param {MountainScene} scene */
  mount(stage, scene, { name }) {
    const rails = { d: line(scene.track), fill: "none" };
    stage.scenery.append(
      sprite("props", "sun", { x: 270, y: -230 }),
      sprite("props", "skies"),
      ...["land", "rock", "mine"].map((part) => sprite("mountain", part)),
    );
    const field = new PegField(stage, scene, "mountain", "#e0b27a");
    stage.scenery.append(
      s("path", { ...rails, "stroke-width": 7 }),
      s("path", { ...rails, stroke: "#dfe5ee", "stroke-width": 3.5 }),
    );
    const train = sprite("mountain", "train");
    const barrier = sprite("mountain", "barrier");
    const trolley = sprite("mountain", "cart");
    const lift = (/** @type {number} */ part) =>
      put(barrier, -176, -232, SHUT + (OPEN - SHUT) * part);
    const roll = (/** @type {number} */ bounce) =>
      trolley.setAttribute(
        "transform",
        `translate(0 ${GROUND - bounce}) scale(${scene.trolley / 46} 1)`,
      );
    roll(0);
    stage.pieces.append(train, barrier);
    stage.front.append(trolley, ...chutes(scene.trolley));
    let away = false;

    return {
      draw(frame) {
        const pose = measures(frame);
        const [x, y] = pose.slice(4);
        field.draw(pose);
        put(train, x, y, slope(scene.track, x));
        const going = name === "mountain" && frame[0] > 0;
        if (going && !away && !instant()) whistle();
        away = going;
        lift(going ? 1 : 0);
      },
      offer(_, controls) {
        if (name !== "mountain") return field.offerDrop(controls);
        const pull = () => controls.commit({ do: "pull" });
        const halo = s("circle", { cx: -139, cy: -276, r: 22, class: "toy-halo" });
        stage.cue(
          s("g", {}, halo, showingHand("pull", at(-134, -268, -20, 0.85))),
          controls.signal,
        );
        stage.follow(
          { press: () => lift(0.3), cancel: () => lift(0), release: pull },
          controls.signal,
        );
        controls.button(t("toys.pull"), pull);
      },
      async end(outcome) {
        if (outcome === "trolley")
          await tween(600, (p) => roll(8 * Math.abs(Math.sin(3 * Math.PI * p))));
      },
    };
  },
};

function whistle() {
  for (const pitch of [587, 740]) {
    playNotes([[pitch, 0, 0.15]], "square", 0.04);
    playNotes([[pitch, 0.18, 0.5]], "square", 0.04);
  }
}
