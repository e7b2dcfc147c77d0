// The bar above the board: whose turn it is, what to do, and the table's buttons.

import { listOf, t } from "../../../text/index.js";
import { playAgain } from "../../net/new-table.js";
import { titleOf } from "../../net/registry.js";
import { settings } from "../../settings.js";
import { button, closeSheet, iconButton, sheet } from "../../ui/controls.js";
import { h, set } from "../../ui/dom.js";
import { draw, keep, memo } from "../../ui/draw.js";
import { icon } from "../../ui/icons.js";
import { seatBadge, seatStyle } from "../../ui/seats.js";
import { sound } from "../../ui/sound.js";
import { focusOn } from "../../ui/target.js";
import { announce, speak } from "../../ui/voice.js";
import { hasAudience } from "./in-step.js";
import { nudging, openAbsent, openMenu } from "./menu.js";
import { standing } from "./presence.js";

/** @import { Cue } from "../../game.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @import { IconName } from "../../ui/icons.js" */
/** @import { Play } from "./play.js" */

/** A player who moved more recently than this is still looking, and needs no chime. */
const ATTENTION_MS = 2500;

/**
 * The bar's words: to the seat that is `called`, about the seats in `waiting`, or of a `cue`.
 * @typedef {{text: string, called?: number, waiting?: number[], cue?: Partial<Cue>}} Says
 */

export class Bar {
  element = h("header", { class: "bar" });
  /** @type {"busy" | "throwing" | "covered" | "asking"} */
  #mood = "busy";
  /** @type {Says} */
  #says = { text: "", cue: {} };
  #movedAt = 0;
  #play;

  /** @param {Play} play */
  constructor(play) {
    this.#play = play;
    this.redraw();
  }

