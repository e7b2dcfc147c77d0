// The server that this app came from, if it has one. They talk only while they are one version.

import { updateNow } from "./offline.js";
import { change, state, VERSION } from "./state.js";

const PATIENCE_MS = 8000;
/** The server's answer to any other version. */
const SUPERSEDED = 412;

/** @type {Promise<unknown> | undefined} */
let greeting;

/** @param {string} path under api/ */
export const addressOf = (path) => new URL(`api/${path}`, document.baseURI).href;

/** @param {"away" | "outdated"} code */
function refused(code) {
  greeting = undefined;
  if (state.server !== code) change({ server: code });
  return new Response(JSON.stringify({ code, params: {} }), { status: 503 });
}

/** @param {string} path @param {RequestInit} options */
async function send(path, options) {
  const headers = { "daytrip-app": VERSION };
  const answer = await fetch(addressOf(path), { ...options, headers }).catch(() => null);
  if (options.signal?.reason?.name === "AbortError") throw options.signal.reason;
  if (answer?.status === SUPERSEDED) {
    updateNow();
    return refused("outdated");
  }
  // Anything but JSON is a proxy, answering for a server that is down.
  if (!answer?.headers.get("content-type")?.includes("json")) return refused("away");
  if (state.server) change({ server: null });
  return answer;
}

/** For a request that the server answers at once, so that a stalled network counts as none. */
export function briefly() {
  return { signal: AbortSignal.timeout(PATIENCE_MS) };
}

/**
 * Whether the server is there, and of this version. This also gives the device its key, as loading
 * the page would have: so nothing else may be sent meanwhile, or it could be given a second.
 */
export async function greet() {
  const answering = Promise.resolve(greeting).then(() => send("status", briefly()));
  greeting ??= answering;
  return (await answering).ok;
}

/** @param {string} path @param {RequestInit} [options] */
export async function askServer(path, options = {}) {
  await (greeting ?? greet());
  return greeting ? send(path, options) : refused(state.server ?? "away");
}
