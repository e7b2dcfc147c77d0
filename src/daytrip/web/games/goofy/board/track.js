// The bottom of the board: Powerline's bus on its own road, and the tickets for the concert.

import { h, set } from "../../../shell/ui/dom.js";
import { draw, memo } from "../../../shell/ui/draw.js";
import { animate } from "../../../shell/ui/motion.js";
import { pawnPicture } from "../art/pawn.js";
import { playBack } from "../art/play-back.js";
import { emblem } from "../art/sticker.js";
import { say } from "../words.js";
import { coverButton } from "./cover-button.js";

/** @import { Context, View } from "../types.js" */

export class Track {
  #toGo = h("b", { class: "g-to-go", "aria-hidden": true });
  bus = h("span", { class: "g-bus" }, emblem("powerline", true), emblem("bus", true), this.#toGo);
  #seats = coverButton();
  #tour = coverButton(() => playBack(this.bus, (acts) => acts.bus()));
  #context;

  /** @param {Context} context */
  constructor(context) {
    const { seats, powerline } = context.edition;
    this.#context = context;
    this.tickets = seats.map(() => h("span", { class: "g-ticket", "aria-hidden": true }));

    this.stops = Array.from({ length: powerline + 1 }, () => h("i"));
    const tickets = h("div", { class: "g-seats" }, this.tickets, this.#seats);
    const stops = h("span", { class: "g-stops" }, this.stops, this.bus);
    const tour = h("div", { class: "g-tour" }, emblem("stage", true), stops, this.#tour);
    this.element = h("div", { class: "g-track" }, tickets, tour);
  }

  /** @param {View} view */
  draw({ powerline, players }) {
    const { edition } = this.#context;
    const count = edition.powerline - powerline;
    set(this.#tour, { "aria-label": say(count ? "tour" : "tour.arrived", { count }) });
    set(draw(this.#toGo, count), { hidden: !count });
    this.bus.style.setProperty("--along", `${powerline / edition.powerline}`);
    this.stops.forEach((stop, i) => {
      stop.classList.toggle("g-passed", i <= powerline);
    });
    const about = edition.seats.map((points, rank) => {
      const holder =
        this.#context.players[players.findIndex((player) => player.concert_seat === rank)];
      const pawn = holder && memo(pawnPicture, holder);
      draw(this.tickets[rank], pawn, h("b", {}, points));
      return say(holder ? "seat.taken" : "seat.free", { count: points, name: holder?.name });
    });
    set(this.#seats, { "aria-label": `${say("seats")} ${about.join(" ")}` });
  }

  /** Draw the view, with the bus driving to its new stop. @param {View} view */
  async advance(view) {
    const from = this.bus.offsetLeft;
    this.draw(view);
    const dx = from - this.bus.offsetLeft;
    await animate(
      this.bus,
      { translate: [`${dx}px 0`, `${dx / 2}px -14px`, "0 0"], scale: [1, 1.6, 1] },
      650,
    );
  }
}
