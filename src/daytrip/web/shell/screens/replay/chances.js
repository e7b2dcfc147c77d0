// The chart of each player's winning chances, and the moments that changed them most.

import { language, t } from "../../../text/index.js";
import { inWords } from "../../step.js";
import { button, closeSheet, sheet } from "../../ui/controls.js";
import { fill, h, s } from "../../ui/dom.js";
import { explain } from "../../ui/notice.js";
import { SEATS, seatBadge, seatShape } from "../../ui/seats.js";

/** @import { Chances } from "../../net/protocol.js" */
/** @import { Playback } from "./playback.js" */

const [LEFT, RIGHT, TOP, BOTTOM] = [50, 424, 36, 216];
/** Lines differ by dash as well as by colour. */
const DASHES = ["none", "9 5", "1 6", "12 5 1 5"];

const percent = (
  /** @type {number} */ share,
  signDisplay = /** @type {"auto" | "always"} */ ("auto"),
) => new Intl.NumberFormat(language(), { style: "percent", signDisplay }).format(share);

/** @param {Playback} playback @param {Promise<Chances>} coming */
export async function openChances(playback, coming) {
  const thinking = h("p", { role: "status" }, t("shell.chances.thinking"));
  const body = h("div", { class: "chances" }, h("span", { class: "spinner" }), thinking);
  sheet(t("shell.chances"), body);
  try {
    fill(body, story(playback, await coming));
  } catch (error) {
    fill(body, explain(error));
  }
}

/** @param {Playback} playback @param {Chances} chances */
function story(playback, chances) {
  const { frames, context } = playback;
  const frameAt = (/** @type {number} */ step) => {
    const index = frames.findIndex((frame) => frame.step >= step);
    return index < 0 ? frames.length - 1 : index;
  };
  const visit = (/** @type {number} */ step) => {
    closeSheet();
    playback.seek(frameAt(step));
  };
  const moments = chances.turning_points.map(({ step, seat, change }, index) => {
    const swing = t("shell.chances.swing", {
      name: context.players[seat].name,
      change: percent(change, "always"),
    });
    const what = inWords(playback, frames[frameAt(step)].events).slice(0, 2).join(" ");
    const label = [
      h("b", { class: "moment-number" }, index + 1),
      h("span", {}, h("b", {}, seatBadge(seat), " ", swing), what),
    ];
    return button(label, () => visit(step), { look: "moment" });
  });
  const key = context.players.map(({ seat, name }) => h("span", {}, seatBadge(seat), " ", name));
  return [
    chart(chances, visit),
    h("p", { class: "chart-key" }, key),
    moments.length > 0 && h("h3", {}, t("shell.chances.moments")),
    ...moments,
  ];
}

/** @param {Chances} chances @param {(step: number) => void} visit */
function chart({ points, turning_points }, visit) {
  const last = points[points.length - 1];
  const [first, span] = [points[0].step, last.step - points[0].step || 1];
  const x = (/** @type {number} */ step) => LEFT + ((RIGHT - LEFT) * (step - first)) / span;
  const y = (/** @type {number} */ share) => BOTTOM - (BOTTOM - TOP) * share;
  const grid = [0, 0.25, 0.5, 0.75, 1].flatMap((share) => [
    s("path", { class: "chart-grid", d: `M${LEFT} ${y(share)}H${RIGHT}` }),
    s("text", { x: LEFT - 6, y: y(share) + 5, "text-anchor": "end" }, percent(share)),
  ]);
  const axis = [
    s("text", { x: LEFT, y: BOTTOM + 24 }, t("shell.chances.start")),
    s("text", { x: RIGHT, y: BOTTOM + 24, "text-anchor": "end" }, t("shell.chances.end")),
  ];
  const lines = last.chances.flatMap((_, seat) => {
    const at = points.map(({ step, chances }) => `${x(step)} ${y(chances[seat])}`);
    const look = { stroke: SEATS[seat].dark, "stroke-dasharray": DASHES[seat] };
    const marked = at[Math.floor((at.length * (seat + 2)) / (last.chances.length + 3))];
    return [
      s("path", { class: "chart-line", d: `M${at.join("L")}`, ...look }),
      s("g", { transform: `translate(${marked})` }, seatShape(seat, 9)),
    ];
  });
  let flagAt = 0;
  const flags = turning_points.map(({ step }, index) => {
    // Flags that would overlap lean aside.
    flagAt = Math.max(x(step), Math.min(flagAt + 24, RIGHT + 4));
    return s(
      "g",
      { class: "chart-flag" },
      s("path", { d: `M${flagAt} 14L${x(step)} ${TOP}V${BOTTOM}` }),
      s("circle", { cx: flagAt, cy: 14, r: 11 }),
      s("text", { x: flagAt, y: 19 }, index + 1),
    );
  });
  const label = { role: "img", "aria-label": t("shell.chances.chart") };
  const svg = s(
    "svg",
    { class: "chart", viewBox: "0 0 440 246", ...label },
    grid,
    axis,
    flags,
    lines,
  );
  svg.addEventListener("click", (event) => {
    const point = new DOMPoint(event.x, event.y).matrixTransform(svg.getScreenCTM()?.inverse());
    visit(first + ((point.x - LEFT) / (RIGHT - LEFT)) * span);
  });
  return svg;
}
