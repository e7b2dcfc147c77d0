import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { LONGEST_BACKLOG } from "../../src/daytrip/web/shell/screens/table/flow.js";
import { settled, Tabletop } from "./tabletop.js";

const sit = (owners, options) => new Tabletop(owners.split(" "), options).rest();
/** The seat that is covered for, the seat that is asked, and the hands in the page. */
const shown = ({ screen }) => [screen.covered?.seat, screen.offered?.seat, [...screen.hands]];
const none = undefined;

test("a device with one seat shows its hand with no cover", async () => {
  assert.deepEqual(shown(await sit("here away")), [none, 0, [0]]);
});

test("a shared device is covered for each secret, and for no open move", async () => {
  const top = await sit("here here");
  const seen = [shown(top)];
  for (let presses = 0; presses < 4; presses++) {
    await top.pressAndRest();
    seen.push(shown(top));
  }
  assert.deepEqual(seen, [
    [0, none, []],
    [none, 0, [0]],
    [1, none, []],
    [none, 1, [1]],
    [none, 0, []],
  ]);
});

test("with open hands nothing is covered", async () => {
  const top = await sit("here here", { houseRules: ["open_hands"] });
  await top.pressAndRest();
  assert.deepEqual(shown(top), [none, 1, [0, 1]]);
});

test("a hand is put away once its card is laid, though the table hears nothing", async () => {
  const top = await sit("here here");
  await top.pressAndRest();
  top.table.cut();
  await top.pressAndRest();
  assert.deepEqual(shown(top), [none, none, []]);
});

test("a device that was shared stays covered when it is left with one seat, reloaded or not", async () => {
  const top = await sit("here here");
  await top.pressAndRest();
  top.table.reseat(0, { mine: false });
  assert.deepEqual(shown(await top.rest()), [1, none, []]);
  top.reload();
  assert.deepEqual(shown(await top.rest()), [1, none, []]);
  await top.pressAndRest();
  top.reload();
  assert.deepEqual(shown(await top.rest()), [none, 1, [1]]);
});

test("whoever takes a card back is asked before the others", async () => {
  const top = await sit("here here");
  top.flow.takeBack({ seat: 1, prompt: 0 });
  top.table.welcome();
  assert.deepEqual(shown(await top.rest()), [1, none, []]);
});

test("a second tap, and a tap on an old offer, send nothing", async () => {
  const top = await sit("here away");
  const { offered } = top.screen;
  top.flow.answer(offered, "go");
  top.flow.answer(offered, "go");
  top.table.move(1);
  await top.rest();
  top.flow.answer(offered, "go");
  assert.equal(top.sent.length, 1);
});

test("another player's card does not withdraw the offer", async () => {
  const top = await sit("here away");
  top.table.move(1);
  top.deliver();
  await settled();
  assert.deepEqual([top.screen.played, top.screen.offered.seat], [[1], 0]);
});

test("a move that the link lost is sent again, and one that arrived is not", async () => {
  for (const arrived of [false, true]) {
    const top = await sit("here away");
    if (arrived) top.press();
    top.table.cut();
    top.press();
    top.table.welcome();
    await top.rest();
    assert.deepEqual([top.sent.length, top.table.moves], [arrived ? 1 : 2, ["0 0"]]);
  }
});

test("a move that is refused is asked for again", async () => {
  const top = await sit("here away");
  top.table.hear = () => top.table.post({ type: "error" });
  await top.pressAndRest();
  assert.deepEqual(shown(top), [none, 0, [0]]);
});

test("a late answer, for which a board took its marks away, brings the offer back", async () => {
  const top = await sit("here away");
  const { offered } = top.screen;
  top.press();
  top.table.move(1);
  await top.rest();
  top.screen.offered = undefined;
  top.flow.answer(offered, "go");
  assert.equal(top.screen.offered?.seat, 0);
});

/** Do something while a step of Alice's is being shown. */
async function duringAStep(top, deed) {
  let arrive;
  top.screen.wandered = () => new Promise((arrived) => (arrive = arrived));
  top.flow.receive({ type: "wandered", at: [1, 1] });
  deed();
  top.deliver();
  top.screen.paint();
  arrive();
  return shown(await top.rest());
}

test("a hand-over, a refusal or a seat taken back during a walker's step still asks", async () => {
  const shared = await sit("here here");
  assert.deepEqual(await duringAStep(shared, () => shared.press()), [none, 0, [0]]);

  const refused = await sit("here away");
  refused.table.hear = () => refused.table.post({ type: "error" });
  assert.deepEqual(await duringAStep(refused, () => refused.press()), [none, 0, [0]]);

  const lent = await sit("here away");
  lent.table.reseat(0, { stand_in: true });
  await lent.rest();
  const takeBack = () => lent.table.reseat(0, { stand_in: false });
  assert.deepEqual(await duringAStep(lent, takeBack), [none, 0, [0]]);
});

