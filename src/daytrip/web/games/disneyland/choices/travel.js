// Spending a roll: a ring wherever the pawn can finish, each for one sensible way there. The other
// ways are had by moving the train, or its rider, to somewhere else that they can finish.

import { fill } from "../../../shell/ui/dom.js";
import { t } from "../../../text/index.js";
import { emblem, portrait, riderPicture, trainPicture } from "../art/pictures.js";
import { dieFace, optionButton } from "../board/panels.js";
import { findsTheRing, nextTip } from "../tutorial/suggestion.js";
import { aboutJourney, spaceName } from "../words.js";
import { isBeginner, isEventful, onlyPushes } from "./beginner.js";
import { justStopButton } from "./landing.js";
import { Picker } from "./picker.js";
import { previewJourney } from "./preview.js";
import { grip, nearest, riderRings, trainRings } from "./train.js";

/** @import { Board } from "../board/board.js" */
/** @import { Asked } from "../types.js" */
/** @import { Rings } from "./picker.js" */
/** @import { Way } from "./train.js" */

/** @param {Board} board @param {Asked<"travel">} view @param {(move: string) => void} play */
export function offerTravel(board, view, play) {
  const { park, context } = board;
  const { turn: seat, choices } = view;
  const roll = view.roll ?? 0;
  const rider = context.players[view.where.indexOf("train")];
  const beginner = isBeginner(context, view);

  /** Step off where something happens, else stay aboard; push the train no more than needed. */
  const fuss = (/** @type {Way} */ way) => {
    const shunted = way.legs.find(({ leg }) => leg === "shunt")?.train.length ?? 0;
    return (isEventful(way) ? -100 : way.aboard ? -50 : 0) + shunted;
  };
  const ranked = [...choices].sort((a, b) => b.advance - a.advance || fuss(a) - fuss(b));
  // The table has already narrowed a child's moves to those worth making.
  const spared = beginner && context.players[seat].offered === "all";
  const marked = ranked.filter(
    (way, n) => way.space !== ranked[n - 1]?.space && !(spared && n > 0 && onlyPushes(way)),
  );
  const corner = marked.findLast(({ landing }) => landing === "challenge" || landing === "ramp");
  const waysLike = (/** @type {Way} */ chosen) =>
    ranked.filter(({ space }) => space === chosen.space);

  /** @param {Picker<Way>} picker @param {Way} chosen */
  const options = (picker, chosen) => {
    const ways = waysLike(chosen);
    const hop = nearest(ways, chosen, "aboard").find(({ aboard }) => aboard !== chosen.aboard);
    /** @param {string} piece @param {SVGElement} picture @param {string} name @param {Rings<Way>} rings */
    const pickUp = (piece, picture, name, rings) => {
      const held = picker.held?.piece === piece;
      const button = optionButton(piece, picture, name, () =>
        picker.hold(held ? null : { piece, rings }),
      );
      [button.ariaPressed, button.title] = [`${held}`, rings.invitation];
      return !beginner && rings.marked.length > 1 && button;
    };
    const [picture, word] = chosen.aboard
      ? [emblem("steps"), "stepOff"]
      : [riderPicture(context.players[seat]), "stayAboard"];
    return [
      hop && optionButton("aboard", picture, t(`disneyland.${word}`), () => picker.select(hop)),
      !beginner && justStopButton(board, picker),
      pickUp("train", trainPicture(), t("disneyland.train"), trainRings(board, ways, chosen)),
      rider && pickUp("rider", portrait(rider), rider.name, riderRings(board, ways, chosen, rider)),
    ];
  };

  const say = (/** @type {Way} */ way) =>
    aboutJourney(
      board.justStop && way.landing === "challenge" ? { ...way, landing: null } : way,
      view,
      context,
      !beginner,
    );
  return new Picker(
    board,
    {
      choices,
      rings: {
        marked,
        ringOf: ({ space }) => space,
        at: ({ space }) => park.scene.path.at(space),
        label: (way) =>
          t("disneyland.ring", { place: spaceName(way.space, context), what: say(way) }),
        invitation: t("disneyland.invite.travel"),
        lit: marked.map(({ space }) => space),
        isFaint: ({ advance }) => advance === 0,
      },
      first: findsTheRing(context) ? undefined : context.lesson ? marked[0] : corner,
      advised: nextTip(board, marked, corner),
      say,
      preview(way, picker) {
        const { drawing, train } = previewJourney(park, context, seat, way);
        const rings = trainRings(board, waysLike(way), way);
        if (!beginner && rings.marked.length > 1) grip(train, park, picker, rings);
        fill(park.ghostTrain, train);
        return drawing;
      },
      controls: (picker) => [dieFace(roll), picker.chosen && options(picker, picker.chosen)],
      refusal: (space) => {
        const withheld =
          context.players[seat].offered !== "all" || choices.some((way) => way.space === space);
        return t(withheld ? "shell.notOffered" : "disneyland.no.tooFar", { count: roll });
      },
      confirm: t("disneyland.go"),
    },
    play,
  );
}
