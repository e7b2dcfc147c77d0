// Lets a thing on the board play. Its act is fetched when it is first wanted.

import { touch } from "../../../shell/ui/plaything.js";

/** @import { Act } from "../../../shell/ui/act.js" */

/** @param {Element} thing @param {(acts: typeof import("./acts.js").ACTS) => Act} choose */
export function playBack(thing, choose) {
  return touch(thing, async () => choose((await import("./acts.js")).ACTS));
}
