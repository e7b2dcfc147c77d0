// The toys' pages: a live try, a recorded one, and practice.

import { loadStyle } from "../../../shell/ui/dom.js";
import { LiveToy } from "./live.js";

export { practise } from "./practice.js";
export { showToy } from "./recorded.js";

/** @import { Shown, Turn } from "./types.js" */

const STYLES = ["stage.css", "overlay.css", "practice.css"];
await Promise.all(STYLES.map((name) => loadStyle(new URL(name, import.meta.url))));

/**
 * Lay a person's try over `host`.
 * @param {HTMLElement} host
 * @param {Omit<Turn, "name"> & {toy: Shown, send(input: object): void, askHand(): void}} options
 */
export function openToy(host, { toy, send, askHand, ...who }) {
  const { name, seat, occasion, scene } = toy;
  const live = new LiveToy(host, { name, seat, occasion, ...who }, scene, send);
  if (who.mine) live.offerWaysOut(askHand);
  return live;
}
