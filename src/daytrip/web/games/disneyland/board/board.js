// The Disneyland screen: the park, the players and the tray, with the labyrinth over them.

import { fill, h } from "../../../shell/ui/dom.js";
import { markHint } from "../../../shell/ui/target.js";
import { t } from "../../../text/index.js";
import { emblem } from "../art/pictures.js";
import { Garden } from "../choices/labyrinth.js";
import { offerChallenge, offerFlight, offerSummons } from "../choices/landing.js";
import { offerTravel } from "../choices/travel.js";
import { playOut } from "../events/animate.js";
import { parade } from "../events/finale.js";
import { Lesson } from "../tutorial/lesson.js";
import { aboutReason } from "../words.js";
import { Players, Tray } from "./panels.js";
import { Park } from "./park.js";

/** @import { Event, Offer, Reason, Context, View } from "../types.js" */

export class Board {
  tray = new Tray();
  /** Holds whatever is shown for a moment over the middle of the park. */
  poster = h("div", { class: "park-middle" });
  /** The move selected but not yet confirmed: it outlasts a redrawing of the same view. */
  selected = /** @type {string | null} */ (null);
  /** @type {Offer | null} */
  #offer = null;
  #root;
  #screen;

  /** @param {HTMLElement} root @param {Context} table */
  constructor(root, table) {
    this.table = table;
    this.players = new Players(table);
    this.lesson = new Lesson(table);
    this.players.element.append(this.lesson.element);
    this.garden = new Garden(table.edition);
    const grounds = h("div", { class: "park-grounds" }, this.poster);
    const panels =
      table.mode === "preview"
        ? [this.garden.maze.camera.frame]
        : [this.players.element, this.tray.element];
    this.#screen = h("div", { class: "park", "data-mode": table.mode }, grounds, panels);
    this.#root = fill(root, this.#screen);
    this.park = new Park(grounds, table);
  }

  /** @param {View} view */
  draw(view) {
    this.#withdraw();
    this.#root.querySelector(".parade")?.remove();
    this.park.pieces.show(view);
    this.showTurn(view, view.turn);
    if (view.labyrinth) this.garden.show(view.labyrinth);
    else if (view.result?.ending !== "practice") return this.leaveLabyrinth();
    this.#screen.inert = true;
    if (!this.garden.element.isConnected) this.#root.append(this.garden.element);
  }

  /** @param {View} view @param {number} seat */
  showTurn(view, seat) {
    this.players.show(this.park.pieces.standing, seat);
    this.park.showGoals(view.goals[seat]);
    this.tray.rest(view, seat, this.table);
  }

  leaveLabyrinth() {
    this.garden.element.remove();
    this.#screen.inert = false;
  }

  /** @param {Event} event @param {View} after */
  async animate(event, after) {
    this.#withdraw();
    this.selected = null;
    await playOut(this, event, after);
  }

  /** @param {View} view @param {number} _seat @param {(move: string) => void} send */
  offer(view, _seat, send) {
    const play = (/** @type {string} */ move) => {
      this.#withdraw();
      this.tray.rest(view, view.turn, this.table);
      send(move);
    };
    this.#offer = this.#mark(view, play);
  }

  /** @param {string} move @param {unknown} reason */
  hint(move, reason) {
    const element = this.#offer?.hint(move);
    if (element) markHint(element);
    return aboutReason(/** @type {Reason} */ (reason), this.table);
  }

  /** @param {View} view */
  async finale({ result, souvenirs }) {
    if (!result) return;
    if (result.ending === "practice") {
      const found = souvenirs[0].includes("balloons");
      const outcome = t(`disneyland.maze.${found ? "found" : "stuck"}`);
      return this.garden.tray.show(outcome, found && emblem("balloons"));
    }
    this.#screen.inert = true;
    await parade(this.#root, this.table.players, result.winners[0], souvenirs);
  }

  destroy() {
    this.park.destroy();
    fill(this.#root);
  }

  /** @param {View} view @param {(move: string) => void} play */
  #mark(view, play) {
    const { garden, table } = this;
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
        table.tip("lay", t("disneyland.tip.lay"), garden.tray.element);
        return view.labyrinth && garden.offerLayouts(view, view.labyrinth, play);
      case "labyrinth":
        table.tip("maze", t("disneyland.tip.maze"), garden.tray.element);
        return garden.offerWalks(view, play);
      default:
        return null;
    }
  }

  #withdraw() {
    this.#offer = null;
    this.park.withdraw();
    this.garden.maze.withdraw();
    fill(this.poster);
  }
}
