// After the finale: everybody is given a medal, and those who play here see their passports filled.

import { t } from "../../../text/index.js";
import { passportOf } from "../../passports.js";
import { people, personOf } from "../../people.js";
import { travellers } from "../../seated.js";
import { originOf } from "../../store/ids.js";
import { button } from "../../ui/controls.js";
import { fill, h, picture, set } from "../../ui/dom.js";
import { face, figure, head, looksOf } from "../../ui/faces.js";
import { icon } from "../../ui/icons.js";
import { animate, instant, pause, still } from "../../ui/motion.js";
import { SEATS, seatStyle } from "../../ui/seats.js";
import { sound } from "../../ui/sound.js";
import { announce } from "../../ui/voice.js";
import { askHats, handOver, hatName, nextHat } from "./hats.js";
import { loadKeepsakes, medalPicture, medalWords } from "./medals.js";
import { stampGrid } from "./stamps.js";

/** @import { Player } from "../../game.js" */
/** @import { Hats } from "../../net/hats.gen.js" */
/** @import { Keepsake, Keepsakes } from "../../net/protocol.js" */
/** @import { Box } from "../../net/registry.js" */
/** @import { Person } from "../../people.js" */
/** @import { Hat } from "../../ui/hats.js" */

/**
 * @typedef {object} Occasion
 * @property {Box} box
 * @property {string} id the table's
 * @property {Player[]} players
 * @property {number[]} winners
 * @property {(seat: number, hat: Hat) => void} wear tells the table of a new hat
 */
/** @typedef {{element: HTMLElement, play(): Promise<unknown>}} Act */

const MEDAL_MS = { person: 1700, bot: 500 };
const STAMP_MS = 330;
const HAT_MS = 2200;

/**
 * What is still `to-come` is hidden until `play` reaches it.
 * @param {Occasion} occasion
 * @param {Keepsakes} keepsakes which have been entered in the passports
 * @param {AbortSignal} left
 * @returns {Promise<Act>}
 */
export async function ceremony(occasion, { seats }, left) {
  const { box, id, players } = occasion;
  const here = travellers(id).sort((one, other) => one.seat - other.seat);
  // Without an answer, the passport gives the hat when it is next opened.
  const asked = here.map(({ person }) => askHats(person.id).catch(() => undefined));
  const [hats] = await Promise.all([Promise.all(asked), loadKeepsakes(box.title.name)]);
  const medals = players.map((player) => medalAct(occasion, player, seats[player.seat]));
  const passports = here.map(({ person, seat }, index) =>
    seats[seat].counts ? passportAct(occasion, person, seat, hats[index]) : lentAct(person),
  );
  const elements = (/** @type {Act[]} */ acts) => acts.map((act) => act.element);
  const element = h(
    "section",
    { class: "ceremony", tabindex: 0, "aria-labelledby": "ceremony-title" },
    h("h2", { id: "ceremony-title" }, t("keepsakes.title")),
    h("ul", { class: "podium", style: { "--players": players.length } }, elements(medals)),
    h("div", { class: "open-passports" }, elements(passports)),
  );
  const play = async () => {
    await animate(element, { translate: ["0 100%", "0 0"] }, 450, { easing: "ease-out" });
    for (const act of [...medals, ...passports]) if (!left.aborted) await act.play();
  };
  return { element, play };
}

/** @param {Element} element @param {PropertyIndexedKeyframes} keyframes @param {number} ms */
function bringOn(element, keyframes, ms) {
  element.classList.remove("to-come");
  if (!instant())
    element.scrollIntoView({ block: "nearest", behavior: still() ? "auto" : "smooth" });
  return animate(element, keyframes, ms, { easing: "ease-in" });
}

