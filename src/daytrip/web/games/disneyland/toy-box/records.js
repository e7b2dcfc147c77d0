// What the toy box keeps in passports, and the stars that show it.

import { levelOf, noteLevel } from "../../../shell/passports.js";
import { addPerson, changePerson, currentPlayer, personOf } from "../../../shell/people.js";
import { announceHat } from "../../../shell/screens/passport/hats.js";
import { h } from "../../../shell/ui/dom.js";
import { t } from "../../../text/index.js";
import { inked, sprite } from "../toys/art.js";
import { isLuck, LEVELS, scoreInWords } from "./catalogue.js";

/** @import { Award } from "../../../shell/net/toy-box.gen.js" */
/** @import { ToyName } from "./types.js" */

/** @param {ToyName} toy @param {number} level */
export function recordAt(toy, level, person = currentPlayer()) {
  return levelOf(`${toy}.${level}`, person);
}

/** How many are drawn at one level. @param {ToyName} toy */
export function mostStars(toy) {
  return isLuck(toy) ? 1 : 3;
}

/** Over all of a toy's levels. @param {ToyName} toy */
export function tally(toy, person = currentPlayer()) {
  const count = LEVELS[toy].reduce((sum, level) => sum + recordAt(toy, level, person).stars, 0);
  return { count, most: LEVELS[toy].length * mostStars(toy) };
}

/** A win opens the next level, and a level won in a contest stays open. @param {ToyName} toy @param {number} level */
export function isOpen(toy, level) {
  return level <= 1 || [level - 1, level].some((each) => recordAt(toy, each).stars > 0);
}

/** Note a win, and say whether it beat an earlier best. @param {ToyName} toy @param {number} level @param {Award} award */
export function note(toy, level, { kept: stars, score, lowest }, person = currentPlayer()) {
  if (!stars) return false;
  const beaten = noteLevel(`${toy}.${level}`, { stars, score, lowest }, person);
  announceHat(person);
  return beaten;
}

export function likesEasier(person = currentPlayer()) {
  return !!personOf(person)?.easier;
}

/** @param {boolean} easier */
export function chooseEasier(easier) {
  changePerson(currentPlayer() || addPerson({ name: "" }).id, { easier });
}

export function star(won = true) {
  const picture = inked(
    "-12 -12 24 24",
    sprite("props", "star", { color: won ? "#ffcf3f" : "#fff" }),
  );
  picture.classList.add("toy-star", won ? "won" : "missing");
  return picture;
}

/** @param {number} count @param {number} most */
export function starRow(count, most) {
  const label = t("toy-box.starsOf", { count, most });
  const stars = Array.from({ length: most }, (_, n) => star(n < count));
  return h("span", { class: "toy-stars", role: "img", "aria-label": label }, stars);
}

/** @param {ToyName} toy @param {number} level */
export function bestInWords(toy, level, person = currentPlayer()) {
  const { best } = recordAt(toy, level, person);
  return best !== null && t("toy-box.best", { score: scoreInWords(toy, best) });
}
