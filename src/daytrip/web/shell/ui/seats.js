// Each seat's colour, with the shape and name that say the same to those who cannot see it.

import { t } from "../../text/index.js";
import { picture, s } from "./dom.js";

/** `colour` fills shapes, `dark` is legible on paper, `light` takes ink. Shapes have radius 10. */
export const SEATS = [
  {
    colour: "#e5484d",
    dark: "#a61e28",
    light: "#ffe0dc",
    shape: "M0-10 3-3.6 10-2.8 4.8 2 6.2 9 0 5.6-6.2 9-4.8 2-10-2.8-3-3.6Z",
  },
  {
    colour: "#f7c325",
    dark: "#745500",
    light: "#fff2bf",
    shape: "M-10-7-5-1 0-9 5-1 10-7 8 8H-8Z",
  },
  {
    colour: "#9061d9",
    dark: "#5b2ea6",
    light: "#ece0ff",
    shape: "M2-9.5A9.6 9.6 0 1 0 9.5 3 8 8 0 0 1 2-9.5Z",
  },
  {
    colour: "#17b0ad",
    dark: "#086361",
    light: "#d2f5f1",
    shape: "M0-10C3-5 7.5-2 7.5 2.5a7.5 7.5 0 0 1-15 0C-7.5-2-3-5 0-10Z",
  },
];

/** "red star". @param {number} seat */
export function seatName(seat) {
  return t(`shell.seat.${seat}`);
}

/** The seat's shape, centred on the origin, for use in a drawing. @param {number} seat */
export function seatShape(seat, radius = 10) {
  return s("path", {
    d: SEATS[seat].shape,
    fill: SEATS[seat].colour,
    stroke: "#3b2a20",
    "stroke-width": 1.5,
    "stroke-linejoin": "round",
    transform: `scale(${radius / 10})`,
  });
}

/** The seat's shape at the size of the text around it. @param {number} seat */
export function seatBadge(seat) {
  const badge = picture("-12 -12 24 24", seatShape(seat));
  badge.classList.add("badge");
  return badge;
}

/** A `style` that sets --seat, --seat-dark and --seat-light. @param {number} seat */
export function seatStyle(seat) {
  const { colour, dark, light } = SEATS[seat];
  return { "--seat": colour, "--seat-dark": dark, "--seat-light": light };
}
