// The worker that hosts the tables. Each request or socket from the page brings a port of its own.

import { importPython } from "./python.js";
import { claim, write } from "./saved-games.js";

/** @import { Call, News } from "./messages.js" */

/** @param {News} news */
const tell = (news) => postMessage(news);

/** @param {unknown} error */
function storageFailed(error) {
  const full = error instanceof DOMException && error.name === "QuotaExceededError";
  tell(full ? "full" : "blocked");
}

/** Whether it was stored. @type {typeof write} */
async function store(changed, count) {
  const stored = await write(changed, count).catch(storageFailed);
  if (stored !== undefined) tell(stored ? "stored" : "elsewhere");
  return !!stored;
}

const thinking = new MessageChannel();

/** Have the other worker do one slow job. @param {Uint8Array} job */
function think(job) {
  const { port1, port2 } = new MessageChannel();
  thinking.port1.postMessage(job, [port2]);
  return new Promise((answer) => {
    port1.onmessage = ({ data }) => answer(data);
  });
}

async function start() {
  const saved = claim().catch(storageFailed);
  const { Bridge } = await importPython("daytrip.app.bridge");
  const bridge = Bridge((await saved) ?? new Uint8Array(), store, think);
  postMessage(/** @satisfies {News} */ ("ready"), [thinking.port2]);
  return bridge;
}

const bridge = start();
bridge.catch((error) => {
  console.error(error);
  tell("broken");
});

self.onmessage = async (/** @type {MessageEvent<Call>} */ { data, ports: [port] }) =>
  (await bridge).serve(data, port);
