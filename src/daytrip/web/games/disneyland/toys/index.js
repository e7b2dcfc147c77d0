// The toys, as the shell sees them: a live try, and a recorded one.

import { loadStyle } from "../../../shell/ui/dom.js";
import { loadText } from "../../../text/index.js";
import { LiveToy } from "./live.js";
import { showToy } from "./recorded.js";

/** @import { Toys } from "../../../shell/game.js" */
/** @import { AnyScene } from "./scenes.gen.js" */

const styles = ["stage", "overlay"].map((name) =>
  loadStyle(new URL(`${name}.css`, import.meta.url)),
);

/** @returns {Promise<Toys<AnyScene>>} */
export async function loadToys() {
  await Promise.all([loadText("toys"), ...styles]);
  return {
    open(host, turn, scene, { send, askHand }) {
      const live = new LiveToy(host, turn, scene, send);
      if (turn.mine) live.offerWaysOut(askHand);
      return live;
    },
    show: showToy,
  };
}
