// "Who is playing?": a tap on a face brings that person to the table, and another takes them away.

import { t } from "../../../text/index.js";
import { shortfallOf } from "../../passports.js";
import { changePerson, family, sameName } from "../../people.js";
import { art, h, loadStyle, picture } from "../../ui/dom.js";
import { memo } from "../../ui/draw.js";
import { figure, robot } from "../../ui/faces.js";
import { icon } from "../../ui/icons.js";
import { notice } from "../../ui/notice.js";
import { ageChoice, askForPerson, personStyles } from "../../ui/person-form.js";
import { SEATS, seatStyle } from "../../ui/seats.js";
import { sound } from "../../ui/sound.js";
import { announce } from "../../ui/voice.js";

/** @import { Change } from "../../net/protocol.js" */
/** @import { Person } from "../../people.js" */
/** @import { Attributes, Child } from "../../ui/dom.js" */
/** @import { Form, Seat } from "./form.js" */

/**
 * @typedef {object} Roster
 * @property {(person: Person) => number} seatOf -1 for someone who is not playing
 * @property {(person: Person) => void} bringIn
 * @property {(person: Person) => void} takeOut
 */

const MOST_SEATS = SEATS.length;

/** @type {Promise<unknown> | undefined} */
let styles;

/** For set-up and the lobby. A table in play does without. */
export function formStyles() {
  styles ??= Promise.all([loadStyle(new URL("who.css", import.meta.url)), personStyles()]);
  return styles;
}

/** What a table is told of a person. @param {Person} person @param {string} game */
export function detailsOf({ id, name, face, age, hat = "none" }, game) {
  return { name, face, age: age ?? null, hat, shortfall: shortfallOf(id, game) };
}

/** @param {Seat} seat */
export function isBot({ player }) {
  return player !== "human" && player !== "open";
}

/** @param {Seat} seat */
function isHere(seat) {
  return seat.player === "human" ? seat.mine !== false : !isBot(seat) && !!seat.name;
}

/** @param {Seat[]} seats @param {Person} person */
function seatOf(seats, { name }) {
  return seats.findIndex((seat) => isHere(seat) && sameName(seat.name, name));
}

/** A new seat, or at a full table a bot's. @param {Seat[]} seats @param {{player: string}} wanted @returns {Change | undefined} */
function seating(seats, wanted) {
  if (seats.length < MOST_SEATS) return { type: "add_seat", ...wanted };
  const seat = seats.findLastIndex(isBot);
  if (seat >= 0) return { type: "set_seat", seat, ...wanted, auto: ["help", "head_start"] };
  notice(t("shell.who.full"));
}

/** @param {Form} form @param {Person} person */
function bringIn({ box, change }, person) {
  change(({ seats }) => {
    if (seatOf(seats, person) >= 0) return;
    const details = detailsOf(person, box.title.name);
    const seat = seats.findIndex((each) => isHere(each) && !each.name);
    if (seat >= 0) return { type: "set_seat", seat, ...details };
    return seating(seats, { player: "human", ...details });
  });
}

/** @param {Form} form @param {Person} person */
function takeOut({ change }, person) {
  change(({ seats }) => {
    const seat = seatOf(seats, person);
    if (seat >= 0) return { type: "remove_seat", seat, character: seats[seat].character };
  });
}

/** @param {string} key @param {Child} drawn @param {string} label @param {Attributes} attributes */
function tile(key, drawn, label, attributes) {
  const mark = h(
    "span",
    { class: "tile-mark" },
    icon(attributes["aria-pressed"] ? "check" : "plus"),
  );
  return h(
    "button",
    { class: "tile", "data-key": key, ...attributes },
    drawn,
    h("bdi", {}, label),
    mark,
  );
}

/** @param {Roster} roster @param {Person} person */
function personTile(roster, person) {
  const seat = roster.seatOf(person);
  const isIn = seat >= 0;
  const onclick = () => {
    sound(isIn ? "tap" : "pop");
    announce(t(isIn ? "shell.who.out" : "shell.who.in", { name: person.name }), {
      interrupt: true,
    });
    (isIn ? roster.takeOut : roster.bringIn)(person);
  };
  const drawn = memo(
    figure,
    person,
    isIn ? SEATS[seat].colour : "#d9d2c5",
    isIn ? "cheer" : "calm",
  );
  const look = { "aria-pressed": isIn, style: isIn && seatStyle(seat) };
  return tile(person.id, drawn, person.name, { onclick, ...look });
}

