// A game in play: shows what the server sends in order, then asks whoever's turn it is.

import { t } from "../../../text/index.js";
import { Director } from "../../director.js";
import { playersOf } from "../../net/registry.js";
import { settings } from "../../settings.js";
import { inWords, playStep } from "../../step.js";
import { bubble, closeBubble } from "../../ui/bubble.js";
import { closeSheet } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { keepFocus } from "../../ui/draw.js";
import { afterPaint, skip, stopSkipping } from "../../ui/motion.js";
import { closeNotice } from "../../ui/notice.js";
import { focusOn, targets } from "../../ui/target.js";
import { beDiscreet, hush, inform, stopSpeaking } from "../../ui/voice.js";
import { Bar } from "./bar.js";
import { Cheers } from "./cheers.js";
import { privacyCover } from "./cover.js";
import { InStep } from "./in-step.js";
import { LiveTry } from "./live-try.js";
import { Log } from "./log.js";
import { Presence } from "./presence.js";
import { Privacy, sameQuestion } from "./privacy.js";
import { Throws } from "./throws.js";
import { guidance } from "./tips.js";
import { hasAudience } from "./whereabouts.js";

/** @import { Context } from "../../game.js" */
/** @import { AtTable, HeldSeat, HintGiven, Move, Position, Send } from "../../net/protocol.js" */
/** @import { TableState, Update, Welcome } from "../../net/protocol.js" */
/** @import { Box } from "../../net/registry.js" */
/** @import { Question } from "./privacy.js" */

/** @typedef {Welcome | Update | Extract<AtTable, {type: "toy" | "wandered"}>} Queued */

/** A page that falls this many updates behind stops animating, to catch up. */
const LONGEST_BACKLOG = 40;

export class Play {
  /** The question on offer. @type {HeldSeat | undefined} */
  turn;
  stage = h("main", { class: "stage" });
  /** Has the secrets of every seat here: read it through `position`. @type {Position | undefined} */
  #unfiltered;
  /** @type {Queued[]} */
  #queue = [];
  #playing = false;
  #celebrated = false;
  /** The move sent and not yet answered. @type {Move | undefined} */
  #sent;
  #boardRoot = h("div");
  /** @type {{question: Question, element: HTMLElement} | undefined} */
  #cover;
  #try;
  #throws;
  #left;
  #privacy;
  #bar;

  /** @param {HTMLElement} root @param {Box} box @param {TableState} state @param {Send} send @param {AbortSignal} left */
  constructor(root, box, state, send, left) {
    this.box = box;
    this.state = state;
    this.send = send;
    this.#left = left;
    this.game = box.game;
    const players = playersOf(box, state.seats);
    this.presence = new Presence(players);
    /** @type {Context} */
    this.table = {
      edition: box.edition,
      photo: box.photo,
      mode: "play",
      players,
      houseRules: state.house_rules,
      holds: (seat) => this.state.seats[seat].mine && !this.state.seats[seat].stand_in,
      history: () => this.log.events(),
      slot: (seat) => this.presence.slots[seat],
      instruct: (text) => this.#bar.instruct(text),
      thrown: (seat, die) => this.#throws.wait(seat, die),
      ...guidance(state.id, this, left),
    };
    this.director = new Director(this.table, (cue) => {
      if (!this.turn && !this.#cover && !left.aborted) this.#bar.narrate(cue);
    });
    this.log = new Log(this, state.id);
    this.#privacy = new Privacy(state.id, box.game, () => this.#putAway());
    this.#try = new LiveTry(this, left);
    this.cheers = new Cheers(this);
    this.inStep = new InStep({
      seats: () => this.state.seats,
      tell: (seat, mark) =>
        hasAudience(this.state) && send({ type: "throw", seat, ...mark, speed: settings.speed }),
      changed: () => left.aborted || this.#bar.redraw(),
    });
    this.#bar = new Bar(this);
    this.#throws = new Throws(this, this.#bar);
    this.stage.append(this.#boardRoot);
    fill(root, this.#bar.element, this.stage);
    this.board = this.#mount();
    left.addEventListener("abort", () => this.board.destroy());
  }

  /** What the board shows, which the server may be ahead of. */
  get position() {
    return this.#unfiltered && this.#privacy.filter(this.#unfiltered);
  }

  /** Whether the table waits for bots and for nobody else. @param {number[]} waiting */
  onlyBots(waiting) {
    const isBot = (/** @type {number} */ seat) =>
      this.table.players[seat].bot || this.state.seats[seat].stand_in;
    return waiting.length > 0 && waiting.every(isBot);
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
      case "reaction":
        return this.cheers.show(message.seat, message.reaction);
      case "thrown":
        this.inStep.hear(message.seat, message);
        return this.#throws.review();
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
    this.inStep.skip();
    closeBubble();
    stopSpeaking();
    skip();
  }

  /** Pick a face-down card up again. @param {Required<Question>} question */
  takeBack({ seat, prompt }) {
    this.#privacy.next = seat;
    this.send({ type: "take_back", seat, prompt });
  }

  /** Play out all that is queued at once, stopping for no die. */
  #hurry(hurried = true) {
    this.#throws.hurry(hurried);
    this.inStep.hurry(hurried);
    if (hurried) skip();
  }

  #mount() {
    const root = h("div", { class: "board" });
    this.#boardRoot.replaceWith(root);
    this.#boardRoot = root;
    return this.game.mount(root, this.table);
  }

  /** All that has held a secret is thrown away, so that no part has to remember to forget. */
  #putAway() {
    closeSheet();
    closeBubble();
    hush();
    this.board.destroy();
    this.board = this.#mount();
    this.#withdraw();
    this.#draw();
  }

