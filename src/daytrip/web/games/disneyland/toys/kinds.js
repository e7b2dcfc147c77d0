// Each toy's drawing, by the name that the server gives it.

import castle from "./castle.js";
import galleon from "./galleon.js";
import mountain from "./mountain.js";
import orbitron from "./orbitron.js";

/** @type {Record<string, import("./types.js").Kind>} */
export const KINDS = { castle, mountain, mountain_top: mountain, galleon, orbitron };
