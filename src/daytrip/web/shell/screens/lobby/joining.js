// A guest says who they are, and is found a seat.

import { t } from "../../../text/index.js";
import { passportOf } from "../../passports.js";
import { choosePlayer, currentPlayer, family, sameName } from "../../people.js";
import { seatPerson } from "../../seated.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { keep, memo } from "../../ui/draw.js";
import { face, figure } from "../../ui/faces.js";
import { icon } from "../../ui/icons.js";
import { showError } from "../../ui/notice.js";
import { personForm } from "../../ui/person-form.js";
import { sound } from "../../ui/sound.js";
import { guideGuest } from "../table/tips.js";
import { detailsOf } from "./who.js";

/** @import { Send, TableState } from "../../net/protocol.js" */
/** @import { Age, Person } from "../../people.js" */

/**
 * Someone known to this device, who has an id, or someone whom the maker keeps a seat for.
 * @typedef {{id?: string, name: string, face: number | null, age?: Age | null, hat?: Person["hat"]}} Guest
 */

/** @type {Guest} */
const NEWCOMER = { name: "", face: null };

export class Joining {
  /** Whether somebody else took the last seat as this guest pressed the button. */
  beaten = false;
  #table = /** @type {TableState} */ (/** @type {unknown} */ (undefined));
  /** The name that was tapped, or "" for someone else. @type {string | undefined} */
  #tapped;
  /** Whether a second person at this device wants a seat. */
  #another = false;
  /** Who has pressed the button, and the seat asked for. @type {{guest: Guest, seat?: number} | undefined} */
  #asked;
  /** Kept, so that what is typed outlasts every change at the table. @type {Map<string, HTMLElement>} */
  #forms = new Map();
  #send;
  #changed;

  /** @param {Send} send @param {() => void} changed */
  constructor(send, changed) {
    this.#send = send;
    this.#changed = changed;
  }