/** @param {Occasion} occasion @param {Player} player @param {Keepsake} keepsake @returns {Act} */
function medalAct({ box, winners }, player, { medal }) {
  if (!medal) throw new Error("Medals are given once the game is over.");
  const { seat, name, bot } = player;
  const looks = looksOf(player);
  const { title, reason } = medalWords(box.title.name, medal);
  const rosette = medalPicture(box, medal.feat);
  const words = h("p", { class: "to-come" }, h("strong", {}, title), " ", reason);
  const who = looks ? figure(looks, SEATS[seat].colour, "cheer") : box.game.pawn(player);
  const won = winners.includes(seat) && h("em", {}, icon("trophy"), t("keepsakes.winner"));
  rosette.classList.add("to-come");
  const element = h(
    "li",
    { style: seatStyle(seat) },
    h("div", { class: "honoured" }, who, rosette),
    h("div", {}, h("h3", {}, name, " ", won), words),
  );
  const play = async () => {
    sound("collect");
    announce(`${name}. ${title}. ${reason}`, { open: true });
    bringOn(words, { opacity: [0, 1] }, 400);
    await bringOn(rosette, { scale: [3, 0.9, 1], rotate: ["-40deg", "8deg", "0deg"] }, 450);
    animate(who, { translate: ["0 0", "0 -14%", "0 0", "0 -8%", "0 0"] }, 700);
    await pause(MEDAL_MS[bot ? "bot" : "person"]);
  };
  return { element, play };
}

/** @param {Person} person @param {Element} portrait */
function owner({ id, name }, portrait) {
  const place = people().findIndex((each) => each.id === id);
  return h(
    "header",
    {},
    portrait,
    h("h3", {}, name || t("shell.passport.nameless")),
    button(t("shell.passport"), `#/passport/${place}`, { icon: "passport", look: "gold" }),
  );
}

/** @param {Person} person whose seat a bot played @returns {Act} */
function lentAct(person) {
  const words = h("p", {}, t("keepsakes.lent"));
  const element = h("section", { class: "leaf to-come" }, owner(person, face(person)), words);
  return { element, play: () => bringOn(element, { opacity: [0, 1] }, 300) };
}

/** @param {Occasion} occasion @param {Person} person @param {number} seat @param {Hats | undefined} hats @returns {Act} */
function passportAct({ box, id, wear }, person, seat, hats) {
  const { stamps } = passportOf(person.id);
  const all = Object.values(box.game.stamps.pages).flat();
  const gained = all.filter((each) => stamps[`${box.title.name}.${each}`] === originOf(id));
  const grid = stampGrid(box, gained, () => "earned");
  const count = t("keepsakes.stamps", { count: gained.length });
  const [portrait, gift] = [h("span", {}, face(person)), h("div", { class: "gift" })];
  const road = hats && nextHat(hats.next);
  const element = h(
    "section",
    { class: "leaf to-come" },
    owner(person, portrait),
    gained.length > 0 && [h("p", {}, count), grid],
    gift,
    road,
  );
  for (const part of [...grid.children, road]) part?.classList.add("to-come");
  const play = async () => {
    await bringOn(element, { opacity: [0, 1], translate: ["0 30px", "0 0"] }, 300);
    if (gained.length) announce(count, { open: true });
    for (const stamp of grid.children) {
      await bringOn(stamp, { scale: [3.5, 1], opacity: [0.3, 1] }, STAMP_MS);
      if (!instant()) sound("pop");
    }
    const hat = hats && handOver(person.id, hats);
    if (hat) {
      wear(seat, hat);
      await putOn(gift, { ...person, hat });
      fill(portrait, face(personOf(person.id) ?? person));
    }
    if (!road) return;
    await bringOn(road, { opacity: [0, 1] }, 200);
    await animate(road.querySelector("i") ?? road, { scale: ["0 1", "1 1"] }, 700);
  };
  return { element, play };
}

/** A new hat falls onto its owner's head. @param {HTMLElement} place @param {Person & {hat: Hat}} person */
async function putOn(place, person) {
  const words = t("keepsakes.hats.new", { hat: hatName(person.hat) });
  const wearer = set(picture("-34 -38 68 68", head(person, "", "cheer")), {
    class: "picture wearer",
  });
  fill(place, wearer, h("strong", {}, words));
  announce(words, { open: true });
  sound("magic");
  const fall = ["translateY(-70px) scale(3) rotate(-25deg)", "translateY(3px)", "none"];
  await Promise.all([
    bringOn(place, { opacity: [0, 1] }, 250),
    animate(wearer.querySelector("[data-hat]") ?? wearer, { transform: fall }, 1200),
  ]);
  sound("win");
  animate(wearer, { translate: ["0 0", "0 -12%", "0 0", "0 -7%", "0 0"] }, 800);
  await pause(HAT_MS);
}