test("a hint is for the question on offer, on a board that is still", async () => {
  const top = await sit("here away");
  const asks = (prompt) => top.flow.asks({ seat: 0, prompt });
  assert.deepEqual([asks(0), asks(1)], [true, false]);
  top.table.move(1);
  top.deliver();
  assert(!asks(0));
});

test("updates play one at a time, until the page is far behind", async () => {
  const top = await sit("bot bot", { rounds: 99 });
  const fallBehind = async (count) => {
    for (let n = 0; n < count; n++) top.table.move(top.table.waiting[0]);
    top.deliver();
    await settled();
    return top.screen.played.length;
  };
  assert.equal(await fallBehind(LONGEST_BACKLOG + 1), 1);
  assert.equal(await fallBehind(1), LONGEST_BACKLOG + 2);
  assert(!top.screen.hurried);
});

test("a welcome replaces whatever was still to be shown", async () => {
  const top = await sit("bot bot");
  for (const seat of [0, 1, 0]) top.table.move(seat);
  top.table.welcome();
  await top.rest();
  assert.deepEqual([top.screen.played, top.flow.position.rev], [[1], 3]);
});

test("a toy or an update that cannot be shown is reported, and the game goes on", async () => {
  const top = await sit("here away");
  top.screen.liveTry.move = top.screen.step = () => Promise.reject("broken");
  top.table.post({ type: "toy" });
  top.table.move(1);
  top.deliver();
  await settled();
  assert.deepEqual(top.screen.errors.splice(0), ["broken", "broken"]);
  assert.deepEqual(shown(top), [none, 0, [0]]);
});

test("a page that was left shows no more", async () => {
  const top = await sit("bot bot");
  for (const seat of [0, 1]) top.table.move(seat);
  top.deliver();
  top.leave();
  await top.rest();
  assert.deepEqual(top.screen.played, [1]);
});

const elsewhere = ({ table }) =>
  table.waiting.filter((seat) => !table.seats[seat].mine || table.seats[seat].stand_in);

const DEEDS = {
  press: (top) => top.press(),
  deliver: (top) => top.deliver(1),
  finish: (top) => top.screen.finish(),
  paint: (top) => top.screen.paint(),
  rest: (top) => top.rest(),
  moveElsewhere: (top, seat) => elsewhere(top).includes(seat) && top.table.move(seat),
  cut: (top) => top.table.cut(),
  mend: (top) => top.table.welcome(),
  reload: (top) => top.reload(),
  lend: (top, seat) => top.table.reseat(seat, { stand_in: !top.table.seats[seat].stand_in }),
  moveSeat: (top, seat) => top.table.reseat(seat, { mine: false }),
};
const OFTEN = ["press", "press", "press", "rest", "rest", "deliver", "moveElsewhere"];
const deeds = fc.array(fc.tuple(fc.constantFrom(...Object.keys(DEEDS), ...OFTEN), fc.nat(2)), {
  maxLength: 60,
  size: "max",
});
const owner = fc.constantFrom("here", "here", "away", "bot");

/** Do anything at all, then mend the link and play on to the end. `check` follows every step. */
function whateverHappens(owners, check, atTheEnd = () => {}) {
  const property = fc.asyncProperty(owners, deeds, async (seated, done) => {
    const top = await new Tabletop(seated).rest();
    for (const [deed, seat] of done) {
      await DEEDS[deed](top, seat);
      await settled();
      check(top);
    }
    top.table.welcome();
    for (let turns = 0; (await top.rest()).table.rounds; turns++) {
      assert(turns < 30, "The table waits for this device, which asks nobody.");
      const [seat] = elsewhere(top);
      if (seat === undefined) top.press();
      else top.table.move(seat);
      check(top);
    }
    atTheEnd(top);
  });
  return fc.assert(property, { seed: 1, numRuns: 500 });
}

test("whatever happens, a shared device has no hand in it but its holder's", async () => {
  let sightings = 0;
  await whateverHappens(fc.tuple(fc.constant("here"), fc.constant("here"), owner), (top) => {
    for (const { seat, holder } of top.sightings.splice(0)) {
      assert.equal(seat, holder);
      sightings++;
    }
    for (const seat of top.screen.hands) assert.equal(seat, top.holder);
    if (top.screen.covered) assert.equal(top.screen.hands.size, 0);
  });
  assert(sightings > 1000);
});

test("whatever happens, events play in order and once, and the game ends with one finale", () =>
  whateverHappens(
    fc.tuple(owner, owner, owner),
    ({ screen: { played } }) => assert(played.every((rev, n) => !n || rev > played[n - 1])),
    ({ screen, flow, table }) => {
      assert.deepEqual([screen.finales, flow.position.rev], [1, table.rev]);
      assert.deepEqual([screen.covered, screen.offered], [none, none]);
    },
  ));
