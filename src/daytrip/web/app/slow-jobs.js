// The second Python, which runs only while there are slow jobs for it.

import { PythonWorker } from "./python-worker.js";
import { change } from "./state.js";

/** Long enough for a child's turn, so that the expert does not start afresh for each of its own. */
const IDLE_MS = 120_000;
/** The bots of a table that has been left play on until it is a person's turn. */
const LEFT_MS = 2000;

/** @type {{worker: PythonWorker, started: Promise<boolean>, settle(started: boolean): void} | undefined} */
let second;
/** After a failure, the first Python does the jobs until the next screen. */
let failed = false;
let busy = false;
let timer = 0;

function start() {
  /** @type {(started: boolean) => void} */
  let settle = () => {};
  /** @type {Promise<boolean>} */
  const started = new Promise((resolve) => {
    settle = resolve;
  });
  const worker = new PythonWorker("thinking", {
    ready: () => settle(true),
    ended: giveUp,
    slow: (slow) => change({ stuckJob: slow ? giveUp : null }),
  });
  return { worker, started, settle };
}

function giveUp() {
  failed = true;
  stopSlowJobs();
}

export function stopSlowJobs() {
  clearTimeout(timer);
  second?.settle(false);
  second?.worker.stop();
  second = undefined;
}

/** One at a time. Null if the second Python cannot do it. @param {Uint8Array} job @returns {Promise<Uint8Array | null>} */
export async function doSlowJob(job) {
  if (failed) return null;
  clearTimeout(timer);
  busy = true;
  const screen = location.hash;
  try {
    second ??= start();
    const { worker, started } = second;
    if (!(await started)) return null;
    return await new Promise((answer) => {
      const receive = (/** @type {Uint8Array} */ result) => {
        call.close();
        answer(result);
      };
      const lost = () => answer(null);
      const call = worker.open({ method: "JOB", path: "", body: job }, { receive, lost });
    });
  } finally {
    busy = false;
    const isLeft = location.hash !== screen || screen.length <= 2;
    timer = setTimeout(stopSlowJobs, isLeft ? LEFT_MS : IDLE_MS);
  }
}

addEventListener("hashchange", () => {
  failed = false;
  if (!busy) stopSlowJobs();
});
