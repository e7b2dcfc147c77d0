// Fetches a file, and gives up on a connection that stays open but brings nothing.

const SILENCE_MS = 10_000;
// python.js replaces the global one.
const fetchFile = fetch;

/** The network failed, or stalled. */
export class Stopped extends Error {}

/**
 * @param {string} address
 * @param {RequestCache} cache
 * @param {(bytes: number) => void} [received]
 */
export async function download(address, cache, received) {
  const stalled = new AbortController();
  const wait = () => setTimeout(() => stalled.abort(), SILENCE_MS);
  let timer = wait();
  try {
    const { ok, body, headers } = await fetchFile(address, { cache, signal: stalled.signal });
    const reader = body?.getReader();
    const chunks = [];
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      clearTimeout(timer);
      timer = wait();
      chunks.push(chunk.value);
      received?.(chunk.value.length);
    }
    // Not a Blob, which Safari would hand to its network process.
    const content = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
    // WebKit can take an answer that was cut short for a whole one.
    if (!headers.has("content-encoding") && content.length < Number(headers.get("content-length")))
      throw new TypeError("It was cut short.");
    let offset = 0;
    for (const chunk of chunks) {
      content.set(chunk, offset);
      offset += chunk.length;
    }
    return { ok, content, type: headers.get("content-type") ?? "" };
  } catch (cause) {
    throw cause instanceof RangeError ? cause : new Stopped(address, { cause });
  } finally {
    clearTimeout(timer);
  }
}
