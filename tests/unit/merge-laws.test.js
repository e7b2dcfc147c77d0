// Clocks tie and values collide here far more often than in a family's life.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { placeFor } from "../../src/daytrip/web/shell/store/copies.js";
import { merged } from "../../src/daytrip/web/shell/store/merge.js";

const always = (...property) => fc.assert(fc.property(...property), { seed: 1, numRuns: 300 });
const shape = (fields, options) => fc.record(fields, { ...options, noNullPrototype: true });
const byKey = (value) => fc.dictionary(fc.constantFrom(..."abc"), value, { noNullPrototype: true });
const few = fc.nat(2);
const entryOf = (value) => shape({ value, at: few });

const outcome = shape({ won: fc.boolean(), score: few });
const some = { requiredKeys: [] };
const ENTRIES = {
  settings: entryOf(byKey(few)),
  "kept.goofy.1": entryOf(shape({ photo: fc.constantFrom(..."ab"), drawn: fc.boolean() }, some)),
  "person.1": entryOf(byKey(entryOf(few))),
  "passport.1": entryOf(
    shape({
      trips: byKey(shape({ seat: few, rev: few, medal: few, outcome }, { requiredKeys: ["seat"] })),
      stamps: byKey(fc.constantFrom("one game", "another")),
      levels: byKey(shape({ stars: few, best: fc.option(few), lowest: fc.constant(true) })),
    }),
  ),
};

for (const [name, entry] of Object.entries(ENTRIES))
  test(`copies of ${name} merge alike in any order and grouping, and twice is as once`, () => {
    const merge = (a, b) => merged(name, a, b);
    always(entry, entry, entry, (a, b, c) => {
      const before = structuredClone([a, b, c]);
      assert.deepEqual(merge(a, b), merge(b, a));
      assert.deepEqual(merge(merge(a, b), c), merge(a, merge(b, c)));
      assert.deepEqual(merge(merge(a, b), b), merge(a, b));
      assert.deepEqual([a, b, c], before);
    });
  });

test("a passport loses no game, win, stamp, star or best score, however old its copy", () => {
  const passport = ENTRIES["passport.1"];
  always(passport, passport, (a, b) => {
    const { trips, stamps, levels } = merged("passport.1", a, b).value;
    for (const [id, trip] of Object.entries(a.value.trips)) {
      assert(trips[id] && (trips[id].outcome || !trip.outcome));
      assert(trips[id].outcome?.won || !trip.outcome?.won);
    }
    for (const id of Object.keys(a.value.stamps)) assert(stamps[id]);
    for (const [id, { stars, best }] of Object.entries(a.value.levels)) {
      assert(levels[id].stars >= stars);
      assert((levels[id].best ?? Infinity) <= (best ?? Infinity));
    }
  });
});

test("a game's entry in a passport never goes back to an earlier one", () => {
  const additions = [
    { rev: 9 },
    { rev: 10 },
    { fairPlay: { age: "child", shortfall: 1 } },
    { outcome: { won: false, score: 3 } },
    { medal: "company" },
  ];
  const passport = (trip) => ({ value: { trips: { trip }, stamps: {}, levels: {} }, at: 1 });
  const trip = { seat: 0 };
  for (const added of additions) {
    const [before, after] = [passport({ ...trip }), passport(Object.assign(trip, added))];
    assert.deepEqual(merged("passport.1", before, after), after);
  }
});

test("a board keeps its photo when it meets a later copy that has none", () => {
  const [traced, opened] = [{ photo: "1" }, {}].map((value, at) => ({ value, at }));
  assert.equal(merged("kept.goofy.1", traced, opened).value.photo, "1");
});

test("each field of a person is the one that was written last", () => {
  const person = ENTRIES["person.1"];
  always(person, person, (a, b) => {
    const { value } = merged("person.1", a, b);
    for (const [key, field] of Object.entries(a.value))
      if (field.at > (b.value[key]?.at ?? -1)) assert.deepEqual(value[key], field);
  });
});

test("of a game's copies, a device keeps just those that no other has gone past", () => {
  const trail = fc.string({ unit: fc.constantFrom("A", "B"), maxLength: 4 });
  always(fc.array(trail), (trails) => {
    const kept = new Map();
    for (const trail of trails) {
      const copy = { id: "game", trail, toy: 0 };
      const id = placeFor(copy, [...kept.values()]);
      if (id) kept.set(id, { ...copy, id });
    }
    const passed = (trail) => trails.some((other) => other !== trail && other.startsWith(trail));
    const furthest = [...new Set(trails)].filter((trail) => !passed(trail));
    assert.deepEqual([...kept.values()].map(({ trail }) => trail).sort(), furthest.sort());
  });
});
