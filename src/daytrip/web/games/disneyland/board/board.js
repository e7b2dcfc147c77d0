// The Disneyland screen: the park, the players and the tray, with the labyrinth over them.

import { fill, h } from "../../../shell/ui/dom.js";
import { rest } from "../../../shell/ui/moods.js";
import { markHint } from "../../../shell/ui/target.js";
import { t } from "../../../text/index.js";
import { emblem } from "../art/pictures.js";
import { react, settle } from "../art/reactions.js";
import { LabyrinthScreen } from "../choices/labyrinth.js";
import { meetsChallenge, offerChallenge, offerFlight, offerSummons } from "../choices/landing.js";
import { offerTravel } from "../choices/travel.js";
import { playEvent } from "../events/animate.js";
import { parade } from "../events/finale.js";
import { aboutHint } from "../words.js";
import { Panels, Tray } from "./panels.js";
import { Park } from "./park.js";

/** @import { Mover, Point } from "../../../shell/game.js" */
/** @import { Event, Offer, Reason, Context, View } from "../types.js" */

export class Board {
  tray = new Tray();
  /** Holds whatever is shown for a moment over the middle of the park. */
  poster = h("div", { class: "park-middle" });
  /** The move selected but not yet confirmed: it outlasts a redrawing of the same view. */
  selected = /** @type {string | null} */ (null);
  /** Whether the move being chosen is to stop on a corner without playing for its souvenir. */
  justStop = false;
  /** What the move just made has already answered to its corner's challenge. @type {{round: number, seat: number, move: string} | null} */
  #answer = null;
  /** @type {Offer | null} */
  #offer = null;
  #root;
  #screen;
  #grounds;

  /** @param {HTMLElement} root @param {Context} context */
  constructor(root, context) {
    this.context = context;
    this.panels = new Panels(context);
    this.labyrinthScreen = new LabyrinthScreen(context.edition);
    const grounds = h("div", { class: "park-grounds" }, this.poster);
    const panels =
      context.mode === "preview"
        ? [this.labyrinthScreen.maze.camera.frame]
        : [this.panels.element, this.tray.element];
    this.#screen = h("div", { class: "park", "data-mode": context.mode }, grounds, panels);
    this.#root = fill(root, this.#screen);
    this.#grounds = grounds;
    this.park = new Park(grounds, context);
  }

  /** @param {View} view */
  draw(view) {
    this.#withdraw();
    this.#root.querySelector(".parade")?.remove();
    this.park.pieces.show(view);
    this.showTurn(view, view.turn);
    settle(this.context.players, view.turn);
    if (view.labyrinth) this.labyrinthScreen.show(view.labyrinth);
    else if (view.result?.ending !== "practice") return this.leaveLabyrinth();
    this.#screen.inert = true;
    if (!this.labyrinthScreen.element.isConnected) this.#root.append(this.labyrinthScreen.element);
  }

  /** @param {View} view @param {number} seat */
  showTurn(view, seat) {
    this.panels.show(this.park.pieces.standing, seat, view.second_tries);
    this.park.showGoals(view.goals[seat]);
    this.tray.rest(view, seat, this.context);
  }

  leaveLabyrinth() {
    this.labyrinthScreen.close();
    this.#screen.inert = false;
  }

  /** @param {Event} event @param {View} after */
  async animate(event, after) {
    this.#withdraw();
    this.selected = null;
    react(event, this.context, this.#grounds);
    await playEvent(this, event, after);
  }

  /** @param {View} view @param {number} seat @param {(move: string) => void} send @param {Mover} mover */
  offer(view, seat, send, mover) {
    const { round, choices, prompt } = view;
    const answer = this.#answer;
    this.#answer = null;
    // The shell finishes asking before it hears the answer.
    if (prompt === "challenge" && answer?.round === round && answer.seat === seat)
      return queueMicrotask(() => send(answer.move));
    const play = (/** @type {string} */ move) => {
      if (meetsChallenge(choices.find((choice) => choice.move === move)))
        this.#answer = { round, seat, move: this.justStop ? "pass" : "try" };
      this.justStop = false;
      this.#withdraw();
      this.tray.rest(view, view.turn, this.context);
      send(move);
    };
    this.#offer = this.#mark(view, play, mover);
  }

  /** @param {Point} square */
  wandered(square) {
    return this.labyrinthScreen.maze.follow(square);
  }

  /** @param {string} move @param {unknown} reason */
  hint(move, reason) {
    this.justStop = false;
    const element = this.#offer?.hint(move);
    if (element) markHint(element);
    return aboutHint(/** @type {Reason} */ (reason), this.context);
  }

  /** @param {View} view */
  async finale({ result, souvenirs }) {
    if (!result) return;
    if (result.ending === "practice") {
      const found = souvenirs[0].includes("balloons");
      const lost = this.labyrinthScreen.shutIn ? "shutIn" : "missed";
      const outcome = t(`disneyland.maze.${found ? "found" : lost}`);
      return this.labyrinthScreen.tray.show(outcome, found && emblem("balloons"));
    }
    this.#screen.inert = true;
    await parade(this.#root, this.context.players, result.winners[0], souvenirs);
  }

  destroy() {
    this.park.destroy();
    fill(this.#root);
    rest({});
  }

  /** @param {View} view @param {(move: string) => void} play @param {Mover} mover */
  #mark(view, play, mover) {
    const { labyrinthScreen, context } = this;
    switch (view.prompt) {
      case "travel":
        return offerTravel(this, view, play);
      case "summon":
        return offerSummons(this, view, play);
      case "fly":
        return offerFlight(this, view, play);
      case "challenge":
        return offerChallenge(this, view, play);
      case "lay_bottles":
        context.tip("lay", t("disneyland.tip.lay"), labyrinthScreen.tray.element);
        return view.labyrinth && labyrinthScreen.offerLayouts(view, view.labyrinth, play);
      case "labyrinth":
        context.tip("maze", t("disneyland.tip.maze"), labyrinthScreen.tray.element);
        return labyrinthScreen.offerWalks(view, play, mover);
      default:
        return null;
    }
  }

  #withdraw() {
    this.#offer = null;
    this.park.withdraw();
    this.labyrinthScreen.maze.withdraw();
    fill(this.poster);
  }
}
