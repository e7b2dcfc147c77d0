// Keeps the screen on during a game, where the browser can, while the others take their turns.

/** So that a table which the family has walked away from does not drain the battery. */
const IDLE_MS = 10 * 60_000;

/** Returns what to call at a sign of life other than a touch. @param {AbortSignal} left */
export function keepAwake(left) {
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  let held;
  let timer = 0;
  const release = () => {
    held?.then((lock) => lock?.release());
    held = undefined;
  };
  // The browser takes the lock away whenever the page is hidden.
  const hold = () => {
    release();
    // eslint-disable-next-line tscompat/tscompat -- only where there is one
    held = navigator.wakeLock?.request("screen").catch(() => undefined);
    clearTimeout(timer);
    timer = setTimeout(release, IDLE_MS);
  };
  for (const type of ["visibilitychange", "click"])
    document.addEventListener(type, hold, { signal: left });
  left.addEventListener("abort", release);
  if (!left.aborted) hold();
  return hold;
}