  /** A move is on its way, or events are playing. */
  busy() {
    if (this.#mood === "busy") return;
    const { called, cue } = this.#says;
    if (called !== undefined) this.#movedAt = performance.now();
    this.#mood = "busy";
    // A caption outlasts the wait for a bot.
    this.narrate(cue ?? { seat: called });
  }

  /** Show a caption, or else who is doing what, in pictures: words would be gone before they were read. @param {Partial<Cue>} cue */
  narrate(cue) {
    this.#says = { text: cue.caption ?? "", cue };
    this.redraw();
  }

  /** @param {number} seat */
  awaitThrow(seat) {
    this.#mood = "throwing";
    this.instruct(t("shell.roll"), seat);
    this.#chime();
  }

  /** @param {string} text */
  instruct(text, called = this.#play.turn?.seat) {
    if (called === undefined) return this.narrate({ seat: this.#says.cue?.seat, caption: text });
    if (text !== this.#says.text || called !== this.#says.called) {
      const { name } = this.#play.context.players[called];
      announce(t("shell.asked", { name, text }), { open: true });
    }
    this.#says = { text, called };
    this.redraw();
  }

  /**
   * The board is still: say who must act.
   * @param {number | undefined} covered the seat that the device is being passed to
   * @param {boolean} repeated whether this question was on show already
   */
  ask(covered, repeated) {
    const { turn, game, state, position } = this.#play;
    this.#mood = covered === undefined ? "asking" : "covered";
    if (turn) this.instruct(game.prompt(turn.view));
    else if (position?.waiting.includes(covered ?? -1)) this.instruct(t("shell.yourTurn"), covered);
    else {
      this.#says.called = undefined;
      this.refresh();
    }
    if (state.phase === "over") focusOn(this.element.querySelector("button.primary") ?? undefined);
    if (this.#says.called !== undefined && !repeated) this.#chime();
  }

  #chime() {
    if (!document.hidden && performance.now() - this.#movedAt > ATTENTION_MS) sound("turn");
  }

  /** Bring the buttons, the tab's title and who is waited for up to date. */
  refresh() {
    const { state, position, context } = this.#play;
    const waiting = position?.waiting ?? [];
    if (this.#mood === "busy" || this.#says.called !== undefined) return this.redraw();
    const here = waiting.length > 0 && waiting.every(context.holds);
    // A seat here that is asked nothing, and has no toy, is being played by the helping hand.
    if (this.#play.onlyBots(waiting) || (here && !position?.toy))
      return this.narrate(this.#says.cue?.caption ? this.#says.cue : { seat: waiting[0] });
    const text = this.#news(waiting);
    const ofOthers = state.rematch || (waiting.length > 0 && !here);
    if (ofOthers && text !== this.#says.text) announce(text, { open: true });
    this.#says = { text, waiting };
    this.redraw();
  }

  /** @param {number[]} waiting */
  #news(waiting) {
    const { state, context, position } = this.#play;
    if (!waiting.length) return t(state.rematch ? "shell.rematchWaits" : "shell.over");
    const names = waiting.map((seat) => {
      const { name } = context.players[seat];
      return standing(state.seats[seat]) === "away" ? t("shell.nameAway", { name }) : name;
    });
    return t(position?.toy ? "shell.atToy" : "shell.waitingFor", { names: listOf(names) });
  }

  redraw() {
    const play = this.#play;
    const { state, turn, position, context, box } = play;
    const { text, called, waiting, cue } = this.#holdUp() ?? this.#says;
    const idle = this.#mood !== "busy";
    const throwing = this.#mood === "throwing";
    const over = idle && !throwing && state.phase === "over";
    const yours = throwing || (idle && position?.waiting.some((seat) => context.holds(seat)));
    const voiced = settings.readAloud && called !== undefined;
    document.title = `${yours ? `▶ ${t("shell.yourTurn")} · ` : ""}${titleOf(box)}`;
    set(this.element, {
      style: called === undefined ? null : seatStyle(called),
      "data-state": over ? "over" : this.#mood,
      "data-narrating": !!cue,
      "data-rev": position?.rev ?? 0,
      "data-turn": turn?.seat ?? "",
    });
    const round = (/** @type {IconName} */ name, look = "") => ({ "data-key": name, look });
    draw(
      this.element,
      iconButton("home", t("shell.home"), "#", round("home", "roomy")),
      h("h1", { class: "unseen" }, titleOf(box)),
      h(
        "p",
        {
          class: called === undefined ? "prompt" : "prompt called",
          onclick: () => voiced && speak(text, { interrupt: true }),
        },
        called !== undefined && [
          voiced
            ? h("i", { class: "say-again" }, seatBadge(called), icon("voice"))
            : seatBadge(called),
          h("b", {}, context.players[called].name),
        ],
        waiting && h("span", { class: "badges" }, waiting.map(seatBadge)),
        cue && this.#pictures(cue),
        h("span", { "data-key": "words" }, text),
      ),
      over ? this.#endButtons() : !throwing && this.#playButtons(idle),
      !state.member && h("span", { class: "watching soft" }, icon("eye"), t("shell.watching")),
      hasAudience(state) && keep(play.cheers.button),
      iconButton("log", t("shell.log"), () => play.log.open(), round("log", "roomy")),
      iconButton("menu", t("shell.menu"), () => openMenu(play), round("menu")),
    );
  }

  /** While another player's page has yet to show what comes next. @returns {Says | undefined} */
  #holdUp() {
    const { inStep, context } = this.#play;
    if (inStep.awaited === undefined) return undefined;
    const names = context.players[inStep.awaited].name;
    return { text: t("shell.waitingFor", { names }), waiting: [inStep.awaited] };
  }

  /** Who it is about, and what. With no seat and no words, it is about everyone. @param {Partial<Cue>} cue */
  #pictures({ seat, caption, picture }) {
    const { game, context } = this.#play;
    const player = seat === undefined ? undefined : context.players[seat];
    const pawns = (player ? [player] : caption ? [] : context.players).map((each) =>
      memo(game.pawn, each),
    );
    return [
      (pawns[0] || picture) && h("i", { class: "cue-pictures" }, pawns, picture && keep(picture)),
      player && !caption && h("b", { style: seatStyle(player.seat) }, player.name),
    ];
  }

  /** @param {boolean} idle */
  #playButtons(idle) {
    const play = this.#play;
    const { state, turn, position, send } = play;
    const hint = () => turn && send({ type: "hint", seat: turn.seat, prompt: turn.prompt });
    const lent = state.seats.flatMap(({ mine, stand_in }, seat) => (mine && stand_in ? seat : []));
    const resume = () => lent.map((seat) => send({ type: "resume", seat }));
    const absent = position?.waiting.filter((seat) => standing(state.seats[seat]) === "away") ?? [];
    const standIn = () => openAbsent(play, absent);
    const waits = idle && !turn;
    const nudge = waits && absent.length > 0 && !state.big_screen && nudging(play);
    return [
      !idle &&
        !play.inStep.holdsBack &&
        tool("skip", t("shell.skip"), () => play.skip(), "shrinks"),
      turn && state.hints && tool("hint", t("shell.hint"), hint),
      waits && this.#changeButton(),
      nudge && tool("bell", t("shell.nudge"), nudge),
      waits && state.member && absent.length > 0 && tool("bot", t("shell.standIn"), standIn),
      state.phase !== "over" &&
        lent.length > 0 &&
        button(t("shell.takeSeatBack"), resume, { look: "primary wraps" }),
    ];
  }

  #endButtons() {
    const { state } = this.#play;
    const again = state.member ? () => playAgain(state.id) : `#table/${state.rematch}`;
    const label = t(
      state.rematch ? "shell.joinRematch" : state.lesson ? "shell.play" : "shell.again",
    );
    return [
      (state.member || !!state.rematch) &&
        button(label, again, { look: "primary", "data-key": "again" }),
      !state.practice && tool("chart", t("shell.replay"), `#replay/${state.id}`),
    ];
  }

  #changeButton() {
    const play = this.#play;
    const { position, context } = play;
    const seats = position?.seats.filter((held) => held.canTakeBack && context.holds(held.seat));
    if (!seats?.length) return null;
    const choose = () => {
      const choices = seats.map((held) =>
        button([seatBadge(held.seat), " ", context.players[held.seat].name], () => {
          closeSheet();
          play.takeBack(held);
        }),
      );
      sheet(t("shell.change.who"), choices);
    };
    if (seats.length > 1) return tool("undo", t("shell.change.any"), choose);
    const { name } = context.players[seats[0].seat];
    const label = t(position?.seats.length === 1 ? "shell.change" : "shell.change.named", { name });
    return tool("undo", label, () => play.takeBack(seats[0]));
  }
}

/**
 * A button whose label makes way on a phone.
 * @param {IconName} name
 * @param {Child} label
 * @param {string | (() => unknown)} action
 */
function tool(name, label, action, look = "gold shrinks") {
  return button(label, action, { icon: name, look, "data-key": name });
}
