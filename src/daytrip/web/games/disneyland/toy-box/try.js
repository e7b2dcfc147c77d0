// One try at any toy, and the stars on its result.

import { button } from "../../../shell/ui/controls.js";
import { fill, h } from "../../../shell/ui/dom.js";
import { animate } from "../../../shell/ui/motion.js";
import { explain } from "../../../shell/ui/notice.js";
import { announce } from "../../../shell/ui/voice.js";
import { t } from "../../../text/index.js";
import { labyrinthTry } from "./labyrinth-try.js";
import { physicalTry } from "./physical-try.js";
import { starRow } from "./records.js";

/** @import { Ended, Try } from "./types.js" */

/**
 * Nothing comes back if the player leaves.
 * @param {HTMLElement} parent
 * @param {Try} wanted
 * @param {AbortSignal} left
 * @returns {Promise<Ended | undefined>}
 */
export function tryToy(parent, wanted, left) {
  const { game, toy, level, easy, key, streak = 0 } = wanted;
  const query = `help=${easy ? "easy" : "none"}&level=${level}&roll=true&streak=${streak}&key=${key}`;
  const play = toy === "labyrinth" ? labyrinthTry : physicalTry;
  return persistently(parent, left, () =>
    play(parent, wanted, `practice/${game}/${toy}?${query}`, left),
  );
}

/**
 * Wait for something, saying why if it fails and offering to ask again.
 * @template T
 * @param {HTMLElement} parent
 * @param {AbortSignal} left
 * @param {() => Promise<T>} attempt
 * @returns {Promise<T | undefined>}
 */
export async function persistently(parent, left, attempt) {
  fill(parent, h("p", { class: "toy-waiting" }, h("span", { class: "spinner" })));
  try {
    const answer = await attempt();
    return left.aborted ? undefined : answer;
  } catch (error) {
    if (left.aborted) return;
    await new Promise((retry) => {
      const again = button(t("toy-box.again"), retry, { look: "primary" });
      fill(
        parent,
        h("div", { class: "failure" }, h("div", { role: "alert" }, explain(error)), again),
      );
    });
    return persistently(parent, left, attempt);
  }
}

/** @param {Ended} ended @param {number} count @param {number} most @param {string[]} lines */
export function showStars({ words }, count, most, ...lines) {
  const stars = starRow(count, most);
  words.append(stars, ...lines.map((line) => h("small", {}, line)));
  announce([t("toy-box.starsOf", { count, most }), ...lines].join(". "));
  stars.querySelectorAll(".won").forEach((star, n) => {
    const keyframes = { scale: [0, 1.6, 1], rotate: ["-90deg", "0deg", "0deg"] };
    animate(star, keyframes, 400, { delay: 350 + 260 * n });
  });
}
