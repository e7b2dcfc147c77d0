import assert from "node:assert/strict";
import { test } from "node:test";
import {
  placeStop,
  removeSpace,
  withRailway,
} from "../../src/daytrip/web/games/disneyland/editor/railway.js";
import { Stroke } from "../../src/daytrip/web/games/goofy/editor/stroke.js";

const round = (turn, radius) =>
  [Math.cos, Math.sin].map((along) => Math.round(500 + radius * along(turn * 2 * Math.PI)));
const stopsOf = (park) => withRailway(park).spaces.flatMap(({ rail }) => (rail ? [`${rail}`] : []));

/** A loop of 20 spaces, with a placed stop at every `step`th. */
function parkWith(step) {
  const spaces = Array.from({ length: 20 }, (_, n) => ({ kind: "path", at: round(n / 20, 300) }));
  const park = { size: [1000, 1000], castle: [500, 500], spaces };
  for (let n = 0; n < 20; n += step) placeStop(park, n, round(n / 20, 450));
  return [park, spaces.flatMap(({ rail }) => (rail ? [`${rail}`] : []))];
}

test("placed stops stay, in order, wherever a space is added or removed", () => {
  for (const step of [2, 4, 6])
    for (let place = 1; place < 20; place++) {
      const [park, placed] = parkWith(step);
      const kept = () => stopsOf(park).filter((stop) => placed.includes(stop));
      const before = withRailway(park);
      park.spaces.splice(place, 0, { kind: "path", at: round((place - 0.5) / 20, 300) });
      assert.deepEqual(kept(), placed);
      removeSpace(park.spaces, place);
      assert.deepEqual(withRailway(park), before);
      removeSpace(park.spaces, place);
      assert.deepEqual(kept(), placed);
      assert.equal(stopsOf(park).length, 10);
    }
});

test("a stop that a neighbour lends is moved, not doubled", () => {
  const [park] = parkWith(2);
  removeSpace(park.spaces, 1);
  const old = stopsOf(park)[3];
  placeStop(park, 6, [1, 1]);
  assert.equal(stopsOf(park)[3], "1,1");
  assert.ok(!stopsOf(park).includes(old));
});

test("a road goes through what a drag passes, and on to what it is aimed at", () => {
  const towns = [0, 100, 200].map((x) => [x, 0]).concat([[100, 100]]);
  const road = (...drag) => {
    const stroke = new Stroke(towns, 0, { passing: 20, short: 65 });
    return drag.map((at) => stroke.extend(at)).at(-1);
  };
  assert.deepEqual(road([205, 5]), [0, 1, 2]);
  assert.deepEqual(road([52, 6]), [0, 1]);
  assert.deepEqual(road([100, 0], [104, 55]), [0, 1, 3]);
  assert.deepEqual(road([125, 0]), [0, 1], "overshooting adds nothing");
  assert.deepEqual(road([0, -90]), [0]);
  assert.deepEqual(road([200, 0], [100, 0]), [0, 1], "going back takes a stretch up");
});
