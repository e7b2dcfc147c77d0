// A page that closes takes its unfinished transactions with it. Web Storage is synchronous, so
// the records that were on their way wait there for the next launch.

import { HOME } from "./database.js";
import { newId } from "./ids.js";

/** @import { Entry } from "./merge.js" */

const PREFIX = `daytrip-journal ${HOME} `;

/** @param {Map<string, Entry | null>} changes */
export function jot(changes) {
  const records = [...changes].filter(([, entry]) => entry);
  try {
    if (records.length) localStorage.setItem(PREFIX + newId(), JSON.stringify(records));
  } catch {} // nobody is left to tell
}

/** Call `done` once they are stored. @returns {{records: [string, Entry][], done(): void}} */
export function jotted() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    const done = () => {
      for (const key of keys) localStorage.removeItem(key);
    };
    return { records: keys.flatMap((key) => JSON.parse(localStorage[key])), done };
  } catch {
    return { records: [], done() {} }; // a browser that forbids it has kept nothing in it
  }
}
