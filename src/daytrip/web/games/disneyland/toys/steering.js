// Steering the Orbitron's ship. It follows the hand's movement, not its place, so a finger can
// rest anywhere and never hides the ship.

import { t } from "../../../text/index.js";
import { within } from "./art.js";

/** @import { Point } from "../../../shell/game.js" */
/** @import { Stage } from "./stage.js" */
/** @import { OrbitronScene } from "./scenes.gen.js" */
/** @import { Controls } from "./types.js" */

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const SEND_EVERY_MS = 15;
/** A hand that holds still says so this often, or the toy would take it for gone and pause. */
const STILL_HERE_MS = 1000;

/**
 * With the helping hand steering, the player drives: the ship flies on for a moment after each
 * push, and for as long as a finger or an arrow key is held.
 * @param {Stage} stage
 * @param {Controls} controls
 * @param {() => void} pushed
 */
export function push(stage, { signal, send, button, onKey }, pushed) {
  stage.element.toggleAttribute("data-repeats", true);
  let holding = 0;
  const go = () => {
    pushed();
    send({ do: "go" });
  };
  const release = () => clearInterval(holding);
  const press = () => {
    go();
    holding = setInterval(go, STILL_HERE_MS);
  };
  stage.follow({ press, release, cancel: release }, signal);
  signal.addEventListener("abort", release);
  button(t("toys.push"), go);
  onKey("keydown", ({ key }) => key in ARROWS && go());
}

/**
 * @param {Stage} stage
 * @param {OrbitronScene} scene
 * @param {Controls} controls
 * @param {Point} ship where it stands
 * @param {(target: Point) => void} show
 */
export function steer(stage, scene, { signal, send, onKey }, ship, show) {
  stage.element.toggleAttribute("data-repeats", true);
  let target = ship;
  /** @type {Point | undefined} */
  let grip;
  /** @type {Set<string>} */
  const keys = new Set();
  let [flying, moved, sentAt, drawnAt] = [false, false, 0, 0];

  const nudge = (/** @type {Point} */ [dx, dy]) => {
    target = [within(target[0] + dx, scene.field), within(target[1] + dy, scene.field)];
    moved = true;
  };
  const fly = (/** @type {number} */ now) => {
    if (signal.aborted) return;
    const [dx, dy] = [0, 1].map((axis) => [...keys].reduce((sum, k) => sum + ARROWS[k][axis], 0));
    const step = (scene.key_speed * Math.min(now - drawnAt, 50)) / 1000 / Math.hypot(dx, dy);
    if (dx || dy) nudge([dx * step, dy * step]);
    drawnAt = now;
    show(target);
    if (now - sentAt > (moved ? SEND_EVERY_MS : grip ? STILL_HERE_MS : Infinity)) {
      send({ do: "steer", x: target[0], y: target[1] });
      [moved, sentAt] = [false, now];
    }
    requestAnimationFrame(fly);
  };
  const go = () => {
    if (flying) return;
    flying = true;
    send({ do: "go" });
    requestAnimationFrame(fly);
  };
  const release = () => {
    grip = undefined;
  };

  stage.follow(
    {
      press(pointer) {
        grip = pointer;
        go();
      },
      move(pointer) {
        if (!grip) return;
        nudge([pointer[0] - grip[0], pointer[1] - grip[1]]);
        grip = pointer;
      },
      release,
      cancel: release,
    },
    signal,
  );
  onKey("keydown", ({ key, repeat }) => {
    // A key still held from before a contact must not fly straight into the next.
    if (!(key in ARROWS) || repeat) return;
    keys.add(key);
    go();
  });
  onKey("keyup", ({ key }) => keys.delete(key));
  const lookAway = () => {
    keys.clear();
    if (flying) send({ do: "pause" });
  };
  addEventListener("blur", lookAway, { signal });
  addEventListener("focusin", () => document.querySelector("dialog[open]") && lookAway(), {
    signal,
  });
  document.addEventListener("visibilitychange", lookAway, { signal });
}
