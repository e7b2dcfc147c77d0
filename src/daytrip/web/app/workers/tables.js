// The worker that hosts the tables. Each request or socket from the page brings a port of its own.

import { run, think } from "./page.js";
import { importPython } from "./python.js";
import { migrate, store } from "./saved-games.js";

run(async () => {
  const { Bridge, former_games } = await importPython("daytrip.app.bridge");
  await migrate(former_games);
  const bridge = Bridge(store, think);
  return (call, port) => bridge.serve(call, port);
});
