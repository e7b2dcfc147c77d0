// Moving the train, or its rider, to choose among the ways that bring a pawn to one space.

import { s, set } from "../../../shell/ui/dom.js";
import { distance } from "../../../shell/ui/geometry.js";
import { t } from "../../../text/index.js";
import { child, sprite } from "../art/pictures.js";
import { between } from "../board/curve.js";
import { spaceName } from "../words.js";

/** @import { Player } from "../../../shell/game.js" */
/** @import { Board } from "../board/board.js" */
/** @import { Park } from "../board/park.js" */
/** @import { Asked } from "../types.js" */
/** @import { Picker, Rings } from "./picker.js" */

/** @typedef {Asked<"travel">["choices"][number]} Way */

/** How far the middle of the train is ahead of its footplate, in spaces. */
const MIDDLE = 0.55;
const DRAG_PX = 10;

/** How the ways to one space can differ, the one to disturb least first. */
const ASPECTS = {
  train: (/** @type {Way} */ way) => way.train,
  rider: (/** @type {Way} */ way) => way.put_down?.space ?? null,
  aboard: (/** @type {Way} */ way) => way.aboard,
};

/**
 * For each value of one aspect, the way that is most like the chosen one in the others. So setting
 * the aspects in their order reaches any way.
 * @param {Way[]} ways
 * @param {Way} chosen
 * @param {keyof typeof ASPECTS} aspect
 */
export function nearest(ways, chosen, aspect) {
  const unlike = (/** @type {Way} */ way) =>
    Object.values(ASPECTS).reduce((sum, of) => 2 * sum + Number(of(way) !== of(chosen)), 0);
  const of = ASPECTS[aspect];
  const likest = [...ways].sort((a, b) => unlike(a) - unlike(b));
  return likest.filter((way) => way === likest.find((other) => of(other) === of(way)));
}

/** A little inside the rails, which may run along the edge of the screen. @param {number} train @param {Park} park */
function stopAt(train, { scene: { rail, path } }) {
  return between(rail.at(train + MIDDLE), path.at(train + MIDDLE), 0.15);
}

/** Where the train can stop. @param {Board} board @param {Way[]} ways @param {Way} chosen @returns {Rings<Way>} */
export function trainRings({ park, context }, ways, chosen) {
  return {
    marked: nearest(ways, chosen, "train"),
    ringOf: ASPECTS.train,
    at: ({ train }) => stopAt(train, park),
    label: ({ train }) => t("disneyland.train.stop", { place: spaceName(train, context) }),
    invitation: t("disneyland.invite.train"),
    lit: [chosen.space],
    face: () => sprite("pieces", "train", [-0.26, 0.1], 0.0037),
  };
}

/**
 * Where an opponent aboard can be put down, or left to ride on.
 * @param {Board} board
 * @param {Way[]} ways
 * @param {Way} chosen
 * @param {Player} rider
 * @returns {Rings<Way>}
 */
export function riderRings({ park, context }, ways, chosen, rider) {
  const { name } = rider;
  return {
    marked: nearest(ways, chosen, "rider"),
    ringOf: ASPECTS.rider,
    at: ({ put_down: down, train }) =>
      down ? park.scene.path.at(down.space) : stopAt(train, park),
    label: ({ put_down: down }) =>
      down
        ? t("disneyland.rider.down", { name, place: spaceName(down.space, context) })
        : t("disneyland.rider.aboard", { name }),
    invitation: t("disneyland.invite.rider", { name }),
    lit: [chosen.space],
    face: () => s("g", { transform: "translate(0 .34) scale(.0068)" }, child(rider)),
  };
}

/**
 * Let the previewed train be tapped, which rings its stops, or dragged along the rails to one.
 * @param {SVGElement} train
 * @param {Park} park
 * @param {Picker<Way>} picker
 * @param {Rings<Way>} rings
 */
export function grip(train, park, picker, rings) {
  const hold = () => picker.held?.piece === "train" || picker.hold({ piece: "train", rings });
  /** @type {PointerEvent | null} */
  let press = null;
  let dragging = false;
  /** @template T @param {T[]} items @param {(item: T) => number} position @param {PointerEvent} event */
  const closest = (items, position, event) => {
    const finger = park.pointOf(event);
    const gaps = items.map((item) => distance(park.scene.rail.at(position(item) + MIDDLE), finger));
    return items[gaps.indexOf(Math.min(...gaps))];
  };
  const rails = Array.from({ length: park.scene.path.knots.length * 4 }, (_, n) => n / 4);
  train.classList.add("park-grip");
  train.prepend(s("rect", { x: -44, y: -92, width: 228, height: 130, rx: 50 }));
  set(train, {
    onpointerdown(/** @type {PointerEvent} */ event) {
      // The camera must not take this for a drag of the park.
      event.stopPropagation();
      train.setPointerCapture(event.pointerId);
      [press, dragging] = [event, false];
    },
    onpointermove(/** @type {PointerEvent} */ event) {
      if (!press || !event.buttons) return;
      event.stopPropagation();
      dragging ||= distance([event.x, event.y], [press.x, press.y]) > DRAG_PX;
      if (!dragging) return;
      hold();
      set(train, { transform: park.pieces.trainTransform(closest(rails, Number, event)) });
    },
    onpointerup(/** @type {PointerEvent} */ event) {
      if (press && dragging) picker.select(closest(rings.marked, ASPECTS.train, event));
      press = null;
    },
    onclick: () => dragging || hold(),
  });
}
