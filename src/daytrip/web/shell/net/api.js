// Requests to the server. Every one goes through `api`, as every socket goes through link.js.

import { platform } from "./platform.js";

/** @import { Fault, Problem } from "./protocol.js" */

/** The server said no, or could not be reached. */
export class Refusal extends Error {
  /** @param {Omit<Fault, "message">} fault */
  constructor({ code, params }) {
    super(code);
    this.code = code;
    this.params = /** @type {{problems?: Problem[], limit?: number}} */ (params);
  }
}

/**
 * Ask the server, and throw a Refusal unless it agrees.
 * @template Answer
 * @param {string} path under api/
 * @param {object} [body] a file goes as it is, anything else as JSON
 * @param {string} [method]
 * @param {AbortSignal} [signal] lets the server drop work that nobody waits for any more
 * @returns {Promise<Answer>}
 */
export async function api(path, body, method = body ? "POST" : "GET", signal = undefined) {
  const content = body instanceof Blob ? body : JSON.stringify(body);
  const response = await platform
    .request(path, { method, body: content, signal })
    .catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  // Anything but Daytrip's own refusal is a proxy or a hotspot answering in its place.
  const own = typeof answer?.code === "string" && answer.params;
  throw new Refusal(own ? answer : { code: "unreachable", params: {} });
}
