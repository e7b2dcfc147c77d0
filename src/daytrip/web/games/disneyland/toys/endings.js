// How a try ended, in words and a picture of its own.

import { h } from "../../../shell/ui/dom.js";
import { pieceBadge } from "../../../shell/ui/faces.js";
import { animate } from "../../../shell/ui/motion.js";
import { sound } from "../../../shell/ui/sound.js";
import { announce, inform } from "../../../shell/ui/voice.js";
import { t } from "../../../text/index.js";
import { emblem } from "../art/pictures.js";
import { at, inked, sprite } from "./art.js";
import { KINDS } from "./kinds.js";

/** @import { ToyTurn } from "../../../shell/game.js" */
/** @import { Cause, Ending } from "./scenes.gen.js" */

/** Each cause has a picture of its name: in the toy's sheet, or else among the props. */
export const MARKS = /** @satisfies {Record<Cause, string>} */ (
  /** @type {const} */ ({
    door: "yes",
    trolley: "yes",
    won: "yes",
    shovel: "again",
    dragon: "no",
    rubble: "no",
    capsized: "no",
    overboard: "no",
    bumped: "no",
    strayed: "no",
    lost: "no",
    gave_up: "no",
  })
);
const SOUNDS = /** @type {const} */ ({ yes: "win", no: "lose", again: "collect" });
const SLIP_MS = 4500;
const MOST_SLIPS = 3;

/**
 * A try with no recording has no ending but its outcome.
 * @param {Ending | null | undefined} ending
 * @param {string} outcome
 */
export function causeOf(ending, outcome) {
  return ending?.outcome === outcome ? ending.cause : /** @type {Cause} */ (outcome);
}

/** Say and sound a result, and give its card. @param {ToyTurn} turn @param {Cause} cause */
export function resultCard({ name, occasion, player, highlight }, cause) {
  const { sheet, prize } = KINDS[name];
  const mark = MARKS[cause];
  const shared = cause === "gave_up" || cause === "lost";
  const topic = shared ? "any" : occasion === "ramp" ? "ramp" : sheet;
  const souvenir = mark === "yes" && player !== undefined && prize;
  const words = [t(`toys.${topic}.${cause}`), souvenir ? t(`toys.prize.${prize}`) : []];
  const text = words.flat().join(" ");
  const card = h(
    "div",
    { class: `toy-result toy-${mark}`, "data-cause": cause },
    inked(
      "-50 -45 100 90",
      sprite(shared ? "props" : sheet, cause),
      // A highlight has no words, and a nugget on a heap of rubble looks like a win.
      highlight && sprite("props", mark, { transform: at(35, -30, 0, 0.85) }),
    ),
    h("p", {}, text),
    souvenir && emblem(souvenir),
  );
  sound(SOUNDS[mark]);
  (highlight ? inform : announce)(text);
  animate(card, { scale: [0.3, 1.08, 1], opacity: [0, 1, 1] }, 380);
  return card;
}

/**
 * With animations off the game does not wait, so the result lies over the board for a while.
 * @param {HTMLElement} parent
 * @param {ToyTurn} turn
 * @param {Cause} cause
 */
export function leaveResult(parent, turn, cause) {
  const tray = parent.querySelector(".toy-slips") ?? h("div", { class: "toy-slips" });
  const card = resultCard(turn, cause);
  const who = h("b", {}, turn.piece && pieceBadge(turn.piece), turn.player);
  card.querySelector("p")?.prepend(who);
  tray.append(card);
  parent.append(tray);
  if (tray.childElementCount > MOST_SLIPS) tray.firstElementChild?.remove();
  setTimeout(() => card.remove(), SLIP_MS);
}
