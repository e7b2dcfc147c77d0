// Things on a board that play back when touched. They change nothing, and no move waits for them.

import { learnable } from "./bubble.js";

/** @import { Act } from "./act.js" */

/** @type {Element | undefined} */
let latest;

/**
 * Play a thing's act, which is fetched at the first touch to keep it out of the first load.
 * @param {Element} thing
 * @param {() => Promise<Act>} act
 * @returns whether to say what it is, too: a child who taps on and on is playing, not asking
 */
export function touch(thing, act) {
  const asks = thing !== latest;
  latest = thing;
  Promise.all([import("./act.js"), act()]).then(
    ([{ perform }, loaded]) => perform(thing, loaded),
    // With no network the thing keeps still, and the game goes on.
    () => {},
  );
  return asks;
}

/**
 * @template {Element} E
 * @param {E} thing
 * @param {() => Promise<Act>} act
 * @param {() => string} explain
 */
export function plaything(thing, act, explain) {
  return learnable(thing, () => touch(thing, act) && explain());
}
