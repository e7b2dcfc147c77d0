// How the children, and the three greeters who call them over, take what happens.

import { h } from "../../../shell/ui/dom.js";
import { feel, rest } from "../../../shell/ui/moods.js";
import { animate, instant } from "../../../shell/ui/motion.js";
import { greeterPicture, isGreeter } from "./pictures.js";

/** @import { Mood } from "../../../shell/ui/expressions.js" */
/** @import { Context, Event } from "../types.js" */

/** @type {Partial<Record<Event["type"], Mood>>} */
const OWN_MOOD = {
  summon: "wink",
  nobody: "gasp",
  fly: "cheer",
  needs_bag: "sulk",
  challenge: "hope",
  give_up: "sulk",
  won: "cheer",
  lost: "sulk",
  ramp: "cheer",
  parade: "cheer",
};

/** How a child takes an event of their own. @param {Event} event @returns {Mood | undefined} */
function ownMood(event) {
  if (event.type === "marble") return event.door ? "cheer" : "sulk";
  if (event.type !== "travel") return OWN_MOOD[event.type];
  if (event.put_down) return "wink";
  return event.legs.some(({ leg }) => leg === "ride") ? "cheer" : "keen";
}

/**
 * As an event starts to play.
 * @param {Event} event
 * @param {Context} context
 * @param {HTMLElement} grounds where a greeter may look in
 */
export function react(event, { players, edition }, grounds) {
  const tell = (/** @type {number | null | undefined} */ seat, /** @type {Mood=} */ mood) =>
    seat != null && mood && feel(`child-${players[seat].character}`, mood);
  tell(event.seat, ownMood(event));
  if (event.type === "turn") settle(players, event.seat);
  if (event.type === "travel") {
    tell(event.put_down?.seat, "sulk");
    tell(event.carried, "gasp");
  }
  if (event.type === "ramp") {
    tell(event.displaced, "sulk");
    lookIn(grounds, "tinker_bell", "cheer");
  }
  if (event.type === "summon") {
    tell(event.opponent, "gasp");
    lookIn(grounds, edition.park.spaces[event.space].kind, "keen");
  }
}

/** One child waves, as it is their turn. @param {Context["players"]} players @param {number} seat */
export function settle(players, seat) {
  rest({ [`child-${players[seat].character}`]: "keen" });
}

/** A greeter pops up in a corner, holding nothing up. @param {HTMLElement} grounds @param {string} name @param {Mood} mood */
async function lookIn(grounds, name, mood) {
  if (instant() || !isGreeter(name)) return;
  const greeter = grounds.appendChild(
    h("div", { class: "park-greeter" }, greeterPicture(name, mood)),
  );
  const rise = ["0 100%", ...Array(6).fill("0 0"), "0 100%"];
  await animate(
    greeter,
    { translate: rise, rotate: ["0deg", "-6deg", "6deg", "-6deg", "0deg"] },
    2000,
  );
  greeter.remove();
}