  /** @param {TableState} table */
  follow(table) {
    this.#table = table;
    const open = openSeats(table).length > 0;
    const guest = this.#asked?.guest;
    const seat = table.seats.findIndex(
      ({ mine, name }) => mine && guest && sameName(name, guest.name),
    );
    if (seat >= 0) {
      if (guest?.id) seatPerson(table.id, seat, guest.id);
      sound("pop");
      this.#forms.clear();
      this.#reset();
    } else if (!open) {
      this.beaten ||= !!guest && !table.member;
      this.#reset();
    } else if (guest && table.seats[this.#asked?.seat ?? 0]?.player !== "open") this.#ask(guest);
    if (open) this.beaten = false;
  }

  another() {
    this.#another = true;
    this.#changed();
  }

  /** What to draw, or null if nobody here is to be seated. */
  question() {
    const table = this.#table;
    if (!openSeats(table).length || (table.member && !this.#another)) return null;
    const guests = guestsAt(table);
    const chosen = [...guests, NEWCOMER].find(({ name }) => name === this.#tapped) ?? likely(table);
    // A lone name with no face yet is simply the form's first text.
    const several =
      guests.length > 1 ||
      guests.some((guest) => guest.face !== null || guest.name !== likely(table)?.name);
    const back = () => {
      this.#reset();
      this.#changed();
    };
    return h(
      "div",
      { class: "joining", "data-key": "joining" },
      (several || !chosen) && this.#chips(guests, chosen),
      chosen && (chosen.face === null ? keep(this.#form(chosen)) : this.#button(chosen)),
      this.#another && button(t("arrival.back"), back, { "data-key": "back" }),
    );
  }

  #reset() {
    [this.#asked, this.#tapped, this.#another] = [undefined, undefined, false];
  }

  /** @param {Guest[]} guests @param {Guest | undefined} chosen */
  #chips(guests, chosen) {
    const chips = [...guests, NEWCOMER].map((guest) => {
      const onclick = () => {
        this.#tapped = guest.name;
        this.#changed();
      };
      const pressed = { "aria-pressed": `${guest.name === chosen?.name}`, "data-key": guest.name };
      return h(
        "button",
        { class: "chip", onclick, ...pressed },
        guest.face === null ? icon("person") : face({ ...guest, face: guest.face }),
        h("bdi", {}, guest.name || t("arrival.other")),
      );
    });
    return [
      h("h2", { id: "who" }, t("shell.who.you")),
      h("div", { class: "chips", role: "group", "aria-labelledby": "who" }, chips),
    ];
  }

  /** @param {Guest} guest */
  #button(guest) {
    const looks = { face: guest.face ?? 0, age: guest.age, hat: guest.hat };
    const label = t("arrival.joinAs", { name: guest.name });
    return [
      memo(figure, looks, "#35b6d4", "cheer"),
      button(label, () => this.#ask(guest), { icon: "check", look: "primary big", id: "join" }),
    ];
  }

  /** @param {Guest} awaited */
  #form({ name }) {
    const known = this.#forms.get(name);
    if (known) return known;
    const holder = h("div");
    this.#forms.set(name, holder);
    const worn = this.#table.seats.flatMap((seat) => seat.face ?? []);
    const join = (/** @type {Person} */ person) => {
      this.#tapped = name; // or they would now be known, and asked again while the answer comes
      this.#ask(person, name);
    };
    const words = { label: t("arrival.join"), placeholder: t("arrival.name") };
    personForm(join, { name, age: "grown", worn, ...words }).then(
      (form) => holder.append(form),
      showError,
    );
    return holder;
  }

  /** Asking twice is harmless, as it is for the same seat. @param {Guest} guest @param {string} [keptFor] */
  #ask(guest, keptFor = guest.name) {
    const { id, game, member } = this.#table;
    const open = openSeats(this.#table);
    const { seat, name, age } =
      open.find(({ name }) => sameName(name, guest.name)) ??
      open.find(({ name }) => sameName(name, keptFor)) ??
      open.find(({ name }) => !name) ??
      open[open.length - 1];
    this.#asked = { guest, seat };
    const person = family().find((each) => each.id === guest.id);
    if (person && !member) choosePlayer(person.id);
    const trips = person ? Object.values(passportOf(person.id).trips) : [];
    if (!trips.some((trip) => trip.game === game && trip.outcome)) guideGuest(id);
    // The maker's device knows best how its own child has been doing.
    const ready = !person || (age && sameName(name, person.name));
    this.#send({ type: "sit", seat, ...(ready ? { hat: person?.hat } : detailsOf(person, game)) });
  }
}

/** @param {TableState} table */
function openSeats({ seats }) {
  return seats.map((held, seat) => ({ ...held, seat })).filter(({ player }) => player === "open");
}

/** This device's people who are not yet seated, and then whoever else is awaited. @param {TableState} table @returns {Guest[]} */
function guestsAt(table) {
  const seated = table.seats.filter(({ player }) => player === "human");
  const known = family().filter(({ name }) => !seated.some((seat) => sameName(seat.name, name)));
  const awaited = openSeats(table).filter(
    ({ name }) => name && !known.some((person) => sameName(person.name, name)),
  );
  return [...known, ...awaited];
}

/** Who has probably opened the link. Undefined if they must say. @param {TableState} table */
function likely(table) {
  const [guests, open] = [guestsAt(table), openSeats(table)];
  const known = guests.filter(({ id }) => id);
  const awaited = known.filter(({ name }) => open.some((seat) => sameName(seat.name, name)));
  const best = awaited.length ? awaited : known;
  if (best.length) return best.find(({ id }) => id === currentPlayer()) ?? best[0];
  if (!guests.length) return NEWCOMER;
  // A big screen's seat may only have the name of whoever last played on it.
  return open.length === 1 && !open[0].on_a_phone ? guests[0] : undefined;
}
