// Keeps the pointing hand on whatever is to be tapped next. It takes no taps itself.

import { h, loadStyle, picture } from "../../ui/dom.js";
import { animate } from "../../ui/motion.js";
import { pointingHand } from "../../ui/pointing-hand.js";

/** Cameras, cards and panels move without a word, so the hand keeps looking. */
const LOOK_EVERY_MS = 100;
/** With less room than this under a thing, it points down at it; to its right, from the left. */
const ROOM_PX = 70;
/** Where else on a thing to point, as shares of its box, if part of it is covered. */
const SPOTS = [
  [0.5, 0.5],
  [0.25, 0.25],
  [0.75, 0.25],
  [0.25, 0.75],
  [0.75, 0.75],
];

export const styled = loadStyle(new URL("lesson.css", import.meta.url));

/** Where a finger would land on it, unless it is covered or out of sight. @param {Element} element */
function aimAt(element) {
  const { x, y, width, height, bottom } = element.getBoundingClientRect();
  const fromAbove = innerHeight - bottom < ROOM_PX;
  // At the edge that it comes from, the hand leaves a card's number or a button's word in sight.
  const spot = [[0.68, fromAbove ? 0.2 : 0.75], ...SPOTS]
    .map(([across, down]) => [x + width * across, y + height * down])
    .find(([x, y]) => element.contains(document.elementFromPoint(x, y)));
  return spot && { element, spot, fromAbove };
}

/**
 * @param {() => (Element | null | undefined)[]} wanted it points at the first that can be tapped
 * @param {AbortSignal} left
 */
export function keepPointing(wanted, left) {
  if (left.aborted) return;
  const drawing = picture("-35 0 70 70", pointingHand());
  const hand = h("div", { class: "pointer", hidden: true }, drawing);
  /** @type {Element | undefined} */
  let pointedAt;

  const look = () => {
    const aim = wanted()
      .map((element) => element && aimAt(element))
      .find(Boolean);
    pointedAt = aim?.element;
    hand.hidden = !aim;
    if (!aim) return;
    hand.style.translate = `${aim.spot[0]}px ${aim.spot[1]}px`;
    hand.classList.toggle("from-above", aim.fromAbove);
    hand.classList.toggle("from-left", innerWidth - aim.spot[0] < ROOM_PX);
  };
  const insist = (/** @type {Event} */ { target }) => {
    if (target instanceof Node && pointedAt?.contains(target) === false)
      animate(drawing, { scale: [1, 1.5, 1] }, 450);
  };

  document.body.append(hand);
  const looking = setInterval(look, LOOK_EVERY_MS);
  addEventListener("pointerdown", insist, { signal: left });
  left.addEventListener("abort", () => {
    clearInterval(looking);
    hand.remove();
  });
}
