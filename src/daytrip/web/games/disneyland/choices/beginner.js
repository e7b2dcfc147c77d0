// What a beginner is spared: spare pips push the train without a word, and no button moves it.

import { passportOf } from "../../../shell/passports.js";
import { people } from "../../../shell/people.js";

/** @import { Context, View } from "../types.js" */
/** @import { Way } from "./train.js" */

/**
 * Anyone in a guided game, a child whose moves are narrowed, and a person in this device's first
 * game until they have the bag.
 * @param {Context} context
 * @param {View} view
 */
export function isBeginner({ learnt, players }, { turn, souvenirs }) {
  const { offered = "all", age } = players[turn];
  if (learnt || offered !== "all") return true;
  const trips = people().flatMap(({ id }) => Object.values(passportOf(id).trips));
  const played = trips.some(({ game, outcome }) => game === "disneyland" && outcome);
  return !!age && !played && !souvenirs[turn].length;
}

/** Whether stopping there sets something off. @param {Way} way */
export function isEventful({ landing }) {
  return ["challenge", "ramp", "castle", "summon"].includes(landing ?? "");
}

/** Whether a way stops short for no reason but to push the train. @param {Way} way */
export function onlyPushes(way) {
  return !isEventful(way) && !way.aboard && way.legs.some(({ leg }) => leg === "shunt");
}
