// The page's requests and sockets, carried to the worker that hosts the tables.

import { tablesWorker } from "./tables.js";

/** WebSocket's code for a link that broke. */
export const BROKEN = 1006;
const INTERRUPTED = JSON.stringify({ code: "server_error", params: {} });

/** @param {string} path under api/ @param {RequestInit} [options] @returns {Promise<Response>} */
export async function askDevice(path, options = {}) {
  const { method = "GET", body, signal } = options;
  // Firefox asks its user, so this waits until there is a game to keep.
  if (path === "tables" && method === "POST") navigator.storage?.persist?.();
  const content = new Uint8Array(await new Response(body).arrayBuffer());
  const worker = await tablesWorker();
  signal?.throwIfAborted();
  return new Promise((answer, fail) => {
    const receive = (/** @type {[number, BodyInit]} */ [status, content]) => {
      call.close();
      answer(new Response(content, { status }));
    };
    // Anything else may have been done already.
    const lost = () =>
      answer(
        method === "GET" ? askDevice(path, options) : new Response(INTERRUPTED, { status: 503 }),
      );
    const call = worker.open({ method, path: `/api/${path}`, body: content }, { receive, lost });
    signal?.addEventListener("abort", () => {
      call.close();
      fail(signal.reason);
    });
  });
}

/** As much of a WebSocket as the page uses. It is open at once, and waits for Python. */
export class Socket {
  readyState = WebSocket.OPEN;
  /** @type {(() => void) | null} */
  onopen = null;
  /** @type {((event: {data: string}) => void) | null} */
  onmessage = null;
  /** @type {((event: {code: number}) => void) | null} */
  onclose = null;
  #call;

  /** @param {string} path under api/ */
  constructor(path) {
    const receive = (/** @type {string | number} */ data) =>
      typeof data === "number" ? this.onclose?.({ code: data }) : this.onmessage?.({ data });
    const caller = { receive, lost: () => receive(BROKEN) };
    this.#call = tablesWorker().then((worker) =>
      worker.open({ method: "SOCKET", path: `/api/${path}`, body: new Uint8Array() }, caller),
    );
    queueMicrotask(() => this.onopen?.());
  }

  /** @param {string} text */
  send(text) {
    this.#call.then((call) => call.send(text));
  }

  close() {
    this.#call.then((call) => call.close());
  }
}
