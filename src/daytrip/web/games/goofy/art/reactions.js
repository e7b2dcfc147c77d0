// How the characters take what happens. Only what the whole table sees may show on a face.

import { feel, rest } from "../../../shell/ui/moods.js";

/** @import { Mood } from "../../../shell/ui/expressions.js" */
/** @import { Context, Event, View } from "../types.js" */

/** As an event starts to play. @param {Event} event @param {View} before @param {Context} context */
export function react(event, before, { players }) {
  const tell = (/** @type {number} */ seat, /** @type {Mood} */ mood) =>
    feel(`character-${players[seat].character}`, mood);
  switch (event.type) {
    case "take":
      tell(event.seat, event.kind ? "cheer" : "sulk");
      if (event.kind) for (const rival of event.beat ?? []) tell(rival, "sulk");
      if (event.why === "goofy") feel("goofy", event.kind ? "cheer" : "gasp");
      return;
    case "move":
      before.players.forEach(({ space }, seat) => {
        if (seat !== event.seat && event.jumped.includes(space)) tell(seat, "gasp");
      });
      return tell(event.seat, event.jumped.length ? "wink" : "keen");
    case "roll":
      return tell(event.seat, "hope");
    case "stay":
      return tell(event.seat, "sulk");
    case "concert":
      return tell(event.seat, "cheer");
    case "token":
      return tell(event.seat, "wink");
    case "joker":
      return tell(event.seat, event.lost ? "sulk" : "cheer");
    case "powerline":
      return feel("powerline", "cheer");
    case "last_round":
      for (const { seat } of players)
        tell(seat, before.players[seat].concert_seat === null ? "gasp" : "cheer");
  }
}

/** Once an event has played, and its outcome is on show. @param {Event} event @param {Context} context */
export function reactAfter(event, { players }) {
  if (event.type !== "roll") return;
  const mood = event.symbols.length ? "keen" : "sulk";
  feel(`character-${players[event.seat].character}`, mood);
}

/** Whoever is to play waves. @param {View} view */
export function settle({ players, waiting }) {
  rest(Object.fromEntries(waiting.map((seat) => [`character-${players[seat].character}`, "keen"])));
}
