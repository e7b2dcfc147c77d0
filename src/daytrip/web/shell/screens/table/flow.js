// A game in play, with no DOM: shows what the server sends in order, then asks whoever's turn it is.
//
//   playing ──the queue is empty──▶ covered ──take──▶ asking ──answer──▶ sent
//      ▲                            (or waiting for others, or over)       │ a refusal asks again
//      └────────────────────── a message is queued, in any state ──────────┘

import { hasAudience, InStep } from "./in-step.js";
import { Privacy, sameQuestion } from "./privacy.js";

/** @import { AtTable, HeldSeat, Move, Position, Send } from "../../net/protocol.js" */
/** @import { TableState, Update, Welcome } from "../../net/protocol.js" */
/** @import { Display, Queued, SetUp } from "./display.js" */
/** @import { Question } from "./privacy.js" */

/** A page that falls this many updates behind stops animating, to catch up. */
export const LONGEST_BACKLOG = 40;

export class Flow {
  /** The question on offer. @type {HeldSeat | undefined} */
  turn;
  /** The question whose player must first say that they hold the device. @type {Question | undefined} */
  covered;
  /** The move sent and not yet answered. @type {Move | undefined} */
  #sent;
  /** Has the secrets of every seat here: read it through `position`. @type {Position | undefined} */
  #unfiltered;
  /** @type {Queued[]} */
  #queue = [];
  #playing = false;
  #celebrated = false;
  /** Whether to ask once the queue is empty, though only a toy or a walker has moved. */
  #askDue = false;
  /** Counts the boards that were thrown away with their secrets. */
  #putAways = 0;
  #display;
  #send;
  #left;
  #privacy;

  /** @param {Display} display @param {SetUp} setUp */
  constructor(display, { state, game, memory, send, speed, left }) {
    this.state = state;
    this.#display = display;
    this.#send = send;
    this.#left = left;
    this.#privacy = new Privacy(game, memory, () => this.#putAway());
    this.inStep = new InStep({
      seats: () => this.state.seats,
      tell: (seat, mark) =>
        hasAudience(this.state) && send({ type: "throw", seat, ...mark, speed: speed() }),
      changed: () => left.aborted || display.heldUp(),
    });
  }

  /** What the board shows, which the server may be ahead of. */
  get position() {
    return this.#unfiltered && this.#privacy.filter(this.#unfiltered);
  }

  /** Whether a person plays this seat on this device. @param {number} seat */
  holds(seat) {
    return this.state.seats[seat].mine && !this.state.seats[seat].stand_in;
  }

  /** Whether the table waits for bots and for nobody else. @param {number[]} waiting */
  onlyBots(waiting) {
    const seats = waiting.map((seat) => this.state.seats[seat]);
    return (
      seats.length > 0 && seats.every(({ player, stand_in }) => player !== "human" || stand_in)
    );
  }

  /** Whether this question is on offer, on a board that is still. @param {Question} question */
  asks(question) {
    return !this.#playing && sameQuestion(question, this.turn);
  }

  /** @param {AtTable} message */
  receive(message) {
    switch (message.type) {
      case "welcome":
        // It replaces whatever was still to be shown.
        this.#queue = [];
        if (this.#playing) this.#hurry();
        return this.#enqueue(message);
      case "update":
      case "toy":
      case "wandered":
        return this.#enqueue(message);
      case "table":
        return this.#reseat(message.table);
      case "thrown":
        return this.inStep.hear(message.seat, message);
      case "error":
        if (!this.#sent) return;
        this.#sent = undefined;
        this.#askSoon();
    }
  }

  /** Send a move, unless its question is no longer on offer. @param {HeldSeat} turn @param {string} move */
  answer({ seat, prompt }, move) {
    // A board takes its marks away as it answers, so a late answer has cost it the present ones.
    if (!sameQuestion({ seat, prompt }, this.turn)) return this.turn && this.#askSoon();
    const sent = /** @type {const} */ ({ type: "move", seat, prompt, move });
    this.#sent = sent;
    this.#send(sent);
    this.#withdraw();
    this.#display.answered();
    // Building a board with no secrets on it takes longer than a tap should wait to be shown.
    this.#display.afterPaint(
      () => this.#sent === sent && !this.#left.aborted && this.#handOn(seat),
    );
  }

  /** The covered player says that they hold the device. @param {Question} question */
  take(question) {
    this.#privacy.takenBy(question);
    // The open table is already drawn beneath the cover: the secrets follow a frame later.
    this.#display.afterPaint(() => this.#left.aborted || this.#askSoon());
  }

  /** Whether the device shows secrets with other players in the room. */
  get overheard() {
    return this.#privacy.overheard;
  }

  /** Pick a face-down card up again. @param {Required<Question>} question */
  takeBack({ seat, prompt }) {
    this.#privacy.next = seat;
    this.#send({ type: "take_back", seat, prompt });
  }

  /** Play out all that is queued at once, stopping for no die. */
  #hurry(hurried = true) {
    this.inStep.hurry(hurried);
    this.#display.hurry(hurried);
  }

