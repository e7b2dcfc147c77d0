// Line icons, 24 by 24, in the colour of the text around them.

import { picture, s } from "./dom.js";

const LENS = "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5 21 21M8 10.5h5";

const PATHS = {
  home: "M3 12 12 4l9 8M6 10v10h4v-5h4v5h4V10",
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6 6 18",
  check: "M4 13l5 5L20 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  log: "M6 3h13v18H6a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1M9 8h6M9 12h6M9 16h3",
  skip: "M4 6l7 6-7 6zM13 6l7 6-7 6z",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  undo: "M9 4 4 9l5 5M4 9h10a6 6 0 0 1 0 12h-3",
  redo: "M15 4l5 5-5 5M20 9H10a6 6 0 0 0 0 12h3",
  smile: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M8 14q4 5 8 0M9 9v1M15 9v1",
  person: "M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M4 21c0-8 16-8 16 0",
  bot: "M5 8h14v11H5zM12 8V4M9 12v1M15 12v1M10 16h4M2 12v3M22 12v3",
  link: "M10 14l4-4M11 7l2-2a4 4 0 0 1 6 6l-2 2M13 17l-2 2a4 4 0 0 1-6-6l2-2",
  phone: "M8 2h8a2 2 0 0 1 2 2v16a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2M11 18h2",
  screen: "M2 4h20v13H2zM8 21h8M12 17v4",
  bell: "M4 17h16c-4-4 0-13-8-13S8 13 4 17M10 21h4",
  online: "M3 9q9-8 18 0M7 13q5-4 10 0M12 18v.1",
  away: "M3 9q9-8 18 0M7 13q5-4 10 0M12 18v.1M4 3l16 18",
  eye: "M2 12q10-13 20 0-10 13-20 0M10 12a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14M10 11v6M14 11v6",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  open: "M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z",
  door: "M6 21V3h12v18M3 21h18M14.5 12v1.5",
  learn: "M2 9l10-5 10 5-10 5zM6 12v5q6 4 12 0v-5M22 9v6",
  chart: "M4 4v16h16M7 15l4-5 3 3 6-7",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 5 4 5M17 6h4q0 5-4 5M12 15v5M8 20h8",
  star: "M12 3l2.8 6 6.2.8-4.6 4.4 1.2 6.4-5.6-3.2-5.6 3.2 1.2-6.4L3 9.8 9.2 9z",
  medal: "M6 9a6 6 0 1 0 12 0A6 6 0 1 0 6 9M8.5 14 7 22l5-3 5 3-1.5-8",
  passport: "M5 3h12a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H5zM9 10a3 3 0 1 0 6 0 3 3 0 1 0-6 0M9 17h6",
  tap: "M8 14V4a1.6 1.6 0 0 1 3.2 0v5.5l6 1q2 .5 2 3 0 5-2 8h-8q-2-3-5-7 1.5-2.5 3.8-.5z",
  voice: "M3 9h4l5-4v14l-5-4H3zM15.5 9q2 3 0 6M18.5 6q4.5 6 0 12",
  silent: "M3 9h4l5-4v14l-5-4H3zM16 9l6 6M22 9l-6 6",
  zoomOut: LENS,
  zoomIn: `${LENS}M10.5 8v5`,
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const svg = picture("0 0 24 24", s("path", { d: PATHS[name] }));
  svg.classList.add("icon");
  return svg;
}
