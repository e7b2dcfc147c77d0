// The way to the concert: its direction and distance, and a warning when time is short.

import { learnable } from "../../../shell/ui/bubble.js";
import { art, fill, h, picture, set } from "../../../shell/ui/dom.js";
import { draw } from "../../../shell/ui/draw.js";
import { animate } from "../../../shell/ui/motion.js";
import { seatStyle } from "../../../shell/ui/seats.js";
import { sound } from "../../../shell/ui/sound.js";
import { announce } from "../../../shell/ui/voice.js";
import { emblem, INK } from "../art/sticker.js";
import { say } from "../words.js";

/** @import { Context, View } from "../types.js" */
/** @import { RoadMap } from "./map.js" */

/** The warning that each seat last heard. It outlasts a hand-over. @type {WeakMap<Context, string[]>} */
const heard = new WeakMap();

export class Signpost {
  #arrow = picture(
    "-12 -12 24 24",
    art`<path d="M-10-4H0v-6l11 10L0 10V4h-10z" fill="var(--seat)" stroke="${INK}" stroke-width="1.5" stroke-linejoin="round"/>`,
  );
  #distance = h("b");
  #warning = h("span", { class: "g-warning" });
  element = h(
    "div",
    { class: "g-signpost", role: "img", hidden: true },
    this.#arrow,
    emblem("stage"),
    this.#distance,
    this.#warning,
  );
  /** Whose way it shows. @type {number | undefined} */
  #seat;
  #context;
  #map;

  /** @param {Context} context @param {RoadMap} map */
  constructor(context, map) {
    this.#context = context;
    this.#map = map;
    learnable(this.element, () => `${this.element.ariaLabel}`);
  }

  /** @param {View} view */
  draw(view) {
    const { holds, players } = this.#context;
    this.#show(view, view.seat ?? view.waiting.find(holds) ?? [...players.keys()].find(holds));
  }

  /** A car sets off, and `after` has it parked. @param {number} seat @param {View} after */
  follow(seat, after) {
    if (seat === this.#seat) this.#show(after, seat);
  }

  /** A seat is asked for a move. @param {View} view @param {number} seat */
  advise(view, seat) {
    const way = this.#show(view, seat);
    const driving = view.prompt === "move";
    if (!way || !(driving || view.prompt === "play_card")) return;
    const { route, outlook } = way;
    if (outlook !== "too_late" && (driving || outlook !== "calm")) this.#map.showWay(route);
    // A little one is offered only some of the drives.
    const arrives = view.choices.some((choice) => choice.type === "space" && !choice.to_concert);
    if (outlook === "calm" || (outlook === "last_chance" && driving && !arrives)) return;
    const words = say(`way.${outlook}`);
    fill(this.#warning, words);
    set(this.element, { "data-outlook": outlook });
    set(this.element, { "aria-label": `${this.element.ariaLabel} ${words}` });
    const last = heard.get(this.#context) ?? [];
    if (last[seat] === `${view.round} ${outlook}`) return;
    last[seat] = `${view.round} ${outlook}`;
    heard.set(this.#context, last);
    announce(words, { open: true });
    if (outlook === "too_late") return;
    sound("turn");
    animate(this.element, { rotate: ["0deg", "-4deg", "4deg", "-4deg", "4deg", "0deg"] }, 700);
  }

  withdraw() {
    fill(this.#warning);
    set(this.element, { "data-outlook": null });
  }

  /** @param {View} view @param {number | undefined} seat */
  #show(view, seat) {
    const way = seat === undefined || view.result ? null : view.players[seat].way;
    this.#seat = seat;
    set(this.element, { hidden: !way });
    if (!way || seat === undefined) return null;
    const count = way.route.length - 1;
    const [[x, y], [toX, toY]] = [0, count].map((n) => this.#map.points[way.route[n]]);
    this.#arrow.style.rotate = `${Math.atan2(toY - y, toX - x)}rad`;
    draw(this.#distance, count);
    set(this.element, { style: seatStyle(seat) });
    set(this.element, {
      "aria-label": say("way", { name: this.#context.players[seat].name, count }),
    });
    return way;
  }
}
