// The page's requests and sockets, carried to the worker that hosts the tables.

/** @import { Call, News } from "./workers/messages.js" */

/** @type {Worker[]} */
const workers = [];
/** @type {(worker: Worker) => void} */
let started;
/** @type {Promise<Worker>} */
const tables = new Promise((resolve) => {
  started = resolve;
});

/** @param {string} name */
function startWorker(name) {
  const worker = new Worker(new URL(`workers/${name}.js`, import.meta.url), { type: "module" });
  workers.push(worker);
  return worker;
}

/** Calls wait until this has been done. @param {(news: News) => void} hear */
export function startTables(hear) {
  const worker = startWorker("tables");
  worker.onerror = () => hear("broken");
  worker.onmessage = ({ data, ports }) => {
    if (data === "ready") startWorker("thinking").postMessage(null, [...ports]);
    hear(data);
  };
  started(worker);
}

export function stopTables() {
  for (const worker of workers) worker.terminate();
}

/** Posting null on the port hangs up. @param {Call} call */
function connect(call) {
  const { port1, port2 } = new MessageChannel();
  tables.then((worker) => worker.postMessage(call, [port2]));
  return port1;
}

/** @param {string} path @param {RequestInit} options @returns {Promise<Response>} */
export async function request(path, { method = "GET", body, signal }) {
  const content = new Uint8Array(await new Response(body).arrayBuffer());
  signal?.throwIfAborted();
  const port = connect({ method, path, body: content });
  return new Promise((answer, fail) => {
    port.onmessage = ({ data: [status, content] }) => answer(new Response(content, { status }));
    signal?.addEventListener("abort", () => {
      port.postMessage(null);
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
  #port;

  /** @param {string} path */
  constructor(path) {
    this.#port = connect({ method: "SOCKET", path, body: new Uint8Array() });
    this.#port.onmessage = ({ data }) =>
      typeof data === "number" ? this.onclose?.({ code: data }) : this.onmessage?.({ data });
    queueMicrotask(() => this.onopen?.());
  }

  /** @param {string} text */
  send(text) {
    this.#port.postMessage(text);
  }

  close() {
    this.#port.postMessage(null);
  }
}
