// The people who play on this device. Everything refers to a person by an id, which never leaves
// the device but in a backup file. What is played by nobody in particular is the nameless guest's.

import { forget, load, names, save } from "./storage.js";
import { folded, newId, tidied } from "./store/ids.js";
import { joinedPerson } from "./store/merge.js";

/** @import { Entry } from "./store/merge.js" */
/** @import { Hat } from "./ui/hats.js" */

export const AGES = /** @type {const} */ (["little", "child", "grown"]);
/** @typedef {(typeof AGES)[number]} Age */

/**
 * @typedef {object} Details
 * @property {string} name
 * @property {number} face
 * @property {Age} [age] unknown for people from release 1.1
 * @property {Hat} [hat] the one that they wear
 * @property {Hat[]} [hats] those that they have been given
 * @property {boolean} [easier] whether they play the toy box's easier toys
 * @property {number} [seen] how many stamps their passport had when last opened
 */
/**
 * @typedef {object} Identity
 * @property {string} id
 * @property {string[]} ids theirs, and those of the passports that were joined to theirs
 * @property {string[]} formerly their earlier names, folded
 * @property {number} since
 */
/** @typedef {Details & Identity} Person */
/** @typedef {Record<string, Entry>} Fields a person as stored: each field has its own time */

const PREFIX = "person.";
/** The names of these fields end in their value, so that merging never drops one. */
const [SAME_AS, WAS] = ["same:", "was:"];

/** @param {string[]} keys @param {string} prefix */
function endings(keys, prefix) {
  return keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
}

/** @param {string} id @returns {Fields} */
function fieldsOf(id) {
  return load(PREFIX + id, {});
}

/** The ids that stand for one person each. */
function groups() {
  const all = endings(names(), PREFIX);
  const groupOf = new Map(all.map((id) => [id, [id]]));
  for (const id of all)
    for (const other of endings(Object.keys(fieldsOf(id)), SAME_AS)) {
      const both = [...new Set([id, other].flatMap((each) => groupOf.get(each) ?? []))].sort();
      for (const each of both) groupOf.set(each, both);
    }
  return [...new Set(groupOf.values())];
}

/** @param {string[]} ids @returns {Person} */
function assembled(ids) {
  const fields = ids.map(fieldsOf).reduce(joinedPerson);
  const plain = Object.entries(fields).filter(([key]) => !key.includes(":"));
  const details = Object.fromEntries(plain.map(([key, { value }]) => [key, value ?? undefined]));
  const formerly = endings(Object.keys(fields), WAS);
  return /** @type {Person} */ ({ since: 0, ...details, id: ids[0], ids, formerly });
}

/** Everybody, in the order they came. */
export function people() {
  const all = groups().map(assembled);
  return all.sort((a, b) => a.since - b.since || (a.id < b.id ? -1 : 1));
}

/** Those with a name. */
export function family() {
  return people().filter(({ name }) => name);
}

/** Undefined for someone who has been deleted. @param {string | undefined} id "" is the guest */
export function personOf(id) {
  return people().find(({ ids, name }) => (id === "" ? !name : id && ids.includes(id)));
}

/** @param {string} one @param {string} other */
export function sameName(one, other) {
  return folded(one) === folded(other);
}

/** @param {string} name */
export function personNamed(name) {
  return people().find((person) => sameName(person.name, name));
}

/** @param {string} id @param {Record<string, unknown>} changes */
function write(id, changes) {
  const times = Object.values((personOf(id)?.ids ?? []).map(fieldsOf).reduce(joinedPerson, {}));
  // Another device's clock may be ahead of this one's.
  const at = Math.max(Date.now(), ...times.map((field) => field.at + 1));
  const dated = Object.entries(changes).map(([key, value]) => [key, { value: value ?? null, at }]);
  save(PREFIX + id, { ...fieldsOf(id), ...Object.fromEntries(dated) });
  return /** @type {Person} */ (personOf(id));
}

/** @param {string} id @param {Partial<Details>} changes */
export function changePerson(id, changes) {
  const person = personOf(id);
  if (!person) return undefined;
  if (changes.name === undefined) return write(person.id, changes);
  const name = tidied(changes.name);
  return write(person.id, { ...changes, name, [WAS + folded(person.name)]: true });
}

/**
 * The person of this name, who is made if there is none. The first to be named takes over what
 * the guest has played.
 * @param {Partial<Details> & {name: string}} details
 * @returns {Person}
 */
export function addPerson({ name, ...details }) {
  const known = personNamed(name);
  if (known) return write(known.id, details);
  const all = people();
  if (all.length === 1 && !all[0].name)
    return /** @type {Person} */ (changePerson(all[0].id, { name, ...details }));
  let face = 0;
  while (all.some((other) => other.face === face)) face++;
  const since = Math.max(Date.now(), ...all.map((other) => other.since + 1));
  return write(newId(), { ...details, name: tidied(name), face: details.face ?? face, since });
}

/** Make one person of two, who looks like the second. Both ids go on working. @param {string} id @param {string} into */
export function joinPeople(id, into) {
  const [one, other] = [personOf(id), personOf(into)];
  if (!one || !other || one.id === other.id) return other;
  write(one.id, { [SAME_AS + other.id]: true, [WAS + folded(one.name)]: true });
  const { name, face, since, age = one.age, hat = one.hat } = other;
  const hats = [...new Set([...(other.hats ?? []), ...(one.hats ?? [])])];
  return write(other.id, { name, face, since, age, hat, hats });
}

/** With their passport. @param {string} id */
export function forgetPerson(id) {
  const theirs = personOf(id)?.ids.flatMap((each) => [PREFIX + each, `passport.${each}`]);
  return forget((name) => !!theirs?.includes(name));
}

/** The id of who last said that they were playing alone here, or of the first of the family, or "". */
export function currentPlayer() {
  const [named, chosen] = [family(), load("player", "")];
  return (named.find(({ ids }) => ids.includes(chosen)) ?? named[0])?.id ?? "";
}

/** @param {string} id */
export function choosePlayer(id) {
  save("player", id);
}