  #putAway() {
    this.#putAways++;
    this.#display.putAway();
    this.#withdraw();
    this.#display.draw();
  }

  #withdraw() {
    this.turn = undefined;
    this.#display.busy();
  }

  /** @param {Question | undefined} question */
  #cover(question) {
    this.covered = question;
    this.#display.cover(question);
  }

  /** @param {TableState} state */
  #reseat(state) {
    const [before, putAways] = [this.position, this.#putAways];
    const [alone, seats] = [!hasAudience(this.state), this.state.seats];
    this.state = state;
    if (alone || state.seats.some(({ mine }, seat) => mine && !seats[seat].mine))
      this.inStep.repeat();
    this.#privacy.reseat(state);
    const newBoard = putAways !== this.#putAways;
    // Events that were playing on a board just put away are no longer seen.
    if (this.#playing && newBoard) this.#hurry();
    this.inStep.review();
    this.#display.reseated();
    const now = this.position;
    if (this.#playing) this.#askDue ||= !sameAsking(before, now);
    if (this.#playing || !now) return;
    if (state.phase === "over" && !this.#celebrated) this.#drain();
    else if (newBoard || !sameAsking(before, now)) this.#ask();
    else this.#display.refresh();
  }

  /** @param {Queued} message */
  #enqueue(message) {
    this.#queue.push(message);
    const backlog = () => this.#queue.filter(({ type }) => type === "update").length;
    if (message.type === "update" && backlog() > LONGEST_BACKLOG) this.#hurry();
    if (!this.#playing) this.#drain();
  }

  async #drain() {
    this.#playing = true;
    const [display, putAways] = [this.#display, this.#putAways];
    let onlyToys = true;
    for (let message = this.#queue.shift(); message; message = this.#queue.shift()) {
      onlyToys &&= message.type === "toy" || message.type === "wandered";
      await this.#show(message).catch(display.failed);
      if (this.#left.aborted) return;
    }
    this.#playing = false;
    this.#hurry(false);
    if (this.state.phase === "over" && !this.#celebrated) return this.#celebrate();
    if (onlyToys && !this.#askDue && putAways === this.#putAways) return;
    // One press of Skip lasts through all the bots' turns.
    if (!this.onlyBots(this.position?.waiting ?? [])) display.rest();
    this.#ask();
  }

  /** @param {Queued} message */
  async #show(message) {
    if (message.type === "toy") return this.#display.liveTry.move(message);
    if (message.type === "wandered") return this.#display.wandered(message.at);
    if (!message.seats.some((held) => sameQuestion(held, this.#sent))) this.#sent = undefined;
    this.#privacy.advance(message);
    return message.type === "welcome" ? this.#catchUp(message) : this.#advance(message);
  }

  /** @param {Welcome} welcome */
  async #catchUp(welcome) {
    const display = this.#display;
    await this.inStep.arrive(welcome.rev, display.log.suspense(welcome));
    this.#unfiltered = welcome;
    display.log.catchUp(welcome);
    display.draw();
    if (this.#sent) this.#send(this.#sent);
    await display.liveTry.resume(welcome);
    await display.introduce();
    await display.liveTry.begin(welcome);
  }

  /** @param {Update} update */
  async #advance(update) {
    const display = this.#display;
    this.#unfiltered ??= update;
    const interrupted = !sameAsking(this.position, this.#privacy.filter(update));
    if (interrupted) this.#cover(undefined);
    if ((interrupted && this.turn) || this.#unfiltered === update) display.draw();
    if (interrupted || !(this.turn || this.covered)) this.#withdraw();
    // A try that a bot or the helping hand took over is about to be shown, result and all.
    await display.liveTry.end(update, update.toys.length ? null : update.toy_outcome);
    const { rev, toys, events } = update;
    const after = this.position?.view ? this.#privacy.filter(update).view : null;
    await display.step({ rev, toys, events }, after);
    const asksNext = !this.onlyBots(update.waiting) && (update.toy || !this.#queue.length);
    if (asksNext) await display.captionRead();
    if (this.#left.aborted) return;
    await this.inStep.finish(update);
    if (this.#left.aborted) return;
    this.#unfiltered = update;
    display.log.add(update);
    if (this.#queue.length) display.draw();
    await display.liveTry.begin(update);
  }

  #askSoon() {
    if (this.#playing) this.#askDue = true;
    else this.#ask();
  }

  /** Draw the position, and offer the moves of whichever seat here must act. */
  #ask() {
    this.#askDue = false;
    if (!this.position) return;
    if (this.#sent) return this.#display.draw();
    const { turn, covered, view } = this.position;
    const repeated = sameQuestion(turn ?? covered, this.turn ?? this.covered);
    const continued = sameQuestion(turn, this.turn);
    this.turn = turn;
    this.#cover(covered);
    this.#display.ask({ repeated, continued });
    // Drawing took the result away.
    if (this.#celebrated && view) this.#display.showResult(view);
  }

  /** Put a player's secrets away, whether or not the table has heard their move. @param {number} seat */
  #handOn(seat) {
    const putAways = this.#putAways;
    this.#privacy.answered();
    const passedOn = this.position?.waiting.some((next) => next !== seat && this.holds(next));
    if (passedOn && putAways !== this.#putAways) this.#display.expectCover();
  }

  async #celebrate() {
    const view = this.position?.view;
    if (!view) return;
    this.#celebrated = true;
    this.#cover(undefined);
    this.#withdraw();
    await this.#display.celebrate(view);
  }
}

/** Whether two positions ask this device the same, or nothing. @param {Flow["position"]} a @param {Flow["position"]} b */
function sameAsking(a, b) {
  const [one, other] = [a, b].map((position) => position?.turn ?? position?.covered);
  return one === other || sameQuestion(one, other);
}
