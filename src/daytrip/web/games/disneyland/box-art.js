// The box art.

import { art, picture, set } from "../../shell/ui/dom.js";
import { child, childrenNames, INK, portrait, sprite } from "./art/pictures.js";

/** @import { BoxArt } from "../../shell/game.js" */

/** @type {BoxArt} */
export default {
  characters: childrenNames,
  pawn: (piece, mood) => portrait(piece, [], mood),
  toyBox: () =>
    picture(
      "-55 -62 110 112",
      sprite("pieces", "balloons", [24, -26], 0.72, INK),
      sprite("pieces", "teddy", [-18, -16], 0.72, INK),
      art`<g stroke="${INK}" stroke-width="4" stroke-linejoin="round">
        <path d="M-44 8h88v38h-88z" fill="#e5484d"/><path d="M-49 0h98v12h-98z" fill="#ffcf3f"/>
        <path d="m0 17 4 8 9 1-7 6 2 9-8-4-8 4 2-9-7-6 9-1z" fill="#fff" stroke="none"/></g>`,
    ),
  picture() {
    const put = (/** @type {SVGElement} */ figure, /** @type {string} */ at, scale = 0.72) =>
      set(figure, { transform: `translate(${at}) scale(${scale})` });
    return picture(
      "0 0 400 260",
      art`<path d="M0 0h400v260H0z" fill="#c9ecf2"/>
        <circle cx="200" cy="150" r="128" fill="#fdeccb"/><circle cx="200" cy="150" r="100" fill="#fff6e0"/>
        <path d="M26 44h60M44 33h24M318 34h56M338 23h20" stroke="#fff" stroke-width="18" stroke-linecap="round"/>
        <path d="M0 132q70-26 200 8 130-34 200-8v128H0z" fill="#b5d98f"/>
        <path d="M0 190q200-36 400 0v70H0z" fill="#cbe6a3"/>`,
      sprite("lands", "frontierland", [58, 112], 0.56),
      sprite("lands", "discoveryland", [344, 108], 0.5),
      sprite("lands", "castle", [200, 116], 0.98),
      sprite("lands", "adventureland", [56, 186], 0.54),
      sprite("lands", "fantasyland", [346, 182], 0.52),
      art`<path d="M0 250h400" stroke="#a9714a" stroke-width="10" stroke-dasharray="4 7"/>
        <path d="M0 247h400M0 253h400" stroke="#5d4a6b" stroke-width="2"/>`,
      sprite("pieces", "train", [138, 232], 0.62),
      put(child({ character: 0, seat: 0 }, ["bag", "ears", "balloons"], "cheer"), "128 230"),
      put(child({ character: 1, seat: 1 }, ["teddy"], "wink"), "50 250", 0.78),
      put(child({ character: 2, seat: 2 }, [], "keen"), "290 250", 0.78),
      put(child({ character: 3, seat: 3 }, ["bag"], "cheer"), "358 250", 0.78),
    );
  },
};
