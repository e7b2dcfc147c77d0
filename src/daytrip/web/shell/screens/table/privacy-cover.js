// Decides whose view a device may show, and covers the board while the device changes hands.

import { t } from "../../../text/index.js";
import { closeBubble } from "../../ui/bubble.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { seatBadge, seatStyle } from "../../ui/seats.js";
import { focusOn } from "../../ui/target.js";
import { hush } from "../../ui/voice.js";

/** @import { View } from "../../game.js" */
/** @import { HeldSeat, Position } from "../../net/protocol.js" */
/** @import { Play } from "./play.js" */

/** @typedef {{seat: number, prompt: number} | undefined} Question */

/** @param {Question} a @param {Question} b */
export function sameQuestion(a, b) {
  return !!a && !!b && a.seat === b.seat && a.prompt === b.prompt;
}

export class PrivacyCover {
  /** The seat that is changing its card, and so is asked first. @type {number | undefined} */
  next;
  /** The secret question whose player has the device. @type {Question} */
  #shown;
  /** @type {HTMLElement | undefined} */
  #cover;
  /** @type {Question} */
  #coveredFor;
  #play;
  #board;
  #ready;

  /** @param {Play} play @param {HTMLElement} board @param {() => void} ready */
  constructor(play, board, ready) {
    this.#play = play;
    this.#board = board;
    this.#ready = ready;
  }

  /** @param {Position} position */
  whoseTurn({ seats }) {
    const asked = seats.filter(
      ({ seat, view }) => view.legal.length && this.#play.table.holds(seat),
    );
    const holding = asked.find((held) => sameQuestion(held, this.#shown));
    const changing = asked.find(({ seat }) => seat === this.next);
    return changing ?? holding ?? asked[0];
  }

  /**
   * The view to draw: a lone seat's own, and on a shared device the spectator's until a player
   * says that they have it.
   * @param {Position} position
   */
  sight({ seats, view }) {
    const held = seats.length === 1 ? seats[0] : seats.find((s) => sameQuestion(s, this.#shown));
    return held ?? { seat: null, view: /** @type {View} */ (view) };
  }

  /** Cover the board if this turn is a secret and the device is shared. @param {HeldSeat | undefined} turn @param {Position} position */
  coverFor(turn, { seats }) {
    const secret = turn && seats.length > 1 && this.#play.game.isSecret(turn.view, turn.seat);
    if (!secret || sameQuestion(turn, this.#shown)) {
      this.uncover();
      return false;
    }
    if (!sameQuestion(turn, this.#coveredFor)) this.#coverUp(turn);
    return true;
  }

  /** The player has answered: their secrets are not to be drawn again. */
  giveBack() {
    if (this.#shown) hush();
    this.#shown = undefined;
    this.uncover();
  }

  uncover() {
    this.#cover?.remove();
    this.#coveredFor = undefined;
    this.#board.inert = false;
  }

  /** @param {HeldSeat} turn */
  #coverUp(turn) {
    const { game, table, stage } = this.#play;
    const { name, character, seat } = table.players[turn.seat];
    const take = () => {
      this.#shown = turn;
      this.next = undefined;
      // The open table is already drawn beneath: show it at once, and the secrets a frame later.
      this.#cover?.remove();
      requestAnimationFrame(() => setTimeout(this.#ready));
    };
    const show = button(t("shell.handOver.show", { name }), take, {
      icon: "eye",
      look: "gold big",
    });
    this.giveBack();
    closeBubble();
    hush();
    this.#coveredFor = turn;
    this.#board.inert = true;
    this.#cover = h(
      "section",
      { class: "hand-over", style: seatStyle(seat) },
      h("div", { class: "hand-over-pawn" }, game.pawn(table.edition, character, seat)),
      h("h2", {}, seatBadge(seat), " ", t("shell.handOver", { name })),
      h("p", {}, t("shell.handOver.others")),
      show,
    );
    stage.append(this.#cover);
    focusOn(show);
  }
}
