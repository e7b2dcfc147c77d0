// A game in play: shows what the server sends in order, then asks whoever's turn it is.

import { t } from "../../../text/index.js";
import { playersOf } from "../../net/registry.js";
import { playStep } from "../../step.js";
import { bubble, closeBubble } from "../../ui/bubble.js";
import { fill, h, loadStyle } from "../../ui/dom.js";
import { skip, stopSkipping } from "../../ui/motion.js";
import { closeNotice } from "../../ui/notice.js";
import { focusedTarget, focusTarget } from "../../ui/target.js";
import { announce, stopSpeaking } from "../../ui/voice.js";
import { Bar } from "./bar.js";
import { LiveTry } from "./live-try.js";
import { Log } from "./log.js";
import { Presence } from "./presence.js";
import { PrivacyCover, sameQuestion } from "./privacy-cover.js";
import { guidance } from "./tips.js";

/** @import { Context } from "../../game.js" */
/** @import { HeldSeat, Hint, Message, Move, Position, Send } from "../../net/protocol.js" */
/** @import { TableState, Update, Welcome } from "../../net/protocol.js" */
/** @import { Box } from "../../net/registry.js" */

await loadStyle(new URL("table.css", import.meta.url));

/** A page that falls this many updates behind stops animating, to catch up. */
const LONGEST_BACKLOG = 40;

export class Play {
  /** What the board shows, which the server may be ahead of. @type {Position | undefined} */
  position;
  /** The question on offer. @type {HeldSeat | undefined} */
  turn;
  /** @type {(Welcome | Update | Extract<Message, {type: "toy"}>)[]} */
  #queue = [];
  #playing = false;
  #celebrated = false;
  /** The move sent and not yet answered. @type {Move | undefined} */
  #sent;
  #try;
  #left;
  #handOver;
  #bar;

