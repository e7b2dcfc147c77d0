// How much each event matters to the people at this device, and its caption if it has one.

import { t } from "../../../text/index.js";
import { diePicture, emblem, trainPicture } from "../art/pictures.js";
import { describe } from "../words.js";

/** @import { Cue } from "../../../shell/game.js" */
/** @import { Context, Event, View } from "../types.js" */

/** @type {Cue} */
const BOOKKEEPING = { weight: "bookkeeping" };

/** What the bar shows of an event that has no caption. @param {Event} event @param {Context} context */
function doing(event, { edition }) {
  switch (event.type) {
    case "roll":
    case "contacts":
      return diePicture();
    case "travel": {
      const legs = event.legs.map(({ leg }) => leg);
      return legs.includes("walk") && !legs.includes("ride") ? emblem("steps") : trainPicture();
    }
    case "summon":
      return emblem(edition.park.spaces[event.space].kind);
    case "fly":
      return emblem("castle");
    case "alice":
      return emblem("balloons");
    default:
      return undefined;
  }
}

/** @param {Event} event @param {Context} context @param {View} after @returns {Cue} */
export function cue(event, context, after) {
  const { holds, players } = context;
  const { seat } = event;
  // In a lesson, a bot's turns are there to be learnt from.
  const mine = holds(seat) || context.lesson;
  /** @type {Cue} */
  const plain = { weight: mine ? "moment" : "glance", seat, picture: doing(event, context) };
  /** @param {string} key @param {SVGElement} [picture] @returns {Cue} */
  const news = (key, picture, about = seat, params = {}) => ({
    weight: mine || holds(about) ? "moment" : "glance",
    seat: about,
    caption: t(`disneyland.${key}`, { name: players[about].name, ...params }),
    picture,
  });
  /** The log's own line is short enough. @param {string} picture @returns {Cue} */
  const logged = (picture) => ({
    ...plain,
    caption: describe(event, context) ?? undefined,
    picture: emblem(picture),
  });
  switch (event.type) {
    case "turn":
      return plain;
    case "roll":
      return { ...plain, weight: players[seat].bot ? "glance" : "moment", suspense: true };
    case "contacts":
      return players[seat].bot ? BOOKKEEPING : { ...plain, weight: "moment", suspense: true };
    case "travel": {
      const { put_down: down, carried } = event;
      if (down && holds(down.seat)) return news("putDown", trainPicture(), down.seat);
      return carried !== null && holds(carried) ? news("carried", trainPicture(), carried) : plain;
    }
    case "summon":
      return holds(event.opponent) ? { ...logged("tinker_bell"), weight: "moment" } : plain;
    case "fly":
      return plain;
    case "needs_bag":
      return mine ? logged("bag") : BOOKKEEPING;
    case "nobody":
      return mine ? news("news.nobody") : BOOKKEEPING;
    case "alice": {
      // Of a bot's search, only whoever hid the bottles cares for more than the last step.
      const watched = !players[seat].bot || !after.labyrinth || holds(after.labyrinth.setter);
      return watched ? { ...plain, suspense: true } : BOOKKEEPING;
    }
    case "won":
      return logged(event.souvenir);
    case "lost":
      if (event.shut_in) return news("news.shutIn");
      return mine ? plain : BOOKKEEPING;
    case "second_try":
      return news("news.secondTry", emblem(event.souvenir ?? "castle"));
    case "ramp":
      return { ...news("news.ramp", emblem("castle")), weight: "moment" };
    case "parade":
      return { ...news("wins"), weight: "moment" };
    default:
      return BOOKKEEPING;
  }
}
