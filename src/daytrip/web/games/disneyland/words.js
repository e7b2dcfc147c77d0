// Positions, moves and events put into words.

import { hasText, listOf, t } from "../../text/index.js";
import { isLand, PRIZES } from "./art/pictures.js";

/** @import { Way } from "./choices/train.js" */
/** @import { Event, Journey, Kind, Reason, Standing, Context, View } from "./types.js" */

/** @param {string} key @param {Record<string, string | number>} [params] */
function say(key, params) {
  return t(`disneyland.${key}`, params);
}

/** @param {Kind} kind */
export function placeName(kind) {
  return say(`place.${kind}`);
}

/** A plain space is named by the next landmark. @param {number} space @param {Context} context */
export function spaceName(space, context) {
  const { spaces } = context.edition.park;
  const onward = [...spaces.slice(space), ...spaces];
  const count = onward.findIndex(({ kind }) => kind !== "path");
  const place = placeName(onward[count].kind);
  return count ? say("place.before", { count, place }) : place;
}

/** @param {number} space @param {Context} context */
export function aboutSpace(space, context) {
  const { kind, rail } = context.edition.park.spaces[space];
  if (kind === "path") return say(rail ? "learn.shaded" : "learn.path");
  return say(`learn.${kind}`);
}

/** @param {number} seat @param {Standing} standing @param {Context} context */
export function aboutPlayer(seat, { pawns, where, souvenirs }, context) {
  const won = souvenirs[seat].map((name) => say(`souvenir.${name}`));
  const at = say(`where.${where[seat]}`, {
    name: context.players[seat].name,
    place: spaceName(pawns[seat], context),
  });
  return `${at} ${won.length ? say("has", { won: listOf(won) }) : say("hasNothing")}`;
}

/** @param {View} view @param {number} seat @param {Context} context */
export function headingFor(view, seat, context) {
  const { name } = context.players[seat];
  const kinds = view.goals[seat].map((space) => context.edition.park.spaces[space].kind);
  const wanted = kinds.filter(isLand).map((kind) => say(`souvenir.${PRIZES[kind]}`));
  if (wanted.length) return say("heading.corners", { name, wanted: listOf(wanted) });
  const travelling = view.where[seat] === "footpath" || view.where[seat] === "train";
  return say(travelling ? "heading.tinker_bell" : "heading.parade", { name });
}

/** "walks 1, rides 2 and walks 2", counted in pips. @param {Journey} journey */
function spending({ legs }) {
  const spent = legs.flatMap(({ leg, pawn, train }) => {
    const count = (leg === "walk" ? pawn : train).length - 1;
    return count ? [say(`did.${leg}`, { count })] : [];
  });
  return spent.length ? listOf(spent) : say("did.step_off");
}

/** @param {Journey} journey @param {Context} context */
function bystanders({ put_down: down, carried }, context) {
  if (down) return [say("putDown", { name: context.players[down.seat].name })];
  return carried === null ? [] : [say("carried", { name: context.players[carried].name })];
}

/**
 * A way of spending the roll in one short sentence: how the pawn goes, and what comes of it.
 * @param {Way} way
 * @param {View} view
 * @param {Context} context
 * @param {boolean} withPushes whether to speak of pushing an empty train
 */
export function aboutJourney(way, view, context, withPushes) {
  const { space, advance, aboard, landing, put_down: down, carried } = way;
  const legs = way.legs.map(({ leg }) => leg);
  const wasAboard = view.where[view.turn] === "train";
  const going = () => {
    if (down) return "swap";
    if (legs.includes("ride")) return "ride";
    if (advance) return "walk";
    return wasAboard && !aboard ? "step_off" : "stay";
  };
  const ending = () => {
    if (landing) return landing;
    if (aboard) return legs.at(-1) === "board" && !down ? "board" : "aboard";
    if (!advance && view.goals[view.turn].includes(space)) return "noNewGo";
    if (carried !== null) return "carry";
    if (down || legs.includes("ride"))
      return legs.lastIndexOf("walk") > legs.lastIndexOf("step_off") ? "walk" : "step_off";
    return withPushes && legs.includes("shunt") ? "shunt" : "nothing";
  };
  const { kind } = context.edition.park.spaces[space];
  const name = context.players[down?.seat ?? carried ?? view.turn].name;
  return say(`then.${ending()}`, {
    going: say(`going.${going()}`, { count: advance, name }),
    souvenir: isLand(kind) ? say(`souvenir.${PRIZES[kind]}`) : "",
    name,
  });
}

/** One line of the log. @param {Event} event @param {Context} context */
export function describe(event, context) {
  const nameOf = (/** @type {number} */ seat) => context.players[seat].name;
  /** @param {string} key @param {Record<string, string | number>} [params] */
  const line = (key, params) => say(`log.${key}`, { name: nameOf(event.seat), ...params });
  switch (event.type) {
    case "turn":
      return null;
    case "roll":
    case "contacts":
      return line(event.type, { count: event.pips });
    case "travel": {
      const went = line("travel", { spent: spending(event) });
      return [went, ...bystanders(event, context)].join(" ");
    }
    case "summon":
      return line("summon", { other: nameOf(event.opponent) });
    case "marble":
      return line(`${event.ramp ? "lastMarble" : "marble"}.${event.door ? "door" : "dragon"}`);
    case "fly":
      return line("fly", { place: spaceName(event.space, context) });
    case "nugget":
      return line(`nugget.${event.chute}`);
    case "alice":
      if (event.bottle === null) return line("alice.centre");
      return line(`alice.${event.was === event.size ? "same" : event.size}`);
    case "lost":
      return line(event.shut_in ? "shutIn" : "lost", {
        souvenir: say(`souvenir.${event.souvenir}`),
      });
    case "second_try":
      return line("second_try");
    case "ramp":
      return event.displaced === null
        ? line("ramp")
        : line("displace", { other: nameOf(event.displaced) });
    default:
      return line(
        event.type,
        "souvenir" in event ? { souvenir: say(`souvenir.${event.souvenir}`) } : {},
      );
  }
}

/** @param {View} view */
export function prompt(view) {
  const key = `ask.${view.prompt}`;
  return say(hasText(`disneyland.${key}`) ? key : "ask.toy");
}

/** The coach's reason for a hint. @param {Reason} reason @param {Context} context */
export function aboutHint({ code, params: { souvenir, seat } = {} }, context) {
  const key = code === "closer" && !souvenir ? "hint.closerToFinish" : `hint.${code}`;
  return say(hasText(`disneyland.${key}`) ? key : "hint.best", {
    souvenir: souvenir ? say(`souvenir.${souvenir}`) : "",
    name: seat === undefined ? "" : context.players[seat].name,
  });
}
