// Events, prompts, cards and the coach's reasons, put into the catalogue's words.

import { hasText, listOf, t } from "../../text/index.js";

/** @import { Card, Colour, Event, Kind, Reason, Edition, Token, Context, View } from "./types.js" */

/** In the order of a view's slots. @type {Colour[]} */
export const COLOURS = ["blue", "pink", "orange", "green"];
/** @type {Kind[]} */
export const KINDS = ["cactus", "camera", "microphone", "rod", "car"];

/**
 * A text of this game. A `colour`, `kind` or `token` among the params is given its name; a
 * `kind` also fills `{photo}`, as in "a Camera".
 * @param {string} key
 * @param {Record<string, string | number | null | undefined>} [params]
 */
export function say(key, params = {}) {
  /** @type {Record<string, string | number>} */
  const worded = {};
  for (const [name, value] of Object.entries(params)) {
    if (value == null) continue;
    const named = ["colour", "kind", "token"].includes(name);
    worded[name] = named ? t(`goofy.name.${value}`) : value;
    if (name === "kind") worded.photo = t(`goofy.photo.${value}`);
    if (name === "colour") worded.shape = t(`goofy.shape.${value}`);
  }
  return t(`goofy.${key}`, worded);
}

/** The photo that lies in a colour's slot. @param {View} view @param {Colour} colour */
export function inSlot(view, colour) {
  return view.slots[COLOURS.indexOf(colour)];
}

/** The Bonus tokens that lie on a space. @param {number} space @param {View} view */
export function tokensOn(space, view) {
  return view.piles.find((pile) => pile.space === space)?.tokens ?? [];
}

/** "9 green". @param {Pick<Card, "number" | "colour">} card */
export function cardName({ number, colour }) {
  return say("card", { number, colour });
}

/** "1 or 2 spaces". @param {Card} card */
export function driveLength({ moves }) {
  return say(moves.length > 1 ? "distance.either" : "distance", {
    count: moves[0],
    most: moves.at(-1),
  });
}

/** What playing a card would do. @param {Card} card @param {View} view */
export function cardMeaning(card, view) {
  const kind = inSlot(view, card.colour);
  const seated = view.seat !== null && view.players[view.seat].concert_seat !== null;
  const prize = say(kind ? "card.prize" : "card.noPrize", { colour: card.colour, kind });
  return `${prize} ${say(seated ? "card.roll" : "card.drive", { distance: driveLength(card) })}`;
}

/** Only the shipped boards' places are translated. @param {number} space @param {Edition} edition */
export function spaceName(space, edition) {
  const { name } = edition.map.spaces[space];
  const key = `place.${edition.name}.${name}`;
  return hasText(`goofy.${key}`) ? say(key) : name;
}

/** What stopping on a space would do. @param {number} space @param {View} view @param {Edition} edition */
export function aboutSpace(space, view, edition) {
  const { kind, colour } = edition.map.spaces[space];
  const [name, tokens] = [spaceName(space, edition), tokensOn(space, view).length];
  if (!colour)
    return say(`space.${kind === "bonus" && !tokens ? "die" : kind}`, { name, count: tokens });
  const photo = inSlot(view, colour);
  return say(photo ? "space.pin" : "space.emptyPin", { name, colour, kind: photo });
}

/** @param {Token | null} token */
export function tokenMeaning(token) {
  if (!token) return say("token.secret");
  return say(token === "joker" ? "token.joker" : "token", {
    kind: token === "joker" ? null : token,
  });
}

/** @param {Reason} reason */
export function aboutHint({ code, params }) {
  return say(`hint.${hasText(`goofy.hint.${code}`) ? code : "best"}`, params);
}

/** @param {View} view */
export function prompt(view) {
  return say(`prompt.${view.prompt}`);
}

/** @param {Event} event @param {Context} context @returns {string | null} */
export function describe(event, { players, edition }) {
  const name = "seat" in event ? players[event.seat].name : null;
  const log = (/** @type {string} */ key, params = {}) => say(`log.${key}`, { name, ...params });
  const names = (/** @type {number[]} */ seats) => listOf(seats.map((seat) => players[seat].name));
  switch (event.type) {
    case "round":
      return log(event.last ? "lastRound" : "round", { round: event.round });
    case "reveal":
      return event.cards
        .map((card, seat) => log("played", { name: players[seat].name, card: cardName(card) }))
        .join(" ");
    case "take": {
      const { why, colour, kind, beat = [] } = event;
      const how = beat.length ? "beat" : why;
      return log(`take.${kind ? how : "nothing"}`, { colour, kind, rivals: names(beat) });
    }
    case "move":
      return log(event.jumped.length ? "jump" : "move", {
        place: spaceName(event.space, edition),
        count: event.jumped.length,
      });
    case "concert":
      return log("concert", { count: event.points });
    case "roll": {
      const symbols = listOf(event.symbols.map((symbol) => say(`name.${symbol}`)));
      return log(symbols ? "roll" : "blank", { symbols });
    }
    case "powerline": {
      const count = edition.powerline - event.space;
      return log(count ? "powerline" : "arrived", { count });
    }
    case "joker":
      return log(event.lost ? "jokerLost" : "joker");
    case "last_round":
      return `${log(`ending.${event.ending}`)} ${log(event.more_rounds ? "oneMore" : "noMore")}`;
    case "turn_up":
      return log("turn_up", { colour: event.colour, kind: event.kind });
    case "goofy":
      return log("goofy", { colour: event.colour });
    case "draw":
    case "discard":
      return null;
    default:
      return log(event.type);
  }
}
