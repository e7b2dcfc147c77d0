// A game in play, as it is seen: the bar, the board and the cover. flow.js decides what comes when.

import { t } from "../../../text/index.js";
import { Director } from "../../director.js";
import { recall, remember } from "../../memory.js";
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
import { Ending } from "./ending.js";
import { Flow } from "./flow.js";
import { LiveTry } from "./live-try.js";
import { Log } from "./log.js";
import { Presence } from "./presence.js";
import { sameQuestion } from "./privacy.js";
import { Throws } from "./throws.js";
import { guidance } from "./tips.js";

/** @import { Context, View } from "../../game.js" */
/** @import { AtTable, HeldSeat, HintGiven, Send, TableState } from "../../net/protocol.js" */
/** @import { Box } from "../../net/registry.js" */
/** @import { Display } from "./display.js" */
/** @import { Question } from "./privacy.js" */

export class Play {
  stage = h("main", { class: "stage" });
  #boardRoot = h("div");
  /** @type {{question: Question, element: HTMLElement} | undefined} */
  #cover;
  #flow;
  #try;
  #throws;
  #left;
  #bar;
  #ending;

  /** @param {HTMLElement} root @param {Box} box @param {TableState} state @param {Send} send @param {AbortSignal} left */
  constructor(root, box, state, send, left) {
    this.box = box;
    this.send = send;
    this.#left = left;
    this.game = box.game;
    this.log = new Log(this, state.id);
    this.#try = new LiveTry(this, left);
    this.#flow = new Flow(this.#display(), {
      state,
      game: box.game,
      memory: { recall: () => recall(state.id), remember: (facts) => remember(state.id, facts) },
      send,
      speed: () => settings.speed,
      left,
    });
    this.inStep = this.#flow.inStep;
    const players = playersOf(box, state.seats);
    this.presence = new Presence(players);
    /** @type {Context} */
    this.context = {
      edition: box.edition,
      photo: box.photo,
      mode: "play",
      players,
      houseRules: state.house_rules,
      holds: (seat) => this.#flow.holds(seat),
      history: () => this.log.events(),
      slot: (seat) => this.presence.slots[seat],
      instruct: (text) => this.#bar.instruct(text),
      thrown: (seat, die) => this.#throws.wait(seat, die),
      ...guidance(state.id, this, left),
    };
    this.director = new Director(this.context, (cue) => {
      if (!this.turn && !this.#cover && !left.aborted) this.#bar.narrate(cue);
    });
    this.cheers = new Cheers(this);
    this.#ending = new Ending(this, state.id, left);
    this.#bar = new Bar(this);
    this.#throws = new Throws(this, this.#bar);
    this.stage.append(this.#boardRoot);
    fill(root, this.#bar.element, this.stage);
    this.board = this.#mount();
    left.addEventListener("abort", () => this.board.destroy());
  }

  /** @returns {TableState} */
  get state() {
    return this.#flow.state;
  }

  /** @returns {Flow["position"]} */
  get position() {
    return this.#flow.position;
  }

  /** @returns {HeldSeat | undefined} */
  get turn() {
    return this.#flow.turn;
  }

  /** @param {number[]} waiting @returns {boolean} */
  onlyBots(waiting) {
    return this.#flow.onlyBots(waiting);
  }

  /** @param {Required<Question>} question */
  takeBack(question) {
    this.#flow.takeBack(question);
  }

  /** @param {AtTable} message */
  receive(message) {
    if (message.type === "reaction") this.cheers.show(message.seat, message.reaction);
    if (message.type === "hint") this.#showHint(message);
    if (message.type === "error") this.#try.toy?.refused();
    this.#flow.receive(message);
    if (message.type === "thrown") this.#throws.review();
  }

  skip() {
    this.inStep.skip();
    closeBubble();
    stopSpeaking();
    skip();
  }

  /** @returns {Display} */
  #display() {
    return {
      log: this.log,
      liveTry: this.#try,
      draw: () => this.#draw(),
      ask: (how) => this.#ask(how),
      refresh: () => this.#bar.refresh(),
      busy: () => this.#bar.busy(),
      heldUp: () => this.#bar.redraw(),
      answered: () => {
        closeNotice();
        stopSpeaking();
      },
      cover: (question) => this.#showCover(question),
      expectCover: () => hideForAFrame(this.#boardRoot),
      putAway: () => this.#putAway(),
      step: async (step, after) => {
        if (after) await playStep(this, step, after, inform, this.#throws.turns(step.rev));
        else for (const line of inWords(this, step.events)) inform(line);
      },
      captionRead: () => this.director.read,
      introduce: async () => this.board.introduce?.(),
      wandered: async (at) => this.board.wandered?.(at),
      hurry: (hurried) => {
        this.#throws.hurry(hurried);
        if (hurried) skip();
      },
      rest: () => {
        stopSkipping();
        this.director.rest();
      },
      reseated: () => {
        this.#throws.review();
        this.presence.show(this.state);
        for (const [seat, { face, hat }] of this.state.seats.entries())
          Object.assign(this.context.players[seat], { face, hat });
      },
      celebrate: (view) => this.#celebrate(view),
      showResult: (view) => {
        skip();
        this.board.finale(view);
      },
      afterPaint,
      failed: (error) => reportError(error),
    };
  }

  #mount() {
    const root = h("div", { class: "board" });
    this.#boardRoot.replaceWith(root);
    this.#boardRoot = root;
    return this.game.mount(root, this.context);
  }

  /** All that has held a secret is thrown away, so that no part has to remember to forget. */
  #putAway() {
    closeSheet();
    closeBubble();
    hush();
    this.board.destroy();
    this.board = this.#mount();
  }

  #draw() {
    const { view, seat = null } = this.position ?? {};
    if (view) this.board.draw(view, seat);
  }

  /** @param {{repeated: boolean, continued: boolean}} how */
  #ask({ repeated, continued }) {
    const { turn, covered } = this.#flow;
    keepFocus(this.stage, () => {
      this.#draw();
      this.#bar.ask(covered?.seat, repeated);
      if (turn) this.#offer(turn);
    });
    if (turn && (!continued || document.activeElement === document.body)) focusOn(targets()[0]);
  }

  /** @param {HeldSeat} turn */
  #offer(turn) {
    const { view, seat, prompt } = turn;
    this.board.offer(view, seat, (move) => this.#flow.answer(turn, move), {
      easy: this.state.seats[seat].help !== "none",
      wander: (at) => this.send({ type: "wander", seat, prompt, at }),
    });
  }

  /** @param {Question | undefined} question */
  #showCover(question) {
    this.#boardRoot.inert = !!question;
    if (sameQuestion(question, this.#cover?.question) && this.#cover?.element.isConnected) return;
    this.#cover?.element.remove();
    this.#cover = undefined;
    if (!question) return;
    const element = privacyCover(this, question.seat, () => {
      this.#flow.take(question);
      if (this.#flow.overheard) beDiscreet();
      element.remove();
    });
    this.#cover = { question, element };
    closeBubble();
    this.stage.append(element);
    // Not the button: one Enter too many would open the next player's hand.
    focusOn(element.querySelector("h2") ?? undefined);
  }

  /** @param {View} view */
  async #celebrate(view) {
    closeNotice();
    stopSkipping();
    this.#draw();
    this.#bar.narrate({ caption: t("shell.over") });
    await this.#ending.celebrate(view).catch(reportError);
    if (!this.#left.aborted) this.#bar.ask(undefined, false);
  }

  /** @param {HintGiven} hint */
  #showHint(hint) {
    if (!this.#flow.asks(hint)) return;
    const reason = this.board.hint(hint.move, hint.reason);
    bubble(this.stage.querySelector(".hinted") ?? undefined, reason, { kind: "tip" });
  }
}

/** A new board is slow to lay out, which the cover need not wait for. @param {HTMLElement} root */
function hideForAFrame(root) {
  root.hidden = true;
  afterPaint(() => root.removeAttribute("hidden"));
}