  #withdraw() {
    this.turn = undefined;
    this.#bar.busy();
  }

  /** @param {TableState} state */
  #reseat(state) {
    const [before, board] = [this.position, this.board];
    const [alone, seats] = [!hasAudience(this.state), this.state.seats];
    this.state = state;
    if (alone || state.seats.some(({ mine }, seat) => mine && !seats[seat].mine))
      this.inStep.repeat();
    this.#privacy.reseat(state);
    // Events that were playing on a board just put away are no longer seen.
    if (this.#playing && board !== this.board) this.#hurry();
    this.#throws.review();
    this.inStep.review();
    this.presence.show(state);
    const now = this.position;
    if (this.#playing || !now) return;
    if (state.phase === "over" && !this.#celebrated) this.#drain();
    else if (board !== this.board || !sameAsking(before, now)) this.#ask();
    else this.#bar.refresh();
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
    const { board } = this;
    let onlyToys = true;
    for (let message = this.#queue.shift(); message; message = this.#queue.shift()) {
      onlyToys &&= message.type === "toy" || message.type === "wandered";
      if (message.type === "toy") await this.#try.move(message);
      else if (message.type === "wandered") await this.board.wandered?.(message.at);
      else if (message.type === "welcome") await this.#catchUp(message).catch(reportError);
      else await this.#advance(message).catch(reportError);
      if (this.#left.aborted) return;
    }
    this.#playing = false;
    this.#hurry(false);
    if (this.state.phase === "over" && !this.#celebrated) return this.#celebrate();
    if (onlyToys && this.board === board) return;
    // One press of Skip lasts through all the bots' turns.
    if (!this.onlyBots(this.position?.waiting ?? [])) {
      stopSkipping();
      this.director.rest();
    }
    this.#ask();
  }

  /** @param {Position} position */
  #prepareFor(position) {
    if (!position.seats.some((held) => sameQuestion(held, this.#sent))) this.#sent = undefined;
    this.#privacy.advance(position);
  }

  /** @param {Welcome} welcome */
  async #catchUp(welcome) {
    this.#prepareFor(welcome);
    await this.inStep.arrive(welcome.rev, this.log.suspense(welcome));
    this.#unfiltered = welcome;
    this.log.catchUp(welcome);
    this.#draw();
    if (this.#sent) this.send(this.#sent);
    await this.#try.end(welcome, null);
    this.#try.toy?.receive([], welcome.toy);
    await this.board.introduce?.();
    await this.#try.begin(welcome);
  }

  /** @param {Update} update */
  async #advance(update) {
    this.#prepareFor(update);
    this.#unfiltered ??= update;
    const interrupted = !sameAsking(this.position, this.#privacy.filter(update));
    if (interrupted) this.#showCover(undefined);
    if ((interrupted && this.turn) || this.#unfiltered === update) this.#draw();
    if (interrupted || !(this.turn || this.#cover)) this.#withdraw();
    // A try that a bot or the helping hand took over is about to be shown, result and all.
    await this.#try.end(update, update.toys.length ? null : update.toy_outcome);
    const { view } = this.#privacy.filter(update);
    const turns = this.#throws.turns(update.rev);
    if (view && this.position?.view) await playStep(this, update, view, inform, turns);
    else for (const line of inWords(this, update.events)) inform(line);
    const asksNext = !this.onlyBots(update.waiting) && (update.toy || !this.#queue.length);
    if (asksNext) await this.director.read;
    if (this.#left.aborted) return;
    await this.inStep.finish(update);
    if (this.#left.aborted) return;
    this.#unfiltered = update;
    this.log.add(update);
    if (this.#queue.length) this.#draw();
    await this.#try.begin(update);
  }

  /** Draw the position, and offer the moves of whichever seat here must act. */
  #ask() {
    if (!this.position) return;
    if (this.#sent) return this.#draw();
    const { turn, covered, view } = this.position;
    const repeated = sameQuestion(turn ?? covered, this.turn ?? this.#cover?.question);
    const continued = sameQuestion(turn, this.turn);
    this.turn = turn;
    this.#showCover(covered);
    keepFocus(this.stage, () => {
      this.#draw();
      this.#bar.ask(covered?.seat, repeated);
      if (turn) this.#offer(turn);
    });
    if (turn && (!continued || document.activeElement === document.body)) focusOn(targets()[0]);
    if (this.#celebrated && view) {
      // Drawing took the result away: bring it back without the wait.
      skip();
      this.board.finale(view);
    }
  }

  /** @param {HeldSeat} turn */
  #offer(turn) {
    const { view, seat, prompt } = turn;
    this.board.offer(view, seat, (move) => this.#answer(turn, move), {
      easy: this.state.seats[seat].help !== "none",
      wander: (at) => this.send({ type: "wander", seat, prompt, at }),
    });
  }

  /** @param {HeldSeat} turn @param {string} move */
  #answer({ seat, prompt }, move) {
    if (!sameQuestion({ seat, prompt }, this.turn)) return;
    const sent = /** @type {const} */ ({ type: "move", seat, prompt, move });
    this.#sent = sent;
    this.send(sent);
    this.#withdraw();
    closeNotice();
    stopSpeaking();
    // Building a board with no secrets on it takes longer than a tap should wait to be shown.
    afterPaint(() => this.#sent === sent && !this.#left.aborted && this.#handOn(seat));
  }

  /** Put a player's secrets away, whether or not the table has heard their move. @param {number} seat */
  #handOn(seat) {
    const root = this.#boardRoot;
    this.#privacy.answered();
    const passedOn = this.position?.waiting.some((next) => next !== seat && this.table.holds(next));
    if (passedOn && root !== this.#boardRoot) hideForAFrame(this.#boardRoot);
  }

  /** @param {Question | undefined} question */
  #showCover(question) {
    this.#boardRoot.inert = !!question;
    if (sameQuestion(question, this.#cover?.question) && this.#cover?.element.isConnected) return;
    this.#cover?.element.remove();
    this.#cover = undefined;
    if (!question) return;
    const element = privacyCover(this, question.seat, () => {
      this.#privacy.takenBy(question);
      if (this.#privacy.overheard) beDiscreet();
      // The open table is already drawn beneath: show it at once, and the secrets a frame later.
      element.remove();
      afterPaint(() => this.#playing || this.#left.aborted || this.#ask());
    });
    this.#cover = { question, element };
    closeBubble();
    this.stage.append(element);
    // Not the button: one Enter too many would open the next player's hand.
    focusOn(element.querySelector("h2") ?? undefined);
  }

  async #celebrate() {
    const view = this.position?.view;
    if (!view) return;
    this.#celebrated = true;
    this.#showCover(undefined);
    this.#withdraw();
    closeNotice();
    stopSkipping();
    this.#draw();
    this.#bar.narrate({ caption: t("shell.over") });
    await this.board.finale(view).catch(reportError);
    if (!this.#left.aborted) this.#bar.ask(undefined, false);
  }

  #draw() {
    const { view, seat = null } = this.position ?? {};
    if (view) this.board.draw(view, seat);
  }

  /** @param {HintGiven} hint */
  #showHint(hint) {
    if (!sameQuestion(hint, this.turn) || this.#playing) return;
    const reason = this.board.hint(hint.move, hint.reason);
    bubble(this.stage.querySelector(".hinted") ?? undefined, reason, { kind: "tip" });
  }
}

/** A new board is slow to lay out, which the cover need not wait for. @param {HTMLElement} root */
function hideForAFrame(root) {
  root.hidden = true;
  afterPaint(() => root.removeAttribute("hidden"));
}

/** Whether two positions ask this device the same, or nothing. @param {Play["position"]} a @param {Play["position"]} b */
function sameAsking(a, b) {
  const [one, other] = [a, b].map((position) => position?.turn ?? position?.covered);
  return one === other || sameQuestion(one, other);
}
