// A seat at a table: keeps the link, and shows the lobby or the game.

import { loadText, t } from "../../../text/index.js";
import { recall, remember } from "../../memory.js";
import { Refusal } from "../../net/api.js";
import { Link } from "../../net/link.js";
import { loadGame, serverStatus } from "../../net/registry.js";
import { photoFor } from "../../own-editions.js";
import { keepSeats } from "../../seated.js";
import { TurnAlerts } from "../../turn-alerts.js";
import { sheet } from "../../ui/controls.js";
import { fill, h, loadStyle } from "../../ui/dom.js";
import { draw } from "../../ui/draw.js";
import { notice, showError, showFailure } from "../../ui/notice.js";
import { invitation } from "../lobby/invitation.js";
import { enrol, enterSoFar, staleSeats } from "../passport/stamping.js";
import { keepAwake } from "./awake.js";
import { Play } from "./play.js";
import { Whereabouts } from "./whereabouts.js";

/** @import { AtTable, Position, Screen, Send, TableState, Welcome } from "../../net/protocol.js" */
/** @import { Box } from "../../net/registry.js" */

/** Input that the game has moved on from needs no words: the present question follows it. */
const OVERTAKEN = ["stale_prompt", "bad_toy_input", "seat_taken"];
/** The server closes the link for good after these. */
const FATAL = ["not_found", "damaged_table"];
/** The board is fetched first. */
const MUSIC_AFTER_MS = 2000;

const styled = loadStyle(new URL("table.css", import.meta.url));

/** @type {Screen} */
export default async function table(root, [id, key], left) {
  const [{ ready }] = await Promise.all([serverStatus(), styled, loadText("online")]);
  const waiting = h("p", { role: "status" }, t(ready ? "shell.connecting" : "shell.preparing"));
  fill(root, h("main", { class: "failure" }, h("span", { class: "spinner" }), waiting));
  // The key to a seat works once, and should not linger in the address bar or the history.
  if (key) history.replaceState(null, "", `#table/${id}`);
  new Visit(root, id, key, left);
}

class Visit {
  /** @type {Box | undefined} */
  #box;
  /** @type {{maker: boolean, show(table: TableState): void} | undefined} */
  #lobby;
  /** @type {Play | undefined} */
  #play;
  /** Arranges the page at a table that has a big screen. @type {((play: Play) => void) | undefined} */
  #room;
  /** @type {Whereabouts | undefined} */
  #whereabouts;
  /** Ends with the lobby. */
  #inLobby = new AbortController();
  #offline = h("p", { class: "offline", role: "status" });
  /** Messages wait here while the game's modules load. */
  #inbox = Promise.resolve();
  /** The code that moves a seat, until it is spent. @type {{seat: number, sheet: HTMLDialogElement} | undefined} */
  #offer;
  /** All are fetched after this device's first move: soon enough, and it comes sooner. @type {unknown} */
  #toys;
  #hasMoved = false;
  #root;
  #id;
  #key;
  #left;
  #link;
  #stayAwake;
  #alerts;