/** @param {Form} form */
function otherTiles(form) {
  const { choices, change } = form;
  const addFriend = () => change(({ seats }) => seating(seats, { player: "open" }));
  const addBot = () =>
    change(({ seats }) => {
      if (seats.length < MOST_SEATS)
        return { type: "add_seat", player: "steady", auto: ["player"] };
      notice(t("shell.who.full"));
    });
  return [
    form.friends &&
      tile(
        "friend",
        memo(friend),
        t(choices.big_screen ? "shell.bigScreen.phone" : "shell.player.open"),
        {
          onclick: addFriend,
          class: "tile other",
        },
      ),
    tile("bot", picture("-34 -38 68 68", memo(robot)), t("shell.who.bot"), {
      onclick: addBot,
      class: "tile other",
    }),
  ];
}

/** Someone from before there were ages is asked once. @param {Form} form */
function unknownAge({ box, choices, change }) {
  const person = family().find((each) => !each.age && seatOf(choices.seats, each) >= 0);
  if (!person) return null;
  const choice = ageChoice(
    person,
    (age) => {
      const details = detailsOf(changePerson(person.id, { age }) ?? person, box.title.name);
      change(({ seats }) => {
        const seat = seatOf(seats, person);
        if (seat >= 0) return { type: "set_seat", seat, ...details };
      });
    },
    t("shell.age.of", { name: person.name }),
  );
  return h("div", { class: "panel age-question", "data-key": `age ${person.id}` }, choice);
}

/** @param {Form} form */
export function whoIsPlaying(form) {
  /** @type {Roster} */
  const roster = {
    seatOf: (person) => seatOf(form.choices.seats, person),
    bringIn: (person) => bringIn(form, person),
    takeOut: (person) => takeOut(form, person),
  };
  return faces(roster, otherTiles(form), unknownAge(form));
}

/** The family's tiles, and one for someone new. @param {Roster} roster @param {Child} [others] @param {Child} [below] */
export function faces(roster, others, below) {
  const addPerson = async () => {
    const person = await askForPerson();
    if (person) roster.bringIn(person);
  };
  const first = family().length ? "" : "first";
  return h(
    "section",
    { class: "who", "data-key": "who", "aria-labelledby": "who" },
    h("h2", { id: "who" }, t("shell.family.who")),
    h(
      "div",
      { class: "tiles" },
      family().map((person) => personTile(roster, person)),
      tile("new", memo(stranger), t("shell.family.add"), {
        onclick: addPerson,
        class: `tile other ${first}`,
      }),
      others,
    ),
    below,
  );
}

export function stranger() {
  return picture(
    "-34 -38 68 68",
    art`<g fill="#fff" stroke="#6b5646" stroke-width="2.4" stroke-linecap="round" stroke-dasharray="4 5">
      <path d="M-22 28q0-20 22-20t22 20"/><circle cy="-12" r="19"/></g>
      <path d="M-7-15v2M7-15v2M-7-5q7 7 14 0" fill="none" stroke="#6b5646" stroke-width="3" stroke-linecap="round"/>`,
  );
}

/** Someone who waves from a phone. */
export function friend() {
  return picture(
    "-34 -38 68 68",
    art`<g stroke="#2b2140" stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round">
      <rect x="-19" y="-34" width="38" height="61" rx="7" fill="#27305c"/><path d="M-15-27h30v47h-30z" fill="#bfe6f5" stroke="none"/>
      <path d="M-11 20q0-14 11-14t11 14" fill="#f2569b"/><circle cy="-6" r="12" fill="#ffd262"/>
      <path d="M-4.5-9v2M4.5-9v2M-5-2q5 5 10 0" fill="none"/>
      <path d="M24-20q4 5 0 10M28-25q8 10 0 20M-24-20q-4 5 0 10M-28-25q-8 10 0 20" fill="none" stroke="#1f7a45"/></g>`,
  );
}
