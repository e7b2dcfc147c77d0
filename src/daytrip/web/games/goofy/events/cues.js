// How much each event matters to the people at this device, and its caption if it has one.

import { listOf } from "../../../text/index.js";
import { emblem } from "../art/sticker.js";
import { say } from "../words.js";

/** @import { Cue } from "../../../shell/game.js" */
/** @import { Context, Event, Events } from "../types.js" */

/** @type {Cue} */
const BOOKKEEPING = { weight: "bookkeeping" };

/** What the bar shows of an event that has no caption. @type {Partial<Record<Event["type"], string>>} */
const DOING = {
  reveal: "trophy",
  move: "step",
  roll: "die",
  token: "token",
  joker: "joker",
  powerline: "bus",
};

/** A round that is still to come says for itself that it is the last. @param {Events["last_round"]} event */
export function endInSight({ ending, more_rounds }) {
  const why = say(`log.ending.${ending}`);
  return more_rounds ? why : `${why} ${say("news.lastRound")}`;
}

/** @param {Event} event @param {Context} context @returns {Cue} */
export function cue(event, { holds, players, lesson }) {
  const seat = "seat" in event ? event.seat : undefined;
  const mine = seat !== undefined && holds(seat);
  const doing = event.type === "take" ? event.kind : DOING[event.type];
  /** @type {Cue} */
  const plain = {
    weight: mine || lesson ? "moment" : "glance",
    seat,
    picture: doing ? emblem(doing, true) : undefined,
  };
  /** @param {string} key @param {string} [picture] @returns {Cue} */
  const news = (key, picture, params = {}) => ({
    weight: "moment",
    seat,
    caption: say(`news.${key}`, {
      name: seat === undefined ? null : players[seat].name,
      ...params,
    }),
    picture: picture ? emblem(picture, true) : undefined,
  });
  switch (event.type) {
    case "round":
      if (event.last) return news("lastRound");
      return event.round === 1 ? news("start") : BOOKKEEPING;
    case "last_round":
      return { weight: "moment", caption: endInSight(event) };
    case "face_down":
      return mine ? { weight: "glance", seat } : BOOKKEEPING;
    case "reveal":
      return { ...plain, weight: "moment" };
    case "take": {
      const { kind, beat = [] } = event;
      if (!kind) return mine ? news("noPhoto") : BOOKKEEPING;
      if (mine) return news("photo", kind, { kind });
      const rivals = beat.filter(holds).map((rival) => players[rival].name);
      return rivals.length ? news("beat", "trophy", { rivals: listOf(rivals) }) : plain;
    }
    case "stay":
      return mine ? news("stuck") : BOOKKEEPING;
    case "concert":
      return { ...news("concert", "stage"), weight: plain.weight };
    case "roll":
      return { ...plain, weight: players[event.seat].bot ? "glance" : "moment", suspense: true };
    case "joker":
      return mine && event.lost ? news("noPhoto", "joker") : plain;
    case "move":
    case "token":
    case "powerline":
      return plain;
    default:
      return BOOKKEEPING;
  }
}