  /** @param {HTMLElement} root @param {Box} box @param {TableState} state @param {Send} send @param {AbortSignal} left */
  constructor(root, box, state, send, left) {
    this.box = box;
    this.state = state;
    this.send = send;
    this.#left = left;
    this.game = box.game;
    const boardRoot = h("div", { class: "board" });
    this.stage = h("main", { class: "stage" }, boardRoot);
    const players = playersOf(box, state.seats);
    this.presence = new Presence(players);
    /** @type {Context} */
    this.table = {
      edition: box.edition,
      mode: "play",
      players,
      houseRules: state.house_rules,
      holds: (seat) => this.state.seats[seat].mine && !this.state.seats[seat].stand_in,
      slot: (seat) => this.presence.slots[seat],
      instruct: (text) => this.#bar.instruct(text),
      ...guidance(state.id, () => !!this.turn, left),
    };
    this.log = new Log(this, state.id);
    this.#handOver = new PrivacyCover(this, boardRoot, () => this.#ask());
    this.#try = new LiveTry(this, left);
    this.#bar = new Bar(this);
    fill(root, this.#bar.element, this.stage);
    this.board = box.game.mount(boardRoot, this.table);
    left.addEventListener("abort", () => this.board.destroy());
  }

  /** @param {Message} message */
  receive(message) {
    switch (message.type) {
      case "welcome":
        // It replaces whatever was still to be shown.
        this.#queue = [];
        if (this.#playing) this.skip();
        return this.#enqueue(message);
      case "update":
      case "toy":
        return this.#enqueue(message);
      case "table":
        return this.#reseat(message.table);
      case "reaction":
        return this.presence.react(message.seat, message.reaction);
      case "hint":
        return this.#showHint(message);
      case "error":
        this.#try.toy?.refused();
        if (!this.#sent) return;
        this.#sent = undefined;
        if (!this.#playing) this.#ask();
    }
  }

  skip() {
    closeBubble();
    stopSpeaking();
    skip();
  }

  /** Pick a face-down card up again. @param {HeldSeat} held */
  takeBack({ seat, prompt }) {
    this.#handOver.next = seat;
    this.send({ type: "take_back", seat, prompt });
  }

  /** @param {TableState} state */
  #reseat(state) {
    this.state = state;
    this.presence.show(state);
    if (this.#playing || !this.position) return;
    if (state.phase === "over" && !this.#celebrated) this.#drain();
    else if (this.#handOver.whoseTurn(this.position) !== this.turn) this.#ask();
    else this.#bar.refresh();
  }

  /** @param {Welcome | Update | Extract<Message, {type: "toy"}>} message */
  #enqueue(message) {
    this.#queue.push(message);
    const backlog = () => this.#queue.filter(({ type }) => type === "update").length;
    if (message.type === "update" && backlog() > LONGEST_BACKLOG) skip();
    if (!this.#playing) this.#drain();
  }

  async #drain() {
    this.#playing = true;
    const before = this.position;
    const focused = focusedTarget();
    for (let message = this.#queue.shift(); message; message = this.#queue.shift()) {
      if (message.type === "toy") this.#try.toy?.receive(message.frames, message.toy);
      else if (message.type === "welcome") await this.#catchUp(message).catch(reportError);
      else await this.#advance(message).catch(reportError);
      if (this.#left.aborted) return;
    }
    this.#playing = false;
    if (this.state.phase === "over" && !this.#celebrated) return this.#celebrate();
    if (this.position === before) return;
    // One press of Skip lasts through all the bots' turns.
    if (this.position?.waiting.some((seat) => this.state.seats[seat].player === "human"))
      stopSkipping();
    this.#ask(focused);
  }

  /** @param {Welcome} welcome */
  async #catchUp(welcome) {
    this.position = welcome;
    this.log.catchUp(welcome);
    this.#draw(welcome);
    const sent = this.#sent;
    if (sent && welcome.seats.some((held) => sameQuestion(held, sent))) this.send(sent);
    else this.#sent = undefined;
    await this.#try.end(welcome, null);
    this.#try.toy?.receive([], welcome.toy);
    await this.#try.begin(welcome);
  }

  /** @param {Update} update */
  async #advance(update) {
    const sent = this.#sent;
    if (sent && !update.seats.some((held) => sameQuestion(held, sent))) this.#sent = undefined;
    const interrupted = !sameQuestion(this.#handOver.whoseTurn(update), this.turn);
    if (interrupted) {
      // Withdraw the offer, and on a shared device the hand, before anyone watches the events.
      this.#handOver.giveBack();
      if (this.turn || !this.position) this.#draw(this.position ?? update);
      this.turn = undefined;
      this.#bar.busy();
    }
    const { view } = this.#handOver.sight(update);
    // A try that a bot or the helping hand took over is about to be shown, result and all.
    await this.#try.end(update, update.toys.length ? null : update.toy_outcome);
    await playStep(this, update, view, (line) => {
      announce(line);
      if (interrupted) this.#bar.narrate(line);
    });
    if (this.#left.aborted) return;
    this.position = update;
    this.log.add(update);
    if (this.#queue.length) this.#draw(update);
    await this.#try.begin(update);
  }

  /** Draw the position, and offer the moves of whichever seat here must act. @param {number} [focused] */
  #ask(focused = 0) {
    if (!this.position) return;
    const turn = this.#handOver.whoseTurn(this.position);
    const repeated = sameQuestion(turn, this.turn);
    this.turn = turn;
    const covered = this.#handOver.coverFor(turn, this.position);
    const view = this.#draw(this.position);
    this.#bar.ask(covered, repeated);
    if (this.#celebrated) {
      // Drawing took the result away: bring it back without the wait.
      skip();
      this.board.finale(view);
    }
    if (!turn || covered) return;
    this.board.offer(turn.view, turn.seat, (move) => {
      if (this.#sent) return;
      this.#sent = { type: "move", seat: turn.seat, prompt: turn.prompt, move };
      this.send(this.#sent);
      this.#bar.busy();
      closeNotice();
      stopSpeaking();
    });
    focusTarget(repeated ? focused : 0);
  }

  async #celebrate() {
    if (!this.position) return;
    this.#celebrated = true;
    this.turn = undefined;
    this.#handOver.giveBack();
    stopSkipping();
    const view = this.#draw(this.position);
    this.#bar.busy();
    this.#bar.narrate(t("shell.over"));
    await this.board.finale(view).catch(reportError);
    if (!this.#left.aborted) this.#bar.ask(false, false);
  }

  /** @param {Position} position */
  #draw(position) {
    const { view, seat } = this.#handOver.sight(position);
    this.board.draw(view, seat);
    return view;
  }

  /** @param {Hint} hint */
  #showHint(hint) {
    if (!sameQuestion(hint, this.turn) || this.#playing) return;
    const reason = this.board.hint(hint.move, hint.reason);
    bubble(this.stage.querySelector(".hinted") ?? undefined, reason, { kind: "tip" });
  }
}
