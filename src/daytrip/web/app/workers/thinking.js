// The worker for slow jobs, such as the expert's search, so that the tables go on answering.

import { run } from "./page.js";
import { importPython } from "./python.js";

run(async () => {
  const bridge = await importPython("daytrip.app.bridge");
  return ({ body }, port) => {
    port.postMessage(bridge.work(body));
    port.close();
  };
});
