// A thing's act, fetched when it is first wanted.

/** @import { Act } from "../../../shell/ui/act.js" */

/** @param {string} name @param {Partial<Act>} [more] @returns {() => Promise<Act>} */
export function actOf(name, more) {
  return async () => ({ ...(await import("./acts.js")).ACTS[name], ...more });
}
