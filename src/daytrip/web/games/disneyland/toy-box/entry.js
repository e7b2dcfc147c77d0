// Before a contest: who takes part, and how hard it is.

import { family as members, personNamed } from "../../../shell/people.js";
import { button, iconButton, toggle } from "../../../shell/ui/controls.js";
import { h } from "../../../shell/ui/dom.js";
import { draw, memo } from "../../../shell/ui/draw.js";
import { nameChips } from "../../../shell/ui/family.js";
import { askForPerson } from "../../../shell/ui/person-form.js";
import { SEATS, seatStyle } from "../../../shell/ui/seats.js";
import { t } from "../../../text/index.js";
import { portrait, TOYS } from "./catalogue.js";
import { likesEasier } from "./records.js";
import { faceOf, nameOf } from "./scoreboard.js";

/** @import { Contest } from "./kept-contest.js" */

const FEWEST = 2;
/** The level that each ladder is played at. */
const HARDNESS = { gentle: 2, tricky: 4, champion: 6 };

const family = () => members().map(({ name }) => name);

/** @returns {Contest["entrants"][number]} */
function entrant(name = "") {
  const person = name ? personNamed(name)?.id : undefined;
  return { name, person, easy: !!person && likesEasier(person) };
}

/** @param {HTMLElement} page @param {Contest | undefined} last @param {(contest: Contest) => void} start */
export function enter(page, last, start) {
  const entrants = last?.entrants ?? family().slice(0, SEATS.length).map(entrant);
  while (entrants.length < FEWEST) entrants.push(entrant());
  let level = last?.level ?? HARDNESS.gentle;
  const taken = () => entrants.map(({ name }) => name);

  /** @param {() => unknown} change */
  const act = (change) => {
    change();
    show();
  };
  const addPlayer = () => entrants.push(entrant(family().find((name) => !taken().includes(name))));
  async function addName() {
    const name = (await askForPerson())?.name;
    const free = taken().includes("") ? taken().indexOf("") : entrants.length;
    if (name && !taken().includes(name) && free < SEATS.length) entrants[free] = entrant(name);
    show();
  }

  /** @param {number} seat */
  function row(seat) {
    const { name, easy } = entrants[seat];
    const pick = (/** @type {string} */ picked) =>
      act(() => entrants.splice(seat, 1, entrant(picked)));
    const ease = (/** @type {boolean} */ checked) =>
      entrants.splice(seat, 1, { ...entrants[seat], easy: checked });
    const remove = t("toy-box.contest.remove", { name: nameOf(entrants, seat) });
    return h(
      "div",
      {
        class: "entrant",
        role: "group",
        "aria-label": nameOf(entrants, seat),
        style: seatStyle(seat),
      },
      h("h2", {}, faceOf(entrants, seat), h("bdi", {}, nameOf(entrants, seat))),
      entrants.length > FEWEST &&
        iconButton("close", remove, () => act(() => entrants.splice(seat, 1))),
      family().some((other) => !taken().includes(other)) && nameChips(name, pick, taken()),
      toggle(t("toy-box.easier"), easy, ease),
    );
  }

  function show() {
    const hardness = Object.entries(HARDNESS).map(([name, number]) => {
      const choose = () => {
        level = number;
      };
      const radio = { type: "radio", name: "hardness" };
      return toggle(t(`toy-box.contest.${name}`), level === number, choose, radio);
    });
    draw(
      page,
      h(
        "div",
        { class: "contest-toys" },
        TOYS.map((toy) => memo(portrait, toy)),
      ),
      h("p", {}, t("toy-box.contest.rules")),
      h("div", { class: "entrants" }, [...entrants.keys()].map(row)),
      h(
        "div",
        { class: "buttons" },
        entrants.length < SEATS.length &&
          button(t("toy-box.contest.add"), () => act(addPlayer), {
            icon: "plus",
            "data-key": "add",
          }),
        button(t("shell.family.add"), addName, { icon: "pencil" }),
      ),
      h(
        "div",
        { class: "hardness", role: "radiogroup", "aria-label": t("toy-box.contest.hardness") },
        hardness,
      ),
      button(t("toy-box.contest.start"), () => start({ level, entrants, stars: [] }), {
        icon: "play",
        look: "primary big",
      }),
    );
  }
  show();
}
