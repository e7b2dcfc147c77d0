// A souvenir is won.

import { h } from "../../../shell/ui/dom.js";
import { animate, fly, pause } from "../../../shell/ui/motion.js";
import { sound } from "../../../shell/ui/sound.js";
import { emblem } from "../art/pictures.js";

/** @import { Souvenir } from "../types.js" */

/**
 * Hold the souvenir up in a sunburst, then send it to its owner.
 * @param {HTMLElement} parent a positioned element
 * @param {Souvenir} souvenir
 * @param {Element} [owner]
 */
export async function cheer(parent, souvenir, owner) {
  const [rays, prize] = [h("i"), emblem(souvenir)];
  const sunburst = parent.appendChild(h("div", { class: "park-cheer" }, rays, prize));
  sound("win");
  animate(rays, { rotate: ["0deg", "50deg"] }, 1300, { easing: "linear" });
  await animate(sunburst, { scale: [0, 1.15, 1] }, 400);
  await pause(900);
  const flight = owner && fly(emblem(souvenir), prize, owner);
  sunburst.remove();
  await flight;
}
