// Big Thunder Mountain: the runaway train, and the nugget glimpsed on its way through the rock.

import { s } from "../../../shell/ui/dom.js";
import { instant, tween } from "../../../shell/ui/motion.js";
import { playNotes } from "../../../shell/ui/sound.js";
import { t } from "../../../text/index.js";
import { at, glove, put, showingHand, sprite } from "./art.js";
import { MarbleRun } from "./marble-run.js";
import { locate, rails, train } from "./railway.js";

/** @import { MountainScene } from "./scenes.gen.js" */
/** @import { Kind } from "./types.js" */

const GROUND = 358;
const CHUTES = [-135, 0, 135];
/** Where the tunnels show: the middle of each opening, and half its width and height. */
const OPENINGS = [
  [28, -274, 24, 20],
  [-44, -180, 27, 19],
  [86, -122, 33, 38],
  [22, -14, 44, 19],
  [-98, 18, 27, 24],
  [0, 136, 36, 25],
  [-74, 192, 24, 24],
  [74, 192, 24, 24],
];
/** The open air: above the summit, and under the chutes. */
const AIR = `M-60-400H60v72H-60z${CHUTES.map((x) => `M${x - 24} 256h48v90h-48z`).join("")}`;
const OVER_THE_LEDGE = "M-12-165H80V-50H-12z";
const CHUFF_EVERY = 62;

/** A ragged hole. @param {number[]} opening */
function hole([x, y, wide, high]) {
  const corners = [1, 0.92, 1.06, 0.95, 1.04, 0.9, 1.05, 0.96, 1.06, 0.93].map((far, n) => {
    const turn = (n * Math.PI) / 5 + x;
    return [x + wide * far * Math.cos(turn), y + high * far * Math.sin(turn)];
  });
  return `M${corners.join("L")}z`;
}

function whistle() {
  for (const pitch of [587, 740]) {
    playNotes([[pitch, 0, 0.15]], "square", 0.04);
    playNotes([[pitch, 0.18, 0.5]], "square", 0.04);
  }
}

/** @type {Kind} */
export default {
  sheet: "mountain",
  box: [-238, -376, 476, 772],
  prize: "bag",
  lesson: ["trolley", "rubble"],

  /** @param {MountainScene} scene */
  mount(stage, scene, { name }) {
    const { track, barrier, ledge } = scene;
    const byTrain = name === "mountain";
    const run = new MarbleRun(stage, scene, "mountain", ([x, y], loudness) => {
      playNotes([[520 - y / 2 + 90 * loudness, 0, 0.07, 160]], "square", 0.03 + 0.06 * loudness);
      stage.flash(sprite("mountain", "dust"), at(x, y, 0, 0.7 + loudness));
    });
    const holes = OPENINGS.map(hole).join("");
    /** @param {string} id @param {string[]} shapes @param {Element[]} inside */
    const seenThrough = (id, shapes, inside) => {
      const outlines = shapes.map((d) => s("path", { d }));
      return [s("clipPath", { id }, outlines), s("g", { "clip-path": `url(#${id})` }, inside)];
    };
    stage.scenery.append(
      sprite("props", "sun", { x: 190, y: -300 }),
      sprite("props", "skies"),
      sprite("mountain", "land", { y: GROUND - 340 }),
      sprite("mountain", "spires"),
      ...rails(track, false),
    );
    stage
      .layer()
      .append(
        sprite("mountain", "butte"),
        s("path", { d: holes, fill: "none", stroke: "#a94f30", "stroke-width": 12 }),
        s("path", { d: holes, fill: "#2e1a2b" }),
        ...seenThrough("toy-holes", [holes], run.walls("#7d5442")),
        sprite("mountain", "timbers"),
        ...CHUTES.map((x) => sprite("mountain", "chute", { x })),
        ...rails(track, true),
        sprite("mountain", "ledge", { x: ledge.x, y: ledge.y }),
      );
    const cars = s("g");
    const pole = sprite("mountain", "barrier");
    const cart = sprite("mountain", "cart");
    const sights = [holes, AIR, ...(byTrain ? [OVER_THE_LEDGE] : [])];
    stage
      .layer()
      .append(
        cars,
        ...seenThrough("toy-sights", sights, [run.element]),
        ...(scene.guided ? [-1, 1] : []).map((side) =>
          glove(`scale(${side} 1) ${at(96, 200, -80, 1.2)}`),
        ),
        pole,
        sprite("mountain", "stones", { transform: at(CHUTES[0], GROUND, 0, 1.1) }),
        cart,
        sprite("mountain", "spade", { transform: at(CHUTES[2], GROUND + 2, 0, 1.15) }),
        ...["no", "yes", "again"].map((mark, n) =>
          sprite("props", mark, { x: CHUTES[n], y: GROUND + 20 }),
        ),
      );
    const drive = train(track, stage.pieces, cars);
    const lift = (/** @type {number} */ part) =>
      put(pole, barrier.x + 7, barrier.y + 2, 165 * part);
    const bounce = (/** @type {number} */ high) => put(cart, 0, GROUND - high);
    bounce(0);
    /** @type {number | undefined} */
    let before;

    /** The train's steam and noises, from where its nose was to where it is. @param {number} from @param {number} to */
    const rush = (from, to) => {
      if (from === barrier.along) whistle();
      if (from < ledge.along && to >= ledge.along) {
        playNotes([[1400, 0, 0.4, 1900]], "triangle", 0.2);
        stage.flash(sprite("mountain", "clang"), at(ledge.x + 8, ledge.y - 12));
      }
      if (Math.floor(from / CHUFF_EVERY) === Math.floor(to / CHUFF_EVERY)) return;
      const [[x, y], inFront] = locate(track, to - 14);
      playNotes([[110, 0, 0.08, 70]], "sawtooth", inFront ? 0.09 : 0.04);
      if (inFront) stage.flash(sprite("mountain", "steam"), at(x, y - 52));
    };

    return {
      draw(frame, last) {
        const nose = run.draw(frame, last).turns[scene.parts.length];
        if (before !== undefined && nose > before && !instant()) rush(before, nose);
        before = nose;
        drive(nose);
        lift(Math.min(1, (nose - barrier.along) / 3));
      },
      offer(_, controls) {
        if (!byTrain) return run.offerDrop(controls);
        const pull = () => controls.commit({ do: "pull" });
        const [x, y] = [barrier.x + 7, barrier.y - 56];
        const halo = s("circle", { cx: x, cy: y, r: 22, class: "toy-halo" });
        stage.cue(
          s("g", {}, halo, showingHand("pull", at(x + 6, y + 6, -20, 0.85))),
          controls.signal,
        );
        stage.follow(
          { press: () => lift(0.2), cancel: () => lift(0), release: pull },
          controls.signal,
        );
        controls.button(t("toys.pull"), pull);
      },
      async end(cause) {
        if (cause === "trolley")
          await tween(600, (p) => bounce(8 * Math.abs(Math.sin(3 * Math.PI * p))));
      },
    };
  },
};
