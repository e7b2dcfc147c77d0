// Positions, moves and events put into words.

import { hasText, listOf, t } from "../../text/index.js";
import { isLand, PRIZES } from "./art/pictures.js";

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

/**
 * "walk 1, ride 2, walk 2", counted in pips.
 * @param {Journey} journey
 * @param {"would" | "did"} tense
 */
function spending({ legs }, tense) {
  const spent = legs.flatMap(({ leg, pawn, train }) => {
    const count = (leg === "walk" ? pawn : train).length - 1;
    return count ? [say(`${tense}.${leg}`, { count })] : [];
  });
  return spent.length ? listOf(spent) : say(`${tense}.step_off`);
}

/** @param {Journey} journey @param {Context} context */
function bystanders({ put_down: down, carried }, context) {
  if (down) return [say("putDown", { name: context.players[down.seat].name })];
  return carried === null ? [] : [say("carried", { name: context.players[carried].name })];
}

/** What a way of spending the roll would do. @param {Journey} journey @param {View} view @param {Context} context */
export function aboutJourney(journey, view, context) {
  const { space, advance, aboard } = journey;
  const { kind } = context.edition.park.spaces[space];
  const wanted = view.goals[view.turn].includes(space);
  const special = kind !== "path" && kind !== "main_street";
  const arrival = () => {
    if (aboard) return [say("end.aboard")];
    if (wanted && !isLand(kind)) return [say("end.ramp")];
    if (!advance) return [say(wanted ? "end.noNewGo" : "would.stay")];
    if (!special) return [];
    if (!isLand(kind)) return [say(kind === "castle" ? "end.castle" : "end.summon")];
    const souvenir = say(`souvenir.${PRIZES[kind]}`);
    if (wanted) return [say("end.challenge", { souvenir })];
    return [
      say(view.souvenirs[view.turn].includes(PRIZES[kind]) ? "end.won" : "end.closed", {
        souvenir,
      }),
    ];
  };
  const plan = spending(journey, "would");
  const sentence = `${plan[0].toUpperCase()}${plan.slice(1)}.`;
  return [sentence, ...arrival(), ...bystanders(journey, context)].join(" ");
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
      const went = line("travel", { spent: spending(event, "did") });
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
  return say(hasText(`disneyland.${key}`) ? key : "ask.toy", { count: view.roll ?? 0 });
}

/** The coach's reason for a hint. @param {Reason} reason @param {Context} context */
export function aboutHint({ code, params: { souvenir, seat } = {} }, context) {
  const key = code === "closer" && !souvenir ? "hint.closerToFinish" : `hint.${code}`;
  return say(hasText(`disneyland.${key}`) ? key : "hint.best", {
    souvenir: souvenir ? say(`souvenir.${souvenir}`) : "",
    name: seat === undefined ? "" : context.players[seat].name,
  });
}