  /** @param {HTMLElement} root @param {string} id @param {string | undefined} key @param {AbortSignal} left */
  constructor(root, id, key, left) {
    this.#root = root;
    this.#id = id;
    this.#key = key;
    const ended = new AbortController();
    left.addEventListener("abort", () => ended.abort());
    if (left.aborted) ended.abort();
    this.#left = ended.signal;
    this.#left.addEventListener("abort", () => this.#inLobby.abort());
    this.#stayAwake = keepAwake(this.#left);
    this.#alerts = new TurnAlerts(this.#left);
    const fail = (/** @type {unknown} */ error) => {
      const gone = error instanceof Refusal && FATAL.includes(error.code);
      if (this.#box && !gone) return showError(error);
      ended.abort();
      const deleted = gone && this.#box && error.code === "not_found";
      showFailure(root, deleted ? new Refusal({ code: "deleted", params: {} }) : error);
    };
    const receive = (/** @type {AtTable} */ message) => {
      this.#inbox = this.#inbox.then(() => this.#receive(message)).catch(fail);
    };
    const lost = () => draw(this.#offline, t("shell.reconnecting"));
    left.addEventListener("abort", () => {
      if (this.#box && this.#hasMoved)
        enterSoFar(this.#box.title.name, id, this.#play?.position?.rev);
    });
    document.body.append(this.#offline);
    this.#left.addEventListener("abort", () => this.#offline.remove());
    this.#link = new Link(`tables/${encodeURIComponent(id)}/socket`, { receive, lost }, this.#left);
  }

  /** @type {Send} */
  #send = (message) => {
    this.#hasMoved ||= message.type === "move";
    // A move is sent again on reconnecting. Anything else would be lost without a word.
    if (
      !this.#link.send(message) &&
      !["move", "toy", "throw", "wander", "here"].includes(message.type)
    )
      showError(new Refusal({ code: "unreachable", params: {} }));
  };

  /** @param {AtTable} message */
  async #receive(message) {
    if (this.#left.aborted || message.type === "pong") return;
    if (message.type === "welcome") return this.#welcome(message);
    if (message.type === "table" && message.table.big_screen) await this.#loadRoom();
    if (message.type === "table") return this.#seat(message.table);
    if (message.type === "offer") {
      const link = invitation(`${this.#id}/${message.key}`, t("shell.move.how"));
      this.#offer = { seat: message.seat, sheet: sheet(t("shell.move"), link) };
    }
    if (message.type === "update" && this.#box) {
      this.#call(message);
      if (this.#play?.state.big_screen) this.#stayAwake();
      if (this.#hasMoved || !message.seats.length) this.#toys ??= this.#box.game.toys?.();
    }
    this.#play?.receive(message);
    if (message.type === "error" && !OVERTAKEN.includes(message.code)) throw new Refusal(message);
  }

  /** @param {Welcome} welcome */
  async #welcome(welcome) {
    if (!this.#box) {
      const loaded = await loadGame(welcome.table.game);
      const photo = await photoFor(welcome.table.game, welcome.edition);
      this.#box = { ...loaded, edition: welcome.edition, photo };
    }
    if (this.#left.aborted) return;
    draw(this.#offline);
    if (this.#key) {
      // Whoever opened the link is not the player whose seat is here already.
      if (welcome.table.seats.some(({ mine }) => mine)) remember(this.#id, { shared: true });
      this.#send({ type: "claim", key: this.#key });
    }
    this.#key = undefined;
    if (welcome.table.phase === "lobby" && recall(this.#id).start) {
      remember(this.#id, { start: false });
      return this.#send({ type: "start" });
    }
    if (welcome.table.big_screen) await this.#loadRoom();
    await this.#seat(welcome.table);
    this.#call(welcome);
    this.#play?.receive(welcome);
  }

  /** @param {Box} box @param {TableState} table */
  #showWhereabouts(box, table) {
    if (this.#left.aborted) return;
    this.#whereabouts ??= new Whereabouts(box, this.#send);
    if (!this.#whereabouts.element.isConnected) this.#root.append(this.#whereabouts.element);
    this.#whereabouts.show(table);
  }

  async #loadRoom() {
    if (this.#room || !this.#box) return;
    const { openRoom } = await import("../big-screen/room.js");
    this.#room = await openRoom(this.#root, this.#box, this.#left);
  }

  /** @param {Position} position */
  #call({ rev, seats, waiting }) {
    const game = this.#play?.state.game;
    if (!game) return;
    const asked = seats.filter(({ seat }) => waiting.includes(seat));
    const turns = asked.map(({ seat, prompt }) => ({
      key: `${seat} ${prompt}`,
      id: this.#id,
      game,
    }));
    if (turns.length) remember(this.#id, { asked: rev });
    this.#alerts.waitsFor(turns);
  }

  async #startMusic() {
    const play = this.#play;
    if (!play || this.#left.aborted) return;
    if (play.state.big_screen && !play.state.maker) return; // one tune to a room
    const [{ accompany }, score] = await Promise.all([
      import("../../ui/music.js"),
      play.game.music(),
    ]);
    accompany(score.default, () => play.state.phase === "playing", this.#left);
  }

  /** @param {TableState} table */
  async #seat(table) {
    if (!this.#box) return;
    if (table.phase === "lobby") {
      if (this.#lobby?.maker !== table.maker) {
        const side = await (table.maker
          ? import("../lobby/lobby.js")
          : import("../lobby/arrival.js"));
        const ended = this.#inLobby.signal;
        const show = await side.openLobby(this.#root, this.#box, this.#id, this.#send, ended);
        this.#lobby = { maker: table.maker, show };
      }
      // Whoever leaves now is told what they have missed from the start.
      if (table.member) remember(this.#id, { rev: 0 });
      this.#lobby.show(table);
      return this.#showWhereabouts(this.#box, table);
    }
    this.#inLobby.abort();
    enrol(table);
    if (table.rematch) keepSeats(table.id, table.rematch);
    for (const { seat, ...present } of this.#play ? [] : staleSeats(table)) {
      this.#send({ type: "set_seat", seat, ...present });
      Object.assign(table.seats[seat], present); // the board takes its names once
    }
    if (!this.#play) setTimeout(() => this.#startMusic().catch(() => {}), MUSIC_AFTER_MS);
    this.#play ??= new Play(this.#root, this.#box, table, this.#send, this.#left);
    this.#play.receive({ type: "table", table });
    this.#room?.(this.#play);
    this.#showWhereabouts(this.#box, table);
    if (this.#offer && !table.seats[this.#offer.seat].mine) {
      this.#offer.sheet.close();
      notice(t("shell.move.done", { name: this.#play.context.players[this.#offer.seat].name }));
      this.#offer = undefined;
    }
  }
}
