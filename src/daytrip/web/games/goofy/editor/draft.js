// An edition while it is edited. Its roads hold spaces' numbers, so they follow any change of name.

/** @import { Edition } from "../types.js" */
/** @typedef {Omit<Edition["map"], "roads"> & {roads: number[][]}} DraftMap */
/** @typedef {Omit<Edition, "map"> & {map: DraftMap}} Draft */
/** @typedef {import("../../../shell/screens/editor/tools.js").Session<Draft>} Session */

/** @param {Edition} edition @returns {Draft} */
export function draftOf(edition) {
  const names = edition.map.spaces.map(({ name }) => name);
  const roads = edition.map.roads.map((road) => road.map((name) => names.indexOf(name)));
  const map = { ...edition.map, roads };
  // A file with many problems may not have been told of a road to no space.
  if (roads.flat().includes(-1)) cut(map, (ends) => ends.includes(-1));
  return { ...edition, map };
}

/** @param {Draft} draft @returns {Edition} */
export function editionOf(draft) {
  const roads = draft.map.roads.map((road) => road.map((space) => draft.map.spaces[space].name));
  return { ...draft, map: { ...draft.map, roads } };
}

/** Each pair of spaces that a road joins. @param {DraftMap} map */
export function stretches({ roads }) {
  return roads.flatMap((road) => road.slice(1).map((to, i) => [road[i], to]));
}

/** @param {DraftMap} map @param {number} space */
export function neighbours(map, space) {
  const ends = stretches(map).filter((pair) => pair.includes(space));
  return [...new Set(ends.flat())].filter((other) => other !== space);
}

/** Lay a road through these spaces, wherever there is none yet. @param {DraftMap} map @param {number[]} stops */
export function join(map, stops) {
  for (let i = 1; i < stops.length; i++) {
    const [from, to] = [stops[i - 1], stops[i]];
    if (neighbours(map, from).includes(to)) continue;
    const last = map.roads.at(-1);
    if (i > 1 && last?.at(-1) === from) last.push(to);
    else map.roads.push([from, to]);
  }
}

/** Take away every stretch that is unwanted. @param {DraftMap} map @param {(ends: number[]) => boolean} unwanted */
export function cut(map, unwanted) {
  map.roads = map.roads.flatMap((road) => {
    const parts = [[road[0]]];
    for (let i = 1; i < road.length; i++) {
      if (unwanted([road[i - 1], road[i]])) parts.push([]);
      parts[parts.length - 1].push(road[i]);
    }
    return parts.filter((part) => part.length > 1);
  });
}

/** @param {DraftMap} map @param {number} space */
export function removeSpace(map, space) {
  cut(map, (ends) => ends.includes(space));
  map.spaces.splice(space, 1);
  map.roads = map.roads.map((road) => road.map((stop) => (stop > space ? stop - 1 : stop)));
}
