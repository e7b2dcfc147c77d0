// The worker that hosts the tables. Each request or socket from the page brings a port of its own.

import { run, tell, think } from "./page.js";
import { importPython } from "./python.js";
import { claim, write } from "./saved-games.js";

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

run(async () => {
  const saved = claim().catch(storageFailed);
  const { Bridge } = await importPython("daytrip.app.bridge");
  const bridge = Bridge((await saved) ?? new Uint8Array(), store, think);
  return (call, port) => bridge.serve(call, port);
});
