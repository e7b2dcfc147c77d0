// The toy box, as the shell sees it: its screens by address, and its page in a passport.

import { loadStyle } from "../../../shell/ui/dom.js";
import { loadText } from "../../../text/index.js";
import { loadToys } from "../toys/index.js";
import { isLuck, isToy, LEVELS } from "./catalogue.js";
import { contest } from "./contest.js";
import { passportLeaf } from "./passport-leaf.js";
import { practise } from "./practice.js";
import { isOpen } from "./records.js";
import { ladder, shelf } from "./shelf.js";

/** @import { ToyBox } from "../../../shell/game.js" */
/** @import { Screen } from "./types.js" */

const styles = ["shelf", "contest"].map((name) =>
  loadStyle(new URL(`${name}.css`, import.meta.url)),
);

/** @param {Screen} screen @param {string[]} place */
function open(screen, [name, number]) {
  if (name === "contest") return contest(screen);
  if (!isToy(name)) return shelf(screen);
  const level = LEVELS[name].find((each) => `${each}` === number && isOpen(name, each));
  if (level !== undefined || isLuck(name)) return practise(screen, name, level ?? 0);
  // A locked level's address must not stay, or the link to it would do nothing once it opens.
  history.replaceState(null, "", screen.address(name));
  return ladder(screen, name);
}

/** @returns {Promise<ToyBox>} */
export async function loadToyBox() {
  await Promise.all([loadToys(), loadText("toy-box"), ...styles]);
  return {
    open(screen, place) {
      const address = (/** @type {(string | number)[]} */ ...parts) =>
        ["#/practice", screen.game, ...parts].join("/");
      open({ ...screen, address }, place);
    },
    passportLeaf,
  };
}
