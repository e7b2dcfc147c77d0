import assert from "node:assert/strict";
import test from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";
import {
  BadBackup,
  isBackup,
  readBackup,
  writeBackup,
} from "../../src/daytrip/web/shell/store/backup-file.js";
import { placeFor } from "../../src/daytrip/web/shell/store/copies.js";
import { recordsOf } from "../../src/daytrip/web/shell/store/former.js";
import { originOf } from "../../src/daytrip/web/shell/store/ids.js";
import { merged } from "../../src/daytrip/web/shell/store/merge.js";

function generator(seed) {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

class Device {
  records = new Map();
  games = new Map();

  *items() {
    for (const [record, entry] of this.records) yield structuredClone({ record, ...entry });
    for (const game of this.games.values()) yield { game: { ...game } };
  }

  restore(items) {
    for (const { record, game, ...entry } of items) {
      if (record) this.records.set(record, merged(record, this.records.get(record), entry));
      const kin =
        game && [...this.games.values()].filter(({ id }) => originOf(id) === originOf(game.id));
      const id = game && placeFor(game, kin);
      if (id) this.games.set(id, { ...game, id });
    }
    return this;
  }

  /** Which of two ways that a game went keeps its first id is each device's own affair. */
  contents() {
    const games = [...this.games.values()].map(
      ({ id, trail, toy }) => `${originOf(id)} ${trail} ${toy}`,
    );
    return { records: Object.fromEntries(this.records), games: games.sort() };
  }
}

const copy = (id, trail = "", toy = 0) => ({
  id,
  version: "",
  rank: [1, 0, 0],
  trail,
  toy,
  listed: "{}",
  state: "",
  parts: [],
});

/** Three devices, whose clocks disagree, play, rename, save and restore at random. */
function lifeOf(seed) {
  const below = generator(seed);
  const pick = (all) => [...all][below([...all].length)];
  const devices = [new Device(), new Device(), new Device()];
  const [files, people] = [[], new Set()];
  for (let step = 0; step < 80; step++) {
    const [device, at] = [pick(devices), 3 + below(step + 1)];
    const write = (record, value) => device.restore([{ record, value, at }]);
    const person = pick([...device.records.keys()].filter((name) => name.startsWith("person.")));
    const passport = (more) =>
      person &&
      write(person.replace("person", "passport"), { trips: {}, stamps: {}, levels: {}, ...more });
    const game = pick(device.games.values());
    const begun = `${step}`.padStart(22, "g");
    pick([
      () => {
        people.add(`person.${step}`);
        write(`person.${step}`, { name: { value: "Ann", at }, face: { value: 0, at } });
      },
      () =>
        person &&
        write(person, {
          ...device.records.get(person).value,
          name: { value: `Annie ${step}`, at },
        }),
      () =>
        person && write(person, { ...device.records.get(person).value, face: { value: step, at } }),
      () => device.games.set(begun, copy(begun)),
      ...Array(4).fill(
        () => game && Object.assign(game, { trail: game.trail + pick(["AAAA", "BBBB"]), toy: 0 }),
      ),
      () => game && game.toy++,
      () => {
        const outcome = below(2) ? { outcome: { won: !below(2), score: below(3) } } : {};
        const trip = { game: "goofy", edition: "Short", seat: 0, ...outcome };
        const id = game && originOf(game.id);
        if (id) passport({ trips: { [id]: trip }, stamps: { [`goofy.${below(3)}`]: id } });
      },
      () =>
        passport({ levels: { "galleon.1": { stars: below(4), best: below(9), lowest: true } } }),
      () => write("kept.goofy.1", { edition: { name: `Board ${step}` } }),
      ...Array(2).fill(() => files.push([...device.items()])),
      ...Array(3).fill(() => device.restore(pick(files) ?? [])),
    ])();
  }
  return {
    devices,
    files: [...files, ...devices.map((device) => [...device.items()])],
    people,
    below,
  };
}

test("three devices that swap their files in any order, any number of times, agree", () => {
  let forks = 0;
  for (let seed = 1; seed <= 300; seed++) {
    const { devices, files, people, below } = lifeOf(seed);
    const [first, ...others] = [...devices, new Device()].map((device) => {
      const left = [...files, ...files];
      while (left.length) device.restore(left.splice(below(left.length), 1)[0]);
      return device;
    });
    for (const other of others)
      assert.deepEqual(other.contents(), first.contents(), `seed ${seed}`);

    const names = [...first.records.keys()].filter((name) => name.startsWith("person."));
    assert.deepEqual(new Set(names), people);
    const holders = (game) =>
      [...first.games.values()].filter(
        ({ id, trail }) => originOf(id) === originOf(game.id) && trail.startsWith(game.trail),
      );
    for (const { game } of files.flat()) assert.ok(!game || holders(game).length, `seed ${seed}`);
    for (const game of first.games.values()) assert.equal(holders(game).length, 1, `seed ${seed}`);
    forks += [...first.games.keys()].filter((id) => id !== originOf(id)).length;
  }
  assert.ok(forks > 20, `only ${forks} games went two ways`);
});

test("a game that went two ways is there twice, however often the files go back and forth", () => {
  const id = "g".repeat(22);
  const [a, b] = ["AAAA", "BBBB"].map((move) =>
    new Device().restore([{ game: copy(id, `CCCC${move}`) }]),
  );
  b.restore(a.items());
  a.restore(b.items()).restore(b.items());
  assert.deepEqual(a.contents().games, [`${id} CCCCAAAA 0`, `${id} CCCCBBBB 0`]);
  assert.equal(a.games.get(id).trail, "CCCCAAAA");
});

test("a new name outlasts a backup of release 1.1, and a new face from elsewhere", () => {
  const former = (at) =>
    [...recordsOf({ passports: [{ name: "Ann", face: 1 }] }, at)].map(([record, entry]) => ({
      record,
      ...entry,
    }));
  const [{ record, value }] = former(2);
  const changed = (fields) => ({ record, value: { ...value, ...fields }, at: 9 });
  const device = new Device().restore([changed({ name: { value: "Annie", at: 8 } })]);
  device.restore([...former(1), changed({ face: { value: 5, at: 9 } })]);
  const { name, face } = device.records.get(record).value;
  assert.deepEqual([name.value, face.value, device.records.size], ["Annie", 5, 2]);
});

test("what is malformed in release 1.1's storage is left out, and the rest comes", () => {
  for (const passports of [{}, [null], "Ann", [{ name: 3 }], undefined])
    assert.deepEqual(
      [
        ...recordsOf(
          { passports, "kept.goofy.x": {}, contest: [], settings: { speed: 2 } },
          2,
        ).keys(),
      ],
      ["settings"],
    );
  const records = recordsOf(
    { passports: [{ name: "Ann", trips: { a: null }, stamps: { s: "a" } }] },
    2,
  );
  assert.deepEqual([...records.values()][1].value, { trips: {}, stamps: { s: "a" }, levels: {} });
});

async function itemsIn(file) {
  const items = [];
  for await (const item of readBackup(file)) items.push(item);
  return items;
}

test("whatever is saved is read back", async () => {
  const photo = { photo: "1", jpeg: "AAAA".repeat(2 ** 20) };
  const items = [
    ...lifeOf(1).files.flat(),
    photo,
    { record: "player", value: "Zoë\n\u2028", at: 5 },
  ];
  const file = await writeBackup(items);
  assert.ok(await isBackup(file));
  assert.deepEqual(await itemsIn(file), items);
});

test("a backup that was unpacked, and then saved by an editor, is read the same", async () => {
  const items = lifeOf(1).files.flat();
  const text = `${gunzipSync(await (await writeBackup(items)).arrayBuffer())}`;
  for (const content of [text, text.trim(), `\ufeff${text.replaceAll("\n", " \r\n\r\n")}`]) {
    assert.ok(await isBackup(new Blob([content])));
    assert.deepEqual(await itemsIn(new Blob([content])), items);
  }
  await assert.rejects(itemsIn(new Blob([text.slice(0, -5)])), BadBackup);
});

test("a file that is not a whole backup is refused", async () => {
  const whole = await writeBackup(lifeOf(1).files.flat());
  const around = (line) =>
    gzipSync(`{"daytrip":"backup","format":2}\n${line}\n{"daytrip":"end"}\n`);
  assert.equal((await itemsIn(new Blob([around('{"record":"a","at":1,"value":1}')]))).length, 1);
  for (const content of [
    "",
    "{}",
    whole.slice(0, whole.size - 40),
    gzipSync('{"daytrip":"backup","format":2}\n'),
    gzipSync('{"daytrip":"backup","format":3}\n{"daytrip":"end"}\n'),
    around(`{"record":"a","at":1,"value":${"[".repeat(100_000)}${"]".repeat(100_000)}}`),
    around('{"record":"person.1","at":1,"value":[null]}'),
    around('{"game":{"id":"../x"}}'),
    around("null"),
    around("x".repeat(33 * 2 ** 20)),
  ])
    await assert.rejects(itemsIn(new Blob([content])), BadBackup);
});
