// A worker's end of its link to the page, whose end is ../python-worker.js.
//
// Everything goes by the worker's own `postMessage`. WebKit routes a MessageChannel through its
// network process, and breaks it when iOS ends that process in the background.

import { Stopped } from "./download.js";
import { checkPython } from "./python.js";

/** @import { Call, Cause, FromWorker, News, Question, Stored, ToWorker } from "./messages.js" */

/**
 * @typedef {object} Port as much of a MessagePort as a call uses
 * @property {((event: {data: string | null}) => void) | null} onmessage
 * @property {(data: unknown) => void} postMessage
 * @property {() => void} close
 */

const HEARTBEAT_MS = 2000;

/** @type {Map<number, Port>} */
const ports = new Map();
/** @type {Map<number, (result: any) => void>} */
const questions = new Map();
let lastQuestion = 0;

/** @param {FromWorker} message */
const send = (message) => postMessage(message);

/** A reason not to start, for which the page has words. */
export class Failure extends Error {
  /** @param {Cause} reason */
  constructor(reason) {
    super(reason);
    this.reason = reason;
  }
}

/** @param {News} news */
export function tell(news) {
  send({ type: "news", news });
}

/** @param {Question} question @returns {Promise<any>} */
function ask(question) {
  const id = ++lastQuestion;
  send({ ...question, id });
  return new Promise((answer) => questions.set(id, answer)).finally(() => questions.delete(id));
}

/** Have the second worker do one slow job. @param {Uint8Array} job @returns {Promise<Uint8Array>} */
export async function think(job) {
  const result = await ask({ type: "job", job });
  if (!result) throw new Error("The second worker is not running.");
  return result;
}

/** @param {string} call @param {unknown[]} given @returns {Promise<Stored>} */
export function askStore(call, given) {
  return ask({ type: "store", call, given });
}

/** @param {unknown} error @returns {Cause} */
function causeOf(error) {
  if (error instanceof Failure) return error.reason;
  if (error instanceof Stopped) return "internet";
  // Each browser has a class and words of its own for this.
  if (/out of (?!bounds)(\w+ )?memory|allocat|MemoryError|\bOOM\b/i.test(`${error}`))
    return "memory";
  // Python crashed, and may well not the next time.
  return error instanceof WebAssembly.RuntimeError ? "died" : "broken";
}

/** @param {unknown} error */
function fail(error) {
  console.warn(error);
  send({ type: "failed", cause: causeOf(error) });
}

/** The browser says nothing when it ends a worker, but it does free the worker's locks. */
function holdLock() {
  const forEver = () => new Promise(() => send({ type: "locked" }));
  navigator.locks?.request(self.name, forEver).catch(() => null);
}

/** @param {number} id */
function openPort(id) {
  /** @type {Port} */
  const port = {
    onmessage: null,
    postMessage: (data) => send({ type: "data", id, data }),
    close: () => ports.delete(id),
  };
  ports.set(id, port);
  return port;
}

/** Start, then answer the page's calls. @param {() => Promise<(call: Call, port: Port) => void>} start */
export async function run(start) {
  holdLock();
  // The page makes no call before "ready", but it answers questions.
  self.onmessage = (/** @type {MessageEvent<ToWorker>} */ { data: message }) => {
    if (message.type === "call") serve?.(message.call, openPort(message.id));
    else if (message.type === "data") ports.get(message.id)?.onmessage?.({ data: message.data });
    else questions.get(message.id)?.(message.result);
  };
  const serve = await start().catch(fail);
  if (!serve) return;
  send({ type: "ready" });
  setInterval(() => checkPython().then(() => send({ type: "alive" }), fail), HEARTBEAT_MS);
}
