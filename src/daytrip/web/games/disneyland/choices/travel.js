// Spending a roll: a ring wherever the pawn can finish, and buttons for what else may differ.

import { t } from "../../../text/index.js";
import { emblem, portrait, trainPicture } from "../art/pictures.js";
import { dieFace, optionButton } from "../board/panels.js";
import { goesBy } from "../tutorial/lesson.js";
import { nextTip } from "../tutorial/suggestion.js";
import { aboutJourney, spaceName } from "../words.js";
import { pick } from "./picker.js";
import { previewJourney } from "./preview.js";

/** @import { Board } from "../board/board.js" */
/** @import { Asked, Choice, Journey } from "../types.js" */

/** @typedef {Choice<Journey>} Way */

/** How the ways to one space can differ, the most noticeable first. */
const ASPECTS = {
  aboard: (/** @type {Way} */ way) => way.aboard,
  rider: (/** @type {Way} */ way) => way.put_down?.space ?? null,
  train: (/** @type {Way} */ way) => way.train,
};

/** @param {Board} board @param {Asked<"travel">} view @param {(move: string) => void} play */
export function offerTravel(board, view, play) {
  const { park, context, lesson } = board;
  const { turn: seat, choices } = view;
  const goals = view.goals[seat];
  const roll = view.roll ?? 0;

  /** Step off where something happens, else stay aboard; bother nobody; shunt no more than needed. */
  const fuss = (/** @type {Way} */ way) => {
    const { kind } = context.edition.park.spaces[way.space];
    const stepOff = goals.includes(way.space) || kind === "castle";
    const dull = kind === "path" || kind === "main_street";
    const shunted = way.legs.find(({ leg }) => leg === "shunt")?.train.length ?? 0;
    const taught = lesson.wants("ride") && goesBy(way, "ride") ? -20 : 0;
    return (way.aboard && !dull ? 100 : 0) + (way.aboard === stepOff ? 0 : -50) + shunted + taught;
  };
  const ranked = [...choices].sort((a, b) => b.advance - a.advance || fuss(a) - fuss(b));
  const marked = ranked.filter((way, n) => way.space !== ranked[n - 1]?.space);
  const corner = marked.findLast((way) => goals.includes(way.space) && way.advance && !way.aboard);

  /** @param {Way} chosen @param {(way: Way) => void} select */
  const adjusters = (chosen, select) => {
    const ways = ranked.filter((way) => way.space === chosen.space);
    const rider = view.where.indexOf("train");
    /** @param {keyof typeof ASPECTS} aspect @param {() => [SVGElement, string]} face */
    const adjuster = (aspect, face) => {
      // The train's button leaves the other aspects alone, or it would undo their buttons.
      const peers =
        aspect === "train" ? ways.filter((way) => !differences(way, chosen, aspect)) : ways;
      const of = ASPECTS[aspect];
      const values = [...new Set(peers.map((way) => of(way)))];
      if (values.length < 2) return null;
      const index = values.indexOf(of(chosen));
      const [next] = peers
        .filter((way) => of(way) === values[(index + 1) % values.length])
        .sort((a, b) => differences(a, chosen, aspect) - differences(b, chosen, aspect));
      const [drawing, word] = face();
      const button = optionButton(aspect, drawing, word, () => select(next));
      const space = of(chosen);
      if (typeof space === "number") button.ariaDescription = spaceName(space, context);
      return button;
    };
    return [
      adjuster("aboard", () =>
        chosen.aboard
          ? [emblem("steps"), t("disneyland.stepOff")]
          : [trainPicture(), t("disneyland.stayAboard")],
      ),
      adjuster("rider", () => [
        portrait(context.players[rider].character, rider),
        t("disneyland.elsewhere"),
      ]),
      adjuster("train", () => [trainPicture(), t("disneyland.otherWay")]),
    ];
  };

  return pick(
    board,
    {
      choices,
      marked,
      // In the lesson the child finds the ring.
      first: lesson.running ? undefined : corner,
      advised: nextTip(board, marked, corner, view.round),
      isFaint: (way) => way.advance === 0,
      ringOf: (way) => way.space,
      at: (way) => park.scene.path.at(way.space),
      say: (way) => aboutJourney(way, view, context),
      preview: (way) => previewJourney(park, context, seat, way),
      controls: (chosen, select) => [dieFace(roll), chosen && adjusters(chosen, select)],
      refusal: () => t("disneyland.no.tooFar", { count: roll }),
      invitation: t("disneyland.invite.travel"),
      confirm: t("disneyland.go"),
    },
    play,
  );
}

/** @param {Way} a @param {Way} b @param {keyof typeof ASPECTS} except */
function differences(a, b, except) {
  const weighed = Object.entries(ASPECTS).map(([aspect, of], n) =>
    aspect !== except && of(a) !== of(b) ? 4 >> n : 0,
  );
  return weighed.reduce((sum, weight) => sum + weight);
}
