import assert from "node:assert/strict";
import { test } from "node:test";
import { Link } from "../../src/daytrip/web/shell/net/link.js";
import { platform } from "../../src/daytrip/web/shell/net/platform.js";

test("only a screen that has not been left connects again when the device wakes", (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const [page, opened] = [new EventTarget(), []];
  Object.assign(globalThis, {
    document: page,
    addEventListener: page.addEventListener.bind(page),
    WebSocket: { OPEN: 1 },
  });
  platform.socket = (path) => {
    opened.push(path);
    return { close() {} };
  };
  const listener = { receive() {}, lost() {} };
  new Link("left while loading", listener, AbortSignal.abort());
  new Link("shown", listener, new AbortController().signal);
  page.dispatchEvent(new Event("visibilitychange"));
  assert.deepEqual(opened, ["shown", "shown"]);
});
