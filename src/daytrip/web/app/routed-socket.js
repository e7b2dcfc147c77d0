// A socket to whichever host has its table, which follows the table when that moves.

import { BROKEN, Socket } from "./calls.js";
import { bringHome, isForDevice, kept, sendAway } from "./routes.js";
import { addressOf, greet } from "./server.js";
import { change } from "./state.js";

/** @import * as Platform from "../shell/net/platform.js" */

/** @type {Set<RoutedSocket>} */
const open = new Set();
/** Ends when no table is between hosts. @type {Promise<unknown>} */
let moving = Promise.resolve();

/** As much of a WebSocket as the page uses. */
export class RoutedSocket {
  /** @type {number} */
  readyState = WebSocket.CONNECTING;
  /** @type {Platform.Socket["onopen"]} */
  onopen = null;
  /** @type {Platform.Socket["onmessage"]} */
  onmessage = null;
  /** @type {Platform.Socket["onclose"]} */
  onclose = null;
  /** @type {Platform.Socket | undefined} */
  #inner;
  /** What was sent while the table was moving. @type {string[] | null} */
  #held = null;

  /** @param {string} path under api/ */
  constructor(path) {
    this.path = path;
    open.add(this);
    this.#connect();
  }

  async #connect() {
    await moving;
    const here = await isForDevice(this.path);
    if (!open.has(this)) return;
    change({ online: !here });
    const reached = here || (await greet());
    if (!open.has(this)) return;
    if (!reached) return this.onclose?.({ code: BROKEN });
    /** @type {Platform.Socket} */
    const inner = here
      ? new Socket(this.path)
      : new WebSocket(addressOf(this.path).replace("http", "ws"));
    this.#inner = inner;
    inner.onmessage = (event) => this.onmessage?.(event);
    inner.onclose = (event) => {
      this.readyState = WebSocket.CLOSED;
      this.onclose?.(event);
    };
    inner.onopen = (event) => {
      this.readyState = WebSocket.OPEN;
      for (const text of this.#held ?? []) inner.send(text);
      this.#held = null;
      this.onopen?.(event);
    };
  }

  /** Leave the table's host, and connect again once the table has moved. */
  follow() {
    if (!this.#inner) return;
    this.#held ??= [];
    this.#hangUp();
    this.#connect();
  }

  #hangUp() {
    if (!this.#inner) return;
    Object.assign(this.#inner, { onopen: null, onmessage: null, onclose: null }).close();
    this.#inner = undefined;
  }

  /** @param {string} text */
  send(text) {
    if (this.#held) this.#held.push(text);
    else this.#inner?.send(text);
  }

  close() {
    open.delete(this);
    this.#hangUp();
  }
}

/** @template T @param {string} id @param {(leaving: () => void) => Promise<T>} work */
function move(id, work) {
  const leaving = () => {
    for (const socket of open) if (socket.path === `tables/${id}/socket`) socket.follow();
  };
  const moved = moving.then(() => work(leaving));
  moving = moved.catch(() => null);
  return moved;
}

/** @param {string} id */
export async function settle(id) {
  await move(id, async (leaving) => kept.has(id) || bringHome(id, leaving));
}

/** @param {string} id */
export function share(id) {
  return move(id, async (leaving) => {
    if (!kept.has(id)) return id;
    leaving(); // or the page could see a move that the copy lacks
    return sendAway(id);
  });
}
