// Requests to the server.

/** @import { Fault } from "./protocol.js" */

/** The server said no, or could not be reached. */
export class Refusal extends Error {
  /** @param {Fault} fault */
  constructor({ code, params }) {
    super(code);
    this.code = code;
    this.params = params;
  }
}

/**
 * Ask the server, and throw a Refusal unless it agrees.
 * @template Answer
 * @param {string} path under /api
 * @param {object} [body] a file goes as it is, anything else as JSON
 * @returns {Promise<Answer>}
 */
export async function api(path, body, method = body ? "POST" : "GET") {
  const content = body instanceof Blob ? body : JSON.stringify(body);
  const response = await fetch(`/api/${path}`, { method, body: content }).catch(() => {
    throw new Refusal({ code: "unreachable", params: {} });
  });
  const answer = await response.json();
  if (!response.ok) throw new Refusal(answer);
  return answer;
}
