// The bar above the board: whose turn it is, what to do, and the table's buttons.

import { listOf, t } from "../../../text/index.js";
import { titleOf } from "../../net/registry.js";
import { button, closeSheet, iconButton, sheet } from "../../ui/controls.js";
import { fill, h, set } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { seatBadge, seatStyle } from "../../ui/seats.js";
import { sound } from "../../ui/sound.js";
import { focusOn } from "../../ui/target.js";
import { announce } from "../../ui/voice.js";
import { openAbsent, openMenu } from "./menu.js";
import { openReactions, standing } from "./presence.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { Play } from "./play.js" */

/** A player who moved more recently than this is still looking, and needs no chime. */
const ATTENTION_MS = 2500;

export class Bar {
  #words = h("p", { class: "prompt", "data-rolling": t("shell.rolling") });
  /** @type {"busy" | "covered" | "asking"} */
  #mood = "busy";
  #busySince = 0;
  #wantsRematch = false;
  #play;
  #buttons;

  /** @param {Play} play */
  constructor(play) {
    this.#play = play;
    const { state, send } = play;
    const labelled = { look: "gold shrinks" };
    const hint = () => send({ type: "hint", seat: play.turn?.seat, prompt: play.turn?.prompt });
    const resume = () => {
      for (const seat of this.#lent()) send({ type: "resume", seat });
    };
    const rematch = () => {
      this.#wantsRematch = true;
      if (play.state.rematch) this.refresh();
      else send({ type: "rematch" });
    };
    this.#buttons = {
      skip: button(t("shell.skip"), () => play.skip(), { icon: "skip", look: "shrinks" }),
      hint: button(t("shell.hint"), hint, { icon: "hint", ...labelled }),
      change: button(t("shell.change"), () => this.#changeCard(), { icon: "undo", ...labelled }),
      away: button(t("shell.standIn"), () => openAbsent(play, this.#absent()), {
        icon: "bot",
        ...labelled,
      }),
      resume: button(t("shell.takeSeatBack"), resume, { look: "primary wraps" }),
      again: button(t("shell.again"), rematch, { look: "primary" }),
      replay: button(t("shell.replay"), `#replay/${state.id}`, { icon: "chart", ...labelled }),
      watching: h("span", { class: "watching soft" }, icon("eye"), t("shell.watching")),
      react: iconButton("smile", t("shell.react"), () => openReactions(play)),
    };
    this.element = h(
      "header",
      { class: "bar" },
      iconButton("home", t("shell.home"), "#", { look: "roomy" }),
      h("h1", { class: "unseen" }, titleOf(play.box)),
      this.#words,
      Object.values(this.#buttons),
      iconButton("log", t("shell.log"), () => play.log.open(), { look: "roomy" }),
      iconButton("menu", t("shell.menu"), () => openMenu(play)),
    );
    this.refresh();
  }

  /** A move is on its way, or events are playing. */
  busy() {
    if (this.#mood === "busy") return;
    if (this.#play.turn) this.#busySince = performance.now();
    this.#mood = "busy";
    this.#show(null, "…");
    this.refresh();
  }

  /** @param {string} line */
  narrate(line) {
    this.#show(null, line);
  }

  /** @param {string} text */
  instruct(text) {
    const { turn, table } = this.#play;
    if (!turn) return this.narrate(text);
    if (this.#words.lastChild?.textContent === text) return;
    const { name } = table.players[turn.seat];
    this.#show(turn.seat, [h("b", {}, name), h("span", {}, text)]);
    announce(t("shell.asked", { name, text }));
  }

  /**
   * The board is still: say who must act.
   * @param {boolean} covered
   * @param {boolean} repeated whether this question was on show already
   */
  ask(covered, repeated) {
    const { turn, table, game, state } = this.#play;
    this.#mood = covered ? "covered" : "asking";
    this.refresh();
    if (state.phase === "over") focusOn(this.#buttons.again);
    if (!turn) return;
    this.instruct(covered ? t("shell.yourTurn") : game.prompt(turn.view, turn.seat, table));
    const lookedAway = document.hidden || performance.now() - this.#busySince > ATTENTION_MS;
    if (!repeated && lookedAway) sound("turn");
  }

  /** Bring the buttons, the tab's title and who is waited for up to date. */
  refresh() {
    const { state, turn, position, table, box } = this.#play;
    const idle = this.#mood !== "busy";
    const over = idle && state.phase === "over";
    const waiting = idle ? (position?.waiting ?? []) : [];
    const company =
      state.spectators > 0 || state.seats.some((s) => s.player === "human" && !s.mine);
    const shown = {
      skip: !idle,
      hint: this.#mood === "asking" && turn && state.hints,
      change: idle && this.#canChange().length && !(this.#mood === "asking" && turn),
      away: idle && !turn && state.member && this.#absent().length,
      resume: state.phase !== "over" && this.#lent().length,
      again: over && (state.member || state.rematch),
      replay: over && !state.practice,
      watching: !state.member,
      react: company,
    };
    for (const [name, element] of Object.entries(this.#buttons))
      element.hidden = !shown[/** @type {keyof typeof shown} */ (name)];
    if (shown.change) this.#buttons.change.lastElementChild?.replaceChildren(this.#changeLabel());
    this.element.dataset.state = over ? "over" : this.#mood;
    this.element.dataset.rev = `${position?.rev ?? 0}`;
    this.element.dataset.turn = `${turn?.seat ?? ""}`;
    const called = waiting.some((seat) => table.holds(seat));
    document.title = `${called ? `▶ ${t("shell.yourTurn")} · ` : ""}${titleOf(box)}`;
    if (state.rematch && this.#wantsRematch) location.hash = `table/${state.rematch}`;
    if (over) this.#show(null, t(state.rematch ? "shell.rematchWaits" : "shell.over"));
    else if (waiting.length && !turn) this.#showWaiting(waiting);
  }

  /** @param {number[]} waiting */
  #showWaiting(waiting) {
    const { state, table, position } = this.#play;
    const named = (/** @type {number} */ seat) => {
      const { name } = table.players[seat];
      return standing(state.seats[seat]) === "away" ? t("shell.nameAway", { name }) : name;
    };
    const names = listOf(waiting.map(named));
    const text = t(position?.toy ? "shell.atToy" : "shell.waitingFor", { names });
    const people = waiting.some((seat) => !table.players[seat].bot);
    if (people && text !== this.#words.textContent) announce(text);
    this.#show(null, text);
    this.#words.prepend(h("span", { class: "badges" }, waiting.map(seatBadge)));
  }

  /** @param {number | null} seat @param {Child} words */
  #show(seat, words) {
    this.element.style.removeProperty("--seat-light");
    if (seat !== null) set(this.element, { style: seatStyle(seat) });
    this.#words.classList.toggle("called", seat !== null);
    fill(
      this.#words,
      seat !== null && seatBadge(seat),
      seat === null ? h("span", {}, words) : words,
    );
  }

  /** This device's seats that a bot is playing. */
  #lent() {
    return this.#play.state.seats.flatMap(({ mine, stand_in }, seat) =>
      mine && stand_in ? seat : [],
    );
  }

  /** The seats that are waited for and not connected. */
  #absent() {
    const { position, state } = this.#play;
    return position?.waiting.filter((seat) => standing(state.seats[seat]) === "away") ?? [];
  }

  #changeLabel() {
    const { position, table } = this.#play;
    const [held, another] = this.#canChange();
    if (position?.seats.length === 1) return t("shell.change");
    if (!held || another) return t("shell.change.any");
    return t("shell.change.named", { name: table.players[held.seat].name });
  }

  #canChange() {
    const { position, table } = this.#play;
    return (
      position?.seats.filter(({ seat, view }) => view.can_take_back && table.holds(seat)) ?? []
    );
  }

  #changeCard() {
    const play = this.#play;
    const seats = this.#canChange();
    if (seats.length === 1) return play.takeBack(seats[0]);
    const choices = seats.map((held) =>
      button([seatBadge(held.seat), " ", play.table.players[held.seat].name], () => {
        closeSheet();
        play.takeBack(held);
      }),
    );
    sheet(t("shell.change.who"), choices);
  }
}
