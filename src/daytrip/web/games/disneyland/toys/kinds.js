// Each toy's page, by the name that the server gives it.

import castle from "./castle.js";
import galleon from "./galleon.js";
import mountain from "./mountain.js";
import orbitron from "./orbitron.js";

/** @type {Record<string, import("./types.js").Kind>} */
export const KINDS = { castle, mountain, mountain_top: mountain, galleon, orbitron };

/** The mark beside each outcome. @type {Record<string, "yes" | "no" | "again">} */
export const MARKS = {
  door: "yes",
  trolley: "yes",
  won: "yes",
  shovel: "again",
  dragon: "no",
  rubble: "no",
  lost: "no",
};
