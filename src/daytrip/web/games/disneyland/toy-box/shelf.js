// Choosing what to play: the shelf of toys, and a toy's ladder of levels.

import { toggle } from "../../../shell/ui/controls.js";
import { h, set } from "../../../shell/ui/dom.js";
import { draw, memo } from "../../../shell/ui/draw.js";
import { playerButton } from "../../../shell/ui/family.js";
import { animate } from "../../../shell/ui/motion.js";
import { notice } from "../../../shell/ui/notice.js";
import { sound } from "../../../shell/ui/sound.js";
import { t } from "../../../text/index.js";
import { sprite } from "../art/pictures.js";
import { inked } from "../toys/art.js";
import { howToPlay, isLuck, LEVELS, levelName, portrait, TOYS, titleOf } from "./catalogue.js";
import { storedContest } from "./kept-contest.js";
import * as records from "./records.js";
import { cup } from "./scoreboard.js";

/** @import { Attributes, Child } from "../../../shell/ui/dom.js" */
/** @import { Screen, ToyName } from "./types.js" */

/** @param {Screen} screen */
export function shelf(screen) {
  const toyTile = (/** @type {ToyName} */ toy) => {
    const { count, most } = records.tally(toy);
    const label = t("toy-box.starsOf", { count, most });
    const stars = { class: "toy-stars toy-corner", role: "img", "aria-label": label };
    return tile(
      { href: screen.address(toy), "data-pick": toy },
      memo(portrait, toy),
      [h("b", {}, titleOf(toy)), isLuck(toy) && h("small", {}, records.bestInWords(toy, 0))],
      h("span", stars, records.star(count > 0), `${count} / ${most}`),
    );
  };
  const contestTile = () =>
    tile({ href: screen.address("contest"), "data-pick": "contest" }, memo(cup), [
      h("b", {}, t("toy-box.contest")),
      h("small", {}, t(storedContest() ? "toy-box.contest.waits" : "toy-box.contest.for")),
    ]);
  choose(screen.show(t("shell.practise")), () =>
    h("div", { class: "toy-tiles" }, TOYS.map(toyTile), contestTile()),
  );
}

/** @param {Screen} screen @param {ToyName} toy */
export function ladder(screen, toy) {
  const rung = (/** @type {number} */ level) => {
    const open = records.isOpen(toy, level);
    const { stars } = records.recordAt(toy, level);
    const refuse = (/** @type {Event} */ { currentTarget }) => {
      sound("no");
      animate(/** @type {Element} */ (currentTarget), { rotate: ["-2deg", "2deg", "0deg"] }, 250);
      notice(t("toy-box.winFirst", { level: levelName(toy, level - 1) }));
    };
    const way = open
      ? { href: screen.address(toy, level) }
      : { onclick: refuse, "aria-disabled": true };
    const padlock = () => inked("-50 -50 100 100", sprite("labyrinth", "padlock"));
    const next = open && level > 0 && !stars;
    return tile(
      { ...way, "data-level": level, "data-next": next },
      memo(portrait, toy, level),
      [
        h("b", {}, levelName(toy, level)),
        open && records.starRow(stars, records.mostStars(toy)),
        h("small", {}, open ? records.bestInWords(toy, level) : t("toy-box.locked")),
      ],
      level > 0 && h("span", { class: "toy-number toy-corner" }, level),
      !open && set(padlock(), { class: "toy-padlock" }),
    );
  };
  choose(screen.show(titleOf(toy), screen.address()), () => [
    h("p", {}, howToPlay(toy)),
    h("div", { class: "toy-tiles toy-ladder" }, LEVELS[toy].map(rung)),
  ]);
}

/** @param {Attributes} attributes @param {Node} picture @param {Child} caption @param {Child[]} badges */
function tile(attributes, picture, caption, ...badges) {
  const words = h("span", { class: "toy-caption" }, caption);
  const all = { class: "toy-tile", ...attributes };
  return h(attributes.href ? "a" : "button", all, picture, words, ...badges);
}

/** The choices, above who is playing and how. @param {HTMLElement} parent @param {() => Child} choices */
function choose(parent, choices) {
  const page = parent.appendChild(h("div", { class: "toy-shelf" }));
  const show = () => {
    const easier = toggle(t("toy-box.easier"), records.likesEasier(), records.chooseEasier);
    draw(page, choices(), h("div", { class: "toy-player" }, playerButton(show), easier));
  };
  show();
}
