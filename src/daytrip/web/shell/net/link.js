// A socket that comes back by itself after sleep, a lost network or a restarted server.

import { platform } from "./platform.js";

/** @import { Socket } from "./platform.js" */
/** @import { AtTable } from "./protocol.js" */

const REFUSED = 4000;
const PING_MS = 10_000;
const PATIENCE_MS = 5_000;
const LONGEST_WAIT_MS = 3_000;

/** @template [Message=AtTable] */
export class Link {
  /** @type {Socket | undefined} */
  #socket;
  #failures = 0;
  #timer = 0;
  #ended = new AbortController();
  #path;
  #listener;

  /**
   * @param {string} path under api/
   * @param {{receive(message: Message): void, lost(): void}} listener
   * @param {AbortSignal} left closes the link for good
   */
  constructor(path, listener, left) {
    this.#path = path;
    this.#listener = listener;
    if (left.aborted) return;
    const { signal } = this.#ended;
    left.addEventListener("abort", () => this.#ended.abort());
    const wake = () => this.#ping() || this.#connect();
    addEventListener("online", wake, { signal });
    document.addEventListener("visibilitychange", wake, { signal });
    signal.addEventListener("abort", () => this.#close());
    this.#connect();
  }

  /** Whether the message could be sent. @param {object} message */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  #connect() {
    this.#close();
    const socket = platform.socket(this.#path);
    this.#socket = socket;
    // The first welcome may wait for the rules to compile, so only opening is timed.
    this.#after(PATIENCE_MS, () => this.#retry());
    socket.onopen = () => clearTimeout(this.#timer);
    socket.onmessage = ({ data }) => {
      this.#failures = 0;
      this.#after(PING_MS, () => this.#ping());
      this.#listener.receive(JSON.parse(data));
    };
    socket.onclose = ({ code }) => (code === REFUSED ? this.#ended.abort() : this.#retry());
  }

  // A sleeping device's socket still looks open: only silence after a ping shows that it is dead.
  #ping() {
    const open = this.send({ type: "ping" });
    if (open) this.#after(PATIENCE_MS, () => this.#retry());
    return open;
  }

  #retry() {
    this.#close();
    this.#listener.lost();
    const wait = Math.min(LONGEST_WAIT_MS, 200 * 2 ** this.#failures++);
    this.#after(wait * (0.5 + Math.random() / 2), () => this.#connect());
  }

  #close() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
  }

  /** @param {number} ms @param {() => void} then */
  #after(ms, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, ms);
  }
}
