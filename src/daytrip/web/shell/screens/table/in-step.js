// Keeps the pages at a table in step, so that none shows a player's doings before their own has.
//
// Each page says how far it has got, as an update and a step in it. Every page counts the same
// steps in the same order, and waits only for an earlier or equal one, so two never wait for each
// other. This file has no DOM.

/** @import { TableState } from "../../net/protocol.js" */

/** @typedef {{rev: number, step: number, speed?: number}} Mark */
/** @typedef {{mine: boolean, connected: boolean, stand_in: boolean, place: unknown}} Seat */

/** An update's toy has been seen to its end, and later all the rest of it has. */
export const [TOY_SEEN, ALL_SEEN] = [0, 9999];
/** The step at which an event begins. Its die has landed by the next. @param {number} index */
export const stepOf = (index) => 2 * index + 1;

/** A shorter wait needs no words. */
const NOTICED_MS = 700;
/** From then on, Skip goes ahead without the player. */
const PATIENCE_MS = 15_000;

/** Whether any other device has a part at the table. @param {TableState} table */
export function hasAudience({ seats, spectators, big_screen }) {
  const elsewhere = seats.some(({ player, mine }) => player === "human" && !mine);
  return elsewhere || big_screen || spectators > 0;
}

/** @param {Mark | undefined} mark @param {Mark} goal */
function reached(mark, { rev, step }) {
  return !!mark && (mark.rev > rev || (mark.rev === rev && mark.step >= step));
}

export class InStep {
  /** Whose page is being waited for, once that shows. @type {number | undefined} */
  awaited;
  /** How far this page has got. @type {Mark | undefined} */
  #own;
  /** By seat, how far its page has said that it has got. @type {Mark[]} */
  #heard = [];
  /** Seats that were skipped, and have not been heard from since. @type {Set<number>} */
  #skipped = new Set();
  /** @type {{seat: number, goal: Mark, patient: boolean, go(): void} | undefined} */
  #waiting;
  #hurried = false;
  #table;

  /**
   * @param {object} table
   * @param {() => Seat[]} table.seats
   * @param {(seat: number, mark: Mark) => void} table.tell the other pages
   * @param {() => void} table.changed `awaited` or `holdsBack` has
   */
  constructor(table) {
    this.#table = table;
  }

  /** Whether Skip would spoil a player's moment. */
  get holdsBack() {
    return this.awaited !== undefined && !!this.#waiting?.patient;
  }

  /** A program that plays a seat has no `place`, and says nothing. @param {number} seat */
  follows(seat) {
    const { mine, connected, stand_in, place } = this.#table.seats()[seat];
    return !mine && connected && !stand_in && !!place && !this.#skipped.has(seat);
  }

  /** @param {number} seat */
  speedOf(seat) {
    return this.#heard[seat]?.speed ?? 1;
  }

  /** @param {number} seat @param {Mark} goal */
  hasReached(seat, goal) {
    return reached(this.#heard[seat], goal);
  }

  /** @param {Mark} mark */
  advanceTo(mark) {
    if (reached(this.#own, mark)) return;
    this.#own = mark;
    this.repeat();
  }

  /** For a page that has just come, or a link that was lost. */
  repeat() {
    for (const [seat, { mine }] of this.#table.seats().entries())
      if (mine && this.#own) this.#table.tell(seat, this.#own);
  }

  /** @param {number} seat @param {Mark} mark */
  hear(seat, mark) {
    this.#heard[seat] = mark;
    this.#skipped.delete(seat);
    this.review();
  }

  /** Go on if the player has got there, or has gone. */
  review() {
    const { seat = 0, goal, go } = this.#waiting ?? {};
    if (goal && (this.hasReached(seat, goal) || !this.follows(seat))) go?.();
  }

  /** Tell the others if the step is of a seat here, or else wait for its player. @param {number} seat @param {Mark} step */
  async pass(seat, step) {
    if (this.#table.seats()[seat].mine) this.advanceTo(step);
    else await this.after(seat, step);
  }

  /** @param {number} seat @param {Mark} goal */
  async after(seat, goal) {
    if (this.#hurried || !this.follows(seat) || this.hasReached(seat, goal)) return;
    const waiting = { seat, goal, patient: true, go() {} };
    /** @param {number} ms @param {() => void} change */
    const later = (ms, change) =>
      setTimeout(() => {
        change();
        this.#table.changed();
      }, ms);
    const timers = [
      later(NOTICED_MS, () => (this.awaited = seat)),
      later(PATIENCE_MS, () => (waiting.patient = false)),
    ];
    await new Promise((go) => {
      this.#waiting = Object.assign(waiting, { go });
    });
    for (const timer of timers) clearTimeout(timer);
    const shown = this.awaited !== undefined;
    this.#waiting = this.awaited = undefined;
    if (shown) this.#table.changed();
  }

  /**
   * Everybody sees the finale together, and a toy opens first for its player.
   * @param {{rev: number, waiting: number[], toy: {seat: number} | null}} update that has played
   */
  async finish({ rev, waiting, toy }) {
    const seen = { rev, step: ALL_SEEN };
    this.advanceTo(seen);
    for (const seat of this.#table.seats().keys())
      if (!waiting.length || seat === toy?.seat) await this.after(seat, seen);
  }

  /** Before a position is drawn with no events. @param {number} rev @param {Map<number, Mark>} spoilers by seat */
  async arrive(rev, spoilers) {
    this.#hurried = false;
    this.#own = { rev, step: ALL_SEEN };
    this.repeat();
    for (const [seat, mark] of spoilers) await this.after(seat, mark);
  }

  skip() {
    if (!this.#waiting || this.#waiting.patient) return;
    this.#skipped.add(this.#waiting.seat);
    this.#waiting.go();
  }

  /** While the page is catching up with the table, it waits for nobody. @param {boolean} hurried */
  hurry(hurried) {
    this.#hurried = hurried;
    if (hurried) this.#waiting?.go();
  }
}
