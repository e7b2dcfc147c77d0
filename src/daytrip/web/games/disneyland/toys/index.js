// The toys, as the shell sees them: a live try, and a recorded one.

import { loadStyle } from "../../../shell/ui/dom.js";
import { loadText } from "../../../text/index.js";
import { loadKinds } from "./kinds.js";
import { LiveToy } from "./live.js";
import { showToy } from "./recorded.js";

/** @import { Toys } from "../../../shell/game.js" */
/** @import { Event, View } from "../types.js" */
/** @import { AnyScene } from "./scenes.gen.js" */

const styles = ["stage", "overlay"].map((name) =>
  loadStyle(new URL(`${name}.css`, import.meta.url)),
);

/** After two losses in a row, and after two more if the answer was no. @param {number} losses */
export function wantsEasier(losses) {
  return losses > 0 && losses % 2 === 0;
}

/** @param {Event[]} history @param {number | undefined} seat */
function lossesInARow(history, seat) {
  const wins = history.flatMap((event) => {
    if (!("seat" in event) || event.seat !== seat) return [];
    if (event.type === "marble") return event.door;
    return event.type === "won" || event.type === "lost" ? event.type === "won" : [];
  });
  return wins.length - 1 - wins.lastIndexOf(true);
}

/** @param {string} [only] @returns {Promise<Toys<AnyScene>>} */
export async function loadToys(only) {
  await Promise.all([loadKinds(only), loadText("toys"), ...styles]);
  return {
    open(parent, turn, scene, { send, history, view, chooseEasier }) {
      const events = /** @type {Event[]} */ (history);
      const second = events.findLast(({ type }) => type !== "contacts")?.type === "second_try";
      const live = new LiveToy(parent, { ...turn, second }, scene, send);
      if (!turn.mine) return live;
      const seen = /** @type {View | undefined} */ (view);
      live.offerWaysOut({
        canGiveUp: !turn.scripted,
        startsAgain: !!seen?.second_tries?.[seen.turn],
      });
      if (wantsEasier(lossesInARow(events, turn.seat))) live.offerEasier(chooseEasier);
      return live;
    },
    show: showToy,
  };
}
