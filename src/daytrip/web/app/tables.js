// The worker that hosts this device's tables: started when first wanted, and again if it dies.

import { downloadEnded, isInstalled, keepOnDevice } from "./offline.js";
import { PythonWorker } from "./python-worker.js";
import { store } from "./saved-games.js";
import { doSlowJob, stopSlowJobs } from "./slow-jobs.js";
import { change, state, watch } from "./state.js";

/** @import { Cause, FromWorker } from "./workers/messages.js" */

/** A worker that dies this often would only die again. */
const MOST_DEATHS = 3;
const DEATHS_COUNT_MS = 60_000;

const windows = new BroadcastChannel(`${new URL(".", document.baseURI)}tabs`);
/** @type {PythonWorker | undefined} */
let worker;
/** @type {((worker: PythonWorker) => void)[]} */
const waiting = [];
/** @type {number[]} */
let deaths = [];
let startedWithNoCopy = false;

/** Waits for as long as the page is saying why there is none. @returns {Promise<PythonWorker>} */
export async function tablesWorker() {
  // So that a caller who has just lost one worker is given the next.
  await null;
  if (worker && state.phase === "ready") return worker;
  if (state.phase === "idle") startTables();
  return new Promise((ready) => waiting.push(ready));
}

/** In place of any that is running. */
export async function startTables() {
  stop("starting");
  if (!state.copy) keepOnDevice();
  await downloadEnded();
  if (worker || state.phase !== "starting") return;
  startedWithNoCopy = state.copy === "stopped";
  // WebKit takes a worker's script that was cut short for a whole one, and keeps it past a reload.
  if (startedWithNoCopy && !isInstalled()) return stop("internet");
  windows.postMessage("here");
  const started = new PythonWorker("tables", {
    ready() {
      change({ phase: "ready" });
      for (const ready of waiting.splice(0)) ready(started);
    },
    ended,
    slow: (slow) => change({ stuck: slow ? startTables : null }),
    hear: (message) => hear(started, message),
  });
  worker = started;
}

/** @param {typeof state.phase} phase */
function stop(phase) {
  worker?.stop();
  worker = undefined;
  stopSlowJobs();
  change({ phase });
}

/** @param {Cause} cause */
function ended(cause) {
  if (cause !== "died") return stop(cause);
  const now = performance.now();
  deaths = [...deaths.filter((at) => now - at < DEATHS_COUNT_MS), now];
  if (deaths.length < MOST_DEATHS) startTables();
  else stop("died");
}

/** @param {PythonWorker} from @param {FromWorker} message */
async function hear(from, message) {
  if (message.type === "job")
    from.post({ type: "result", id: message.id, result: await doSlowJob(message.job) });
  if (message.type === "store")
    from.post({ type: "result", id: message.id, result: await store(message.call, message.given) });
  if (message.type !== "news") return;
  if (message.news === "elsewhere") stop("elsewhere");
  else if (message.news !== "stored") change({ storage: message.news });
  else if (state.storage) change({ storage: null });
}

// A worker that is waiting for a stalled connection would not notice that its files have arrived.
watch(() => {
  if (!startedWithNoCopy || state.copy !== "whole") return;
  startedWithNoCopy = false;
  if (state.phase === "starting" || state.phase === "internet") startTables();
});

windows.onmessage = () => state.phase === "idle" || stop(state.online ? "idle" : "elsewhere");
