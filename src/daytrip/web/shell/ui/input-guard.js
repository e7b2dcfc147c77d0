// One tap does one thing. The second half of a double tap, and the repeats of a held Enter or
// Space, reach no listener in the page, whatever is under the finger or has the focus by then.
// What is meant to be pressed again and again, such as a stepper, carries `data-repeats`.

/** Phones take two taps for a double tap up to 300 ms apart, and children are slower. */
const ECHO_MS = 350;
const ECHO_PX = 36;
/** A finger that moves no further than this is still tapping. */
const WOBBLE_PX = 15;
const ACTING_KEYS = ["Enter", " "];
const REPEATABLE = "[data-repeats], textarea, input:not([type=checkbox], [type=radio])";

/** @typedef {{key?: string, x: number, y: number, repeatable: boolean}} Press */

/** The latest press, unless it became a drag. @type {Press | undefined} */
let last;
let releasedAt = -Infinity;
/** Whether the latest press only echoes the one before. */
let echo = false;

/** @param {Event} event @returns {Press} */
function pressOf(event) {
  const { key, x = 0, y = 0, target } = /** @type {KeyboardEvent & PointerEvent} */ (event);
  return { key, x, y, repeatable: target instanceof Element && !!target.closest(REPEATABLE) };
}

/** @param {Press} press */
function likeLast({ key, x, y }) {
  return !!last && last.key === key && Math.hypot(x - last.x, y - last.y) < ECHO_PX;
}

/** Whether this event is to be dropped. @param {Event} event */
function unwanted(event) {
  const press = pressOf(event);
  const soon = event.timeStamp - releasedAt < ECHO_MS;
  const meant = press.repeatable && !!last?.repeatable;
  if (event instanceof KeyboardEvent && !ACTING_KEYS.includes(event.key)) {
    if (event.type === "keydown") last = undefined;
    return false;
  }
  if (event instanceof KeyboardEvent && event.repeat) return !meant;
  switch (event.type) {
    case "pointerdown":
    case "keydown":
      echo = soon && likeLast(press) && !meant;
      if (!echo) last = press;
      return echo;
    case "pointerup":
    case "keyup":
      releasedAt = event.timeStamp;
      if (!likeLast(press)) last = undefined;
      return echo;
    default:
      // A screen reader's click follows no press.
      return echo && soon;
  }
}

// This module is imported first, so these listeners come before every other.
for (const type of ["pointerdown", "pointerup", "mousedown", "click", "keydown", "keyup"])
  addEventListener(
    type,
    (event) => {
      if (!event.isTrusted || !unwanted(event)) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    },
    { capture: true },
  );

/** Where the latest touch on a drag surface began. @type {Touch} */
let touchedAt;

/** @param {Event} event */
function stopFling(event) {
  const { clientX, clientY } = /** @type {TouchEvent} */ (event).changedTouches[0];
  // eslint-disable-next-line tscompat/tscompat -- Safari has touches wherever there is a touch screen
  const moved = Math.hypot(clientX - touchedAt.clientX, clientY - touchedAt.clientY);
  if (moved > WOBBLE_PX) event.preventDefault();
}

/**
 * Keep an element's drags from the browser. Even where nothing may scroll, Chromium ends a quick
 * drag with an unseen fling, and spends the next tap on stopping it.
 * @param {HTMLElement} element
 */
export function dragSurface(element) {
  element.style.touchAction = "none";
  const follow = (/** @type {TouchEvent} */ { target, changedTouches }) => {
    touchedAt = changedTouches[0];
    // A touch stays with its first target, which a redraw may take out of the element.
    target?.addEventListener("touchmove", stopFling, { passive: false });
  };
  element.addEventListener("touchstart", follow, { passive: false });
  return element;
}
