// What a piece of work has read of the store, the settings and the text, so that whoever keeps its
// result can tell when that is out of date.

/** @typedef {[read: () => unknown, value: unknown]} Reading */

/** Those of the work in hand, the innermost last. @type {Reading[][]} */
const taking = [];

/** Read something that may change. Its values are compared by identity. @template T @param {() => T} read */
export function noted(read) {
  const value = read();
  for (const readings of taking) readings.push([read, value]);
  return value;
}

/**
 * Do some work. `changed` says whether anything that it read is different by now.
 * @template T
 * @param {() => T} work
 */
export function withReadings(work) {
  /** @type {Reading[]} */
  const readings = [];
  taking.push(readings);
  try {
    const changed = () => readings.some(([read, value]) => noted(read) !== value);
    return { result: work(), changed };
  } finally {
    taking.pop();
  }
}
