// Where each seat is kept, for someone who has opened the table in the wrong browser, and who has left.

import { t } from "../../../text/index.js";
import { recall, remember } from "../../memory.js";
import { playersOf } from "../../net/registry.js";
import { button, closeSheet, sheet } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { draw } from "../../ui/draw.js";
import { seatBadge } from "../../ui/seats.js";
import { hasAudience } from "./in-step.js";

/** @import { Place, Send, TableState } from "../../net/protocol.js" */
/** @import { Box } from "../../net/registry.js" */

/** Each browser's name for itself, the most particular first. @type {[Place["browser"], RegExp][]} */
const BROWSERS = [
  ["Edge", /Edg\w*\//],
  ["Firefox", /Firefox|FxiOS/],
  ["other", /SamsungBrowser|OPR\/|; wv\)|FBAN|Instagram|GSA\//],
  ["Chrome", /Chrome|CriOS/],
  ["Safari", /Safari/],
];

/** @returns {Place} */
function here() {
  const touched = matchMedia("(pointer: coarse)").matches;
  const small = Math.min(screen.width, screen.height) < 600;
  const installed = !matchMedia("(display-mode: browser)").matches && !document.fullscreenElement;
  const [browser = "other"] = BROWSERS.find(([, name]) => name.test(navigator.userAgent)) ?? [];
  return {
    device: touched ? (small ? "phone" : "tablet") : "computer",
    browser: installed ? "app" : browser,
  };
}

/** @param {Place | null} place */
function inWords(place) {
  if (!place) return t("online.place.unknown");
  const device = t(`online.place.${place.device}`);
  const known = place.browser === "app" || place.browser === "other";
  return t(`online.place.${known ? place.browser : "browser"}`, { device, browser: place.browser });
}

/** A strip under the lobby or the board. It takes its own room, so it covers nothing. */
export class Whereabouts {
  element = h("aside", { class: "whereabouts", role: "status", hidden: true });
  #placed = false;
  #box;
  #send;

  /** @param {Box} box @param {Send} send */
  constructor(box, send) {
    this.#box = box;
    this.#send = send;
  }

  /** @param {TableState} table */
  show(table) {
    this.#notePlace(table);
    const { heard = [] } = recall(table.id);
    const news = this.#news(table).find(({ key }) => !heard.includes(key));
    this.element.hidden = !news;
    if (!news) return draw(this.element);
    const dismiss = () => {
      remember(table.id, { heard: [...heard, news.key] });
      closeSheet();
      this.show(table);
    };
    const ways = [news.more, button(news.answer ?? t("shell.done"), dismiss)];
    return draw(this.element, h("p", {}, news.words), h("div", {}, ways));
  }

  /** A wrong place is put right only once, or a tab and an app that share a cookie would argue. @param {TableState} table */
  #notePlace(table) {
    if (!hasAudience(table) || table.phase === "over") return;
    const place = here();
    const wrong = (/** @type {Place | null} */ noted) =>
      !noted || (!this.#placed && JSON.stringify(noted) !== JSON.stringify(place));
    if (table.seats.some((seat) => seat.mine && wrong(seat.place)))
      this.#send({ type: "here", place });
    this.#placed = true;
  }

  /** @param {TableState} table @returns {{key: string, words: string, answer?: string, more?: Element}[]} */
  #news(table) {
    const { seats, phase, member, maker_left } = table;
    const players = playersOf(this.#box, seats);
    const news = [];
    if (phase === "lobby" && maker_left) news.push({ key: "maker", words: t("online.left.maker") });
    for (const [seat, { left, player }] of seats.entries())
      if (left && player !== "human" && phase === "playing")
        news.push({ key: `left ${seat}`, words: t("online.left", { name: players[seat].name }) });
    const held = seats.flatMap(({ player, left }, n) => (player === "human" && !left ? n : []));
    const full = seats.every(({ player }) => player !== "open");
    if (member || !full || !held.length || phase === "over" || table.removed) return news;
    const rows = held.map((seat) => {
      const words = t("shell.asked", {
        name: players[seat].name,
        text: inWords(seats[seat].place),
      });
      return h("li", {}, seatBadge(seat), " ", words);
    });
    const explain = () =>
      sheet(
        t("online.seat.where"),
        h("ul", { class: "places" }, rows),
        h("p", {}, t("online.seat.there")),
        h("p", {}, t(phase === "lobby" ? "online.seat.again" : "online.seat.move")),
        h("p", { class: "soft" }, t("online.seat.lost")),
      );
    const more = button(t("online.seat.where"), explain, { look: "gold" });
    const begun = phase === "playing" ? `${t("online.seat.begun")} ` : "";
    const words = begun + t("online.seat.elsewhere");
    return [{ key: "watching", words, answer: t("online.seat.watch"), more }, ...news];
  }
}
