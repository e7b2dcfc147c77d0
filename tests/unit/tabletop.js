// A table and a screen for `Flow` to stand between. In each round of the table's game, everyone
// lays a secret card at once, and then the first seat moves in the open.

import assert from "node:assert/strict";
import { Flow } from "../../src/daytrip/web/shell/screens/table/flow.js";

export const settled = () => new Promise((next) => setImmediate(next));

const GAME = {
  isSecret: (view) => view.laying,
  openHands: (own, beside) => ({ ...own, hands: beside.flatMap(({ hands }) => hands) }),
};

class Table {
  rev = 0;
  laying = true;
  /** Every move that was accepted. */
  moves = [];
  /** Sent, and not yet delivered. */
  outbox = [];
  linked = true;

  /** `owners` has "here", "away" or "bot" for each seat. */
  constructor(owners, rounds, houseRules) {
    Object.assign(this, { rounds, houseRules, waiting: [...owners.keys()] });
    this.prompts = owners.map(() => 0);
    this.seats = owners.map((owner) => ({
      player: owner === "bot" ? "steady" : "human",
      mine: owner === "here",
      stand_in: false,
    }));
  }

  get state() {
    const phase = this.rounds ? "playing" : "over";
    const seats = structuredClone(this.seats);
    return { phase, seats, house_rules: this.houseRules, spectators: 0, big_screen: false };
  }

  /** As the server does, it sends a device with one seat no spectator's view. */
  #position() {
    const open = { laying: this.laying, hands: [], legal: [], result: this.rounds ? null : {} };
    const seats = this.seats.flatMap(({ mine }, seat) => {
      const legal = this.waiting.includes(seat) ? ["go"] : [];
      const view = { ...open, hands: this.rounds ? [seat] : [], legal };
      return mine ? { seat, prompt: this.prompts[seat], view } : [];
    });
    const view = seats.length === 1 ? null : open;
    return { rev: this.rev, waiting: [...this.waiting], toy: null, seats, view };
  }

  post(message) {
    if (this.linked) this.outbox.push(message);
  }

  welcome() {
    this.linked = true;
    this.post({ type: "table", table: this.state });
    this.post({ type: "welcome", ...this.#position() });
  }

  cut() {
    [this.linked, this.outbox] = [false, []];
  }

  reseat(seat, change) {
    Object.assign(this.seats[seat], change);
    if (this.linked) this.welcome();
  }

  hear({ type, seat, prompt }) {
    if (!this.linked || type !== "move") return;
    const { mine, stand_in } = this.seats[seat];
    const stands = prompt === this.prompts[seat] && this.waiting.includes(seat);
    if (stands && mine && !stand_in) this.move(seat);
    else this.post({ type: "error" });
  }

  move(seat) {
    this.moves.push(`${seat} ${this.prompts[seat]}`);
    this.prompts[seat] = ++this.rev;
    this.waiting = this.waiting.filter((other) => other !== seat);
    if (!this.waiting.length) {
      this.laying = !this.laying;
      if (this.laying) this.rounds--;
      if (this.rounds) this.waiting = this.laying ? [...this.seats.keys()] : [0];
      this.prompts.fill(this.rev);
    }
    this.post({ type: "update", ...this.#position(), events: [this.rev], toys: [] });
    if (!this.rounds) this.post({ type: "table", table: this.state });
  }
}

/** Keeps what the page would show. An animation lasts until `finish`, unless it is hurried. */
class Screen {
  /** The seats whose hands have been drawn since the board was last put away. */
  hands = new Set();
  played = [];
  errors = [];
  finales = 0;
  hurried = false;
  #frames = [];
  #finish;

  log = { add() {}, catchUp() {}, suspense: () => new Map() };
  liveTry = { begin() {}, resume() {}, async move() {}, end() {} };
  afterPaint = (then) => this.#frames.push(then);
  failed = (error) => this.errors.push(error);

  constructor(flow, saw) {
    Object.assign(this, { flow, saw });
    const unseen = "refresh answered expectCover captionRead introduce rest reseated heldUp";
    for (const name of `${unseen} showResult`.split(" ")) this[name] = () => {};
  }

  #show(view) {
    for (const seat of view?.hands ?? []) {
      this.hands.add(seat);
      this.saw(seat);
    }
  }

  draw() {
    this.offered = undefined;
    this.#show(this.flow().position?.view);
  }

  ask() {
    this.draw();
    this.offered = this.flow().turn;
    this.#show(this.offered?.view);
  }

  busy() {
    this.offered = undefined;
  }

  cover(question) {
    this.covered = question;
  }

  putAway() {
    this.hands.clear();
  }

  async step({ events }, after) {
    this.#show(after);
    this.played.push(...events);
    if (this.hurried) return;
    await new Promise((finish) => {
      this.#finish = finish;
    });
  }

  hurry(hurried) {
    this.hurried = hurried;
    if (hurried) this.finish();
  }

  async celebrate() {
    this.finales++;
  }

  finish() {
    this.#finish?.();
  }

  paint() {
    for (const then of this.#frames.splice(0)) then();
  }
}

/** A device at a table, and what its people can do. */
export class Tabletop {
  sent = [];
  /** Who last said that they hold the device. */
  holder;
  /** Each hand that was drawn, and who held the device at the time. */
  sightings = [];
  #memory = {};
  #visit;

  constructor(owners, { rounds = 2, houseRules = [] } = {}) {
    this.table = new Table(owners, rounds, houseRules);
    this.reload();
  }

  reload() {
    this.leave();
    this.#visit = new AbortController();
    const saw = (seat) => this.sightings.push({ seat, holder: this.holder });
    this.screen = new Screen(() => flow, saw);
    const flow = new Flow(this.screen, {
      state: this.table.state,
      game: GAME,
      memory: {
        recall: () => this.#memory,
        remember: (facts) => Object.assign(this.#memory, facts),
      },
      send: (message) => {
        if (message.type !== "throw") this.sent.push(message);
        this.table.hear(message);
      },
      speed: () => 1,
      left: this.#visit.signal,
    });
    this.flow = flow;
    this.table.cut();
    this.table.welcome();
  }

  leave() {
    this.#visit?.abort();
  }

  deliver(count = Infinity) {
    for (const message of this.table.outbox.splice(0, count)) this.flow.receive(message);
  }

  /** Press the cover's button, or else make the move on offer. */
  press() {
    const { covered, offered } = this.screen;
    if (covered) {
      [this.holder, this.screen.covered] = [covered.seat, undefined];
      this.flow.take(covered);
    } else if (offered) this.flow.answer(offered, "go");
  }

  /** Until everything has been delivered, played and painted. */
  async rest() {
    for (let before; before !== this.screen.played.length || this.table.outbox.length; ) {
      before = this.screen.played.length;
      this.deliver();
      await settled();
      this.screen.finish();
      await settled();
      this.screen.paint();
    }
    assert.deepEqual(this.screen.errors, []);
    return this;
  }

  async pressAndRest() {
    this.press();
    await this.rest();
  }
}
