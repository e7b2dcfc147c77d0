// Who holds the device, and so whose secrets the rest of the page is handed: theirs, or nobody's.
// With open hands, everyone here holds it.

/** @import { Game } from "../../game.js" */
/** @import { HeldSeat, Position, TableState } from "../../net/protocol.js" */

/** @typedef {{seat: number, prompt?: number}} Question */
/** @typedef {{recall(): {shared?: boolean}, remember(facts: {shared: boolean}): void}} Memory */

/** @param {Question | undefined} a @param {Question | undefined} b */
export function sameQuestion(a, b) {
  return !!a && !!b && a.seat === b.seat && a.prompt === b.prompt;
}

export class Privacy {
  /** The seat that is changing its card, and so is asked first. @type {number | undefined} */
  next;
  /**
   * Whoever last said that they hold the device: for one question, or with no `prompt` for as long
   * as nobody else has a seat here. @type {Question | undefined}
   */
  #holder;
  /** The seats that belong to this device. @type {number[]} */
  #own = [];
  /** Those of them that no bot is playing. @type {number[]} */
  #played = [];
  #openHands = false;
  /** With open hands, whose view stays on show while nobody here is asked. @type {number | undefined} */
  #lastAsked;
  #game;
  #memory;
  #putAway;

  /**
   * @param {Pick<Game, "isSecret" | "openHands">} game
   * @param {Memory} memory of this table, which outlasts the page
   * @param {() => void} putAway must leave no trace of the secrets that were on show
   */
  constructor(game, memory, putAway) {
    this.#game = game;
    this.#memory = memory;
    this.#putAway = putAway;
  }

  /** Whether the device shows secrets with other players in the room. */
  get overheard() {
    return !!this.#holder && this.#own.length > 1;
  }

  /** Any change to the seats of a shared device may mean that it has changed hands. @param {TableState} table */
  reseat({ seats, house_rules }) {
    this.#openHands = !!this.#game.openHands && house_rules.includes("open_hands");
    const before = `${this.#own}/${this.#played}`;
    this.#own = seats.flatMap(({ mine }, seat) => (mine ? seat : []));
    this.#played = this.#own.filter((seat) => !seats[seat].stand_in);
    if (before === `${this.#own}/${this.#played}`) return;
    if (this.#openHands) return;
    if (this.#own.length > 1) this.#memory.remember({ shared: true });
    if (this.#memory.recall().shared) this.#release();
    else if (this.#own.length) this.#holder = { seat: this.#own[0] };
  }

  /** This player says that they hold the device. @param {Question} question */
  takenBy({ seat, prompt }) {
    this.#holder = this.#own.length > 1 ? { seat, prompt } : { seat };
    this.next = undefined;
    if (this.#own.length === 1) this.#memory.remember({ shared: false });
  }

  /** The holder has answered, whether or not the table hears of it. */
  answered() {
    if (this.#openHands) this.next = undefined;
    if (this.#holder?.prompt !== undefined) this.#release();
  }

  /** The game has moved on, perhaps past the holder's question. @param {Position} position */
  advance({ seats }) {
    if (this.#holder && !seats.some((held) => sameQuestion(held, this.#holder))) this.answered();
  }

  /**
   * All of a position that may be drawn or spoken now. `view` is null if there is nothing,
   * `covered` is the question whose player must first say that they hold the device, and `turn`
   * the one that can be put at once.
   * @param {Position} position
   */
  filter({ rev, waiting, toy, seats, view }) {
    const shown = this.#openHands ? this.#forEveryone(seats, view) : this.#forHolder(seats, view);
    return { rev, waiting, toy, seats: seats.map(outline), ...shown };
  }

  /** @param {HeldSeat[]} seats @param {Position["view"]} open */
  #forEveryone(seats, open) {
    const asked = seats.filter((held) => held.view.legal.length);
    const first = asked.find((held) => held.seat === this.next) ?? asked.at(0);
    this.#lastAsked = first?.seat ?? this.#lastAsked;
    const own = seats.find((held) => held.seat === this.#lastAsked) ?? seats.at(0);
    const views = seats.map((held) => held.view);
    const view = own
      ? /** @type {typeof own.view} */ (this.#game.openHands?.(own.view, views))
      : open;
    const turn = view && first ? question(first, view) : undefined;
    return { view, seat: own?.seat ?? null, covered: undefined, turn };
  }

  /** @param {HeldSeat[]} seats @param {Position["view"]} open */
  #forHolder(seats, open) {
    const { seat, prompt } = this.#holder ?? {};
    const own = seats.find((held) => held.seat === seat && held.prompt === (prompt ?? held.prompt));
    // A device with one seat is sent no spectator's view. A finished game has no secrets.
    const view = own?.view ?? open ?? (seats[0]?.view.result ? seats[0].view : null);
    const played = seats.filter((held) => this.#played.includes(held.seat));
    const asked = played.filter((held) => held.view.legal.length);
    const first = asked.find((held) => held === own || held.seat === this.next) ?? asked.at(0);
    const secret = first && first !== own && this.#game.isSecret(first.view, first.seat);
    const covered = view ? secret && first : played.at(0);
    return {
      view,
      seat: own?.seat ?? null,
      covered: covered ? outline(covered) : undefined,
      turn: view && first && !secret ? question(first, view) : undefined,
    };
  }

  #release() {
    const held = this.#holder;
    this.#holder = undefined;
    if (held) this.#putAway();
  }
}

/** What everyone knows of a seat. @param {HeldSeat} held */
function outline({ seat, prompt, view }) {
  return { seat, prompt, canTakeBack: !!view.can_take_back };
}

/** A seat's question, put on the view that is on show. @param {HeldSeat} held @param {HeldSeat["view"]} shown */
function question({ seat, prompt, view: { legal, choices } }, shown) {
  return { seat, prompt, view: { ...shown, legal, choices } };
}
