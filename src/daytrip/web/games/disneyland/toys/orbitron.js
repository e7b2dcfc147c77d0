// The Orbitron: push the cargo module along the spacepath without touching it.

import { s, set } from "../../../shell/ui/dom.js";
import { instant, tween } from "../../../shell/ui/motion.js";
import { playNotes } from "../../../shell/ui/sound.js";
import { announce } from "../../../shell/ui/voice.js";
import { t } from "../../../text/index.js";
import { at, glove, put, showingHand, sprite } from "./art.js";
import { measures } from "./playback.js";
import { push, steer } from "./steering.js";

/** @import { Point } from "../../../shell/game.js" */
/** @import { OrbitronScene } from "./scenes.gen.js" */
/** @import { Kind } from "./types.js" */

const COMET_PACE = 4.5;
const TICKS_A_MS = 0.06;
const ZAP_MS = 650;
const DIE_FACES = 6;
const SQUARE = 50;

/** @param {OrbitronScene["squares"][number]} square */
function curve([from, middle, to]) {
  const bend = middle.map((value, axis) => 2 * value - (from[axis] + to[axis]) / 2);
  return `M${from}Q${bend} ${to}`;
}

/** @param {Point} from @param {Point} to */
function bearing([x0, y0], [x1, y1]) {
  return (Math.atan2(y1 - y0, x1 - x0) * 180) / Math.PI;
}

/** @param {OrbitronScene} scene */
function spacepath({ squares, half_width }) {
  /** @param {string} d @param {string} stroke @param {number} extra */
  const band = (d, stroke, extra, cap = "butt") => {
    const width = 2 * half_width + extra;
    return s("path", { d, stroke, fill: "none", "stroke-width": width, "stroke-linecap": cap });
  };
  const whole = squares.map(curve).join("");
  const arrows = squares.slice(1, -1).map(([from, middle, to]) => {
    const transform = at(...middle, bearing(from, to));
    return s("path", { d: "M-4-7 4 0-4 7", fill: "none", stroke: "#ffffff90", transform });
  });
  const [x, y] = squares[squares.length - 1][1];
  return [
    band(whole, "#3c4590", 22, "round"),
    band(whole, "#6fe0d6", 6, "round"),
    band(whole, "#6a57c4", 0, "round"),
    ...squares.filter((_, n) => n % 2).map((square) => band(curve(square), "#8874e0", 0)),
    ...arrows,
    sprite("orbitron", "goal", { x, y }),
  ];
}

/** @type {Kind} */
export default {
  sheet: "orbitron",
  box: [-222, -248, 444, 500],
  prize: "teddy",
  lesson: ["won", "bumped"],
  levels: 6,

  /** @param {OrbitronScene} scene */
  mount(stage, scene) {
    const count = Math.min(scene.allowed, DIE_FACES);
    const hearts = Array.from({ length: count }, (_, n) =>
      sprite("orbitron", "heart", { x: 38 * (n - (count - 1) / 2), y: -222 }),
    );
    const [ship, beam, module, comet, zap] = ["ship", "beam", "module", "comet", "zap"].map(
      (part) => sprite("orbitron", part),
    );
    stage.scenery.append(sprite("orbitron", "land"), ...spacepath(scene));
    const helper = s("g", {}, scene.guided && glove(at(-10, 0, 90)));
    stage.pieces.append(...hearts, zap, beam, ship, helper, module, comet);
    let [contacts, zappedAt, warned] = [-1, -ZAP_MS, false];
    let reached = [0, 0];

    /** @param {number} made @param {number} clock @param {Point} where */
    const countContacts = (made, clock, where) => {
      if (contacts >= 0 && made > contacts) {
        zappedAt = clock;
        put(zap, ...where, 0, 1.4);
        if (!instant()) playNotes([[880, 0, 0.3, 110]], "sawtooth", 0.12);
      }
      contacts = made;
      for (const [n, heart] of hearts.entries())
        set(heart, { color: n < count - made ? "#ff5d8a" : "#27305c" });
    };

    return {
      draw(frame, last) {
        const [shipX, shipY, x, y] = measures(frame);
        const [made, ticks, heading] = last.slice(5);
        const facing = bearing([shipX, shipY], [x, y]);
        const force = (scene.reach / Math.hypot(x - shipX, y - shipY)) ** 4;
        for (const part of [ship, helper]) put(part, shipX, shipY, facing);
        set(beam, { transform: at(shipX, shipY, facing), opacity: Math.min(1, force) });
        put(module, x, y);
        reached = [x, y];
        stage.element.classList.toggle("toy-high", y < 0);
        if (made !== contacts) countContacts(made, last[0], [x, y]);
        set(zap, { display: frame[0] - zappedAt >= ZAP_MS && "none" });
        const far = 18 + COMET_PACE * Math.max(0, ticks - (frame[0] - last[0]) * TICKS_A_MS);
        const transform = `${at(x, y, heading)} translate(${-far})`;
        set(comet, { transform, display: ticks === 0 && "none" });
        if (ticks > 0 && !warned && !instant()) playNotes([[1800, 0, 0.9, 700]], "sine", 0.06);
        warned = ticks > 0;
      },

      /** @param {OrbitronScene} now */
      offer(now, controls) {
        const [shipX, shipY, x, y] = measures(now.frame);
        if (now.guided) {
          const cue = showingHand("tap", at(shipX > 0 ? -130 : 130, 30, 0, 1.2));
          stage.cue(cue, controls.signal);
          push(stage, controls, () => cue.remove());
          const count = now.squares.length - 1 - Math.floor(now.along / SQUARE);
          return announce(t("toys.squaresLeft", { count }));
        }
        const facing = bearing([shipX, shipY], [x, y]);
        const ring = s("circle", { r: 23, class: "toy-target", transform: at(shipX, shipY) });
        const hand = showingHand("push", at(shipX - 8, shipY + 30, 0, 0.8));
        const way = { "--x": `${x - shipX}px`, "--y": `${y - shipY}px` };
        const arrow = s("path", { d: "M28 0h30m-9-8 9 8-9 8", class: "toy-arrow" });
        const cues = s(
          "g",
          { style: way },
          now.contact &&
            s("text", { y: -176, class: "toy-shout" }, t(`toys.contact.${now.contact}`)),
          hand,
          set(arrow, { transform: at(shipX, shipY, facing) }),
        );
        stage.cue(s("g", {}, ring, cues), controls.signal);
        steer(stage, now, controls, [shipX, shipY], (target) => {
          cues.remove();
          put(ring, ...target);
        });
        const left = t("toys.heartsLeft", { count: now.allowed - now.frame[5] });
        announce(now.contact ? `${t(`toys.contact.${now.contact}`)} ${left}` : left);
      },

      /** Teddy turns a somersault onto the X. */
      async end(cause) {
        if (cause !== "won") return;
        const [, goal] = scene.squares[scene.squares.length - 1];
        for (const part of [beam, comet]) set(part, { display: "none" });
        await tween(800, (p) => {
          const [x, y] = reached.map((from, axis) => from + (goal[axis] - from) * p);
          put(module, x, y, 360 * p, 1 + 0.4 * p + 1.6 * Math.sin(Math.PI * p));
        });
      },
    };
  },
};
