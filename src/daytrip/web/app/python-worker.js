// The page's end of a worker that runs Python: its calls, and whether it is still alive.

/** @import { Call, Cause, FromWorker, ToWorker } from "./workers/messages.js" */

/**
 * @typedef {object} Owner
 * @property {() => void} ready
 * @property {(cause: Cause) => void} ended
 * @property {(slow: boolean) => void} slow a long job and a hang look alike, so the user decides
 * @property {(message: FromWorker) => void} [hear]
 */

/** @typedef {{receive(data: any): void, lost(): void}} Caller */

const PATIENCE_SECONDS = 15;

export class PythonWorker {
  /** @type {Map<number, Caller>} */
  #callers = new Map();
  #lastCall = 0;
  #silentSeconds = 0;
  #ready = false;
  #stopped = false;
  #lock = `daytrip worker ${Math.random()}`;
  #worker;
  #owner;
  #clock;

  /** @param {"tables" | "thinking"} name @param {Owner} owner */
  constructor(name, owner) {
    this.#owner = owner;
    const address = new URL(`workers/${name}.js`, import.meta.url);
    this.#worker = new Worker(address, { type: "module", name: this.#lock });
    this.#worker.onmessage = ({ data }) => this.#stopped || this.#hear(data);
    // An error with no message is a script that could not be fetched.
    this.#worker.onerror = ({ message }) =>
      this.#end(this.#ready ? "died" : message ? "broken" : "internet");
    // Ticks are counted, rather than the time, which also passes while a tablet sleeps.
    this.#clock = setInterval(() => {
      if (++this.#silentSeconds === PATIENCE_SECONDS) owner.slow(true);
    }, 1000);
  }

  /** @param {Call} call @param {Caller} caller */
  open(call, caller) {
    const id = ++this.#lastCall;
    this.#callers.set(id, caller);
    if (this.#stopped) caller.lost();
    else this.post({ type: "call", id, call });
    return {
      send: (/** @type {string} */ data) => this.post({ type: "data", id, data }),
      close: () => this.#callers.delete(id) && this.post({ type: "data", id, data: null }),
    };
  }

  /** @param {ToWorker} message */
  post(message) {
    this.#worker.postMessage(message);
  }

  stop() {
    this.#stopped = true;
    this.#worker.terminate();
    clearInterval(this.#clock);
    this.#heard();
    const callers = [...this.#callers.values()];
    this.#callers.clear();
    for (const caller of callers) caller.lost();
  }

  /** @param {Cause} cause */
  #end(cause) {
    if (this.#stopped) return;
    this.stop();
    this.#owner.ended(cause);
  }

  #heard() {
    if (this.#silentSeconds >= PATIENCE_SECONDS) this.#owner.slow(false);
    this.#silentSeconds = 0;
  }

  /** @param {FromWorker} message */
  #hear(message) {
    this.#heard();
    if (message.type === "data") this.#callers.get(message.id)?.receive(message.data);
    else if (message.type === "locked")
      navigator.locks.request(this.#lock, () => this.#end("died")).catch(() => null);
    else if (message.type === "failed") this.#end(this.#ready ? "died" : message.cause);
    else if (message.type === "ready") {
      this.#ready = true;
      this.#owner.ready();
    } else this.#owner.hear?.(message);
  }
}
