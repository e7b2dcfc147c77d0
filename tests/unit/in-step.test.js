import assert from "node:assert/strict";
import { test } from "node:test";
import { InStep } from "../../src/daytrip/web/shell/screens/table/in-step.js";

const settled = () => new Promise((next) => setImmediate(next));

/** A page for each seat, which all hear each other at once. */
function pages(count, changes = []) {
  const all = Array.from({ length: count }, (_, own) => {
    const seats = () =>
      all.map((_, seat) => ({ mine: seat === own, connected: true, place: {}, ...changes[seat] }));
    const tell = (seat, mark) => all.map((page) => page.hear(seat, mark));
    return new InStep({ seats, tell, changed() {} });
  });
  return all;
}

test("whatever their speeds, no page shows a step before its player's, and none is stuck", async () => {
  let seed = 1;
  const below = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  for (let game = 0; game < 50; game++) {
    const owners = Array.from({ length: 12 }, () => below(3));
    const [begun, ended] = [new Set(), new Set()];
    const play = async (page, own) => {
      for (const [step, owner] of owners.entries()) {
        for (let delay = below(4); delay; delay--) await settled();
        if (owner === own) begun.add(step);
        await page.pass(owner, { rev: 1, step });
        assert(begun.has(step));
      }
      ended.add(own);
      await page.finish({ rev: 1, waiting: [], toy: null });
      assert.equal(ended.size, 3);
    };
    await Promise.all(pages(3).map(play));
  }
});

test("nobody waits for a program, a bot standing in, or a player who goes away", async () => {
  const changes = [{}, { place: null }, { stand_in: true }, {}];
  const [page] = pages(4, changes);
  const die = { rev: 1, step: 2 };
  await page.after(1, die);
  await page.after(2, die);
  const waiting = page.after(3, die);
  changes[3].connected = false;
  page.review();
  await waiting;
  assert.deepEqual(
    [1, 2, 3].map((seat) => page.follows(seat)),
    [false, false, false],
  );
});

test("Skip goes ahead of a player only after a long wait, and until they are heard again", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const [page, other] = pages(2);
  let shown = false;
  page.after(1, { rev: 1, step: 2 }).then(() => (shown = true));
  t.mock.timers.tick(1000);
  assert(page.holdsBack);
  page.skip();
  t.mock.timers.tick(3_600_000);
  await settled();
  assert.deepEqual([shown, page.awaited, page.holdsBack], [false, 1, false]);
  page.skip();
  await settled();
  assert.deepEqual([shown, page.follows(1)], [true, false]);
  other.advanceTo({ rev: 1, step: 2 });
  assert(page.follows(1));
});
