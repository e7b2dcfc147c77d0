// The catalogue of all the page's text: one file for each language and section.
//
// A section default-exports flat keys. `t("shell.handOver", { name })` reads `handOver` in
// shell.js and fills in `{name}`. An entry such as `{ one: "a card", other: "{count} cards" }` is
// chosen by `count`.

import { noted } from "../shell/readings.js";
import { settings } from "../shell/settings.js";
import { opened } from "../shell/storage.js";

/**
 * @typedef {string | ({other: string} & Partial<Record<Intl.LDMLPluralRule, string>>)} Entry
 * @typedef {Record<string, Entry>} Section
 */

export const LANGUAGES = { en: "English", fr: "Français" };

/** Direction controls, and the blocks that Unicode keeps for right-to-left scripts. */
const DIRECTED =
  /[\p{Bidi_Control}\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const ISOLATED = /\u2068\P{Bidi_Control}*\u2069/gu;

/** @type {Map<string, Entry>} */
const entries = new Map();
/** @type {Set<string>} */
const sections = new Set();
/** By language, since they are slow to make. @type {Record<string, Intl.PluralRules>} */
const plurals = {};

export function language() {
  const wanted = [settings.language, ...navigator.languages].map((tag) => tag.slice(0, 2));
  return wanted.find((code) => code in LANGUAGES) ?? "en";
}

/** The language with the browser's region, for lists and dates. */
export function locale() {
  return navigator.languages.find((tag) => tag.startsWith(language())) ?? language();
}

/** Load sections in the present language. @param {string[]} names */
export async function loadText(...names) {
  await opened;
  const load = async (/** @type {string} */ name) => {
    /** @type {{default: Section}} */
    const section = await import(`./${language()}/${name}.js`);
    sections.add(name);
    for (const [key, entry] of Object.entries(section.default))
      entries.set(`${name}.${key}`, entry);
  };
  await Promise.all(names.map(load));
}

/** Load every section in use again, after a change of language. */
export function reloadText() {
  return loadText(...sections);
}

/** Where the app has its own words for something, they come first. @param {string} key */
function entryOf(key) {
  return noted(() => entries.get(`app.${key}`) ?? entries.get(key));
}

/** @param {string} key */
export function hasText(key) {
  return entryOf(key) !== undefined;
}

/** @param {number} count */
function pluralOf(count) {
  const code = language();
  plurals[code] ??= new Intl.PluralRules(code);
  return plurals[code].select(count);
}

/**
 * @param {string} key
 * @param {Record<string, string | number>} [params]
 */
export function t(key, params = {}) {
  const entry = entryOf(key);
  if (entry === undefined) {
    console.error(`No text for ${key}`);
    return key;
  }
  const text =
    typeof entry === "string" ? entry : (entry[pluralOf(Number(params.count))] ?? entry.other);
  return text.replace(/\{(\w+)\}(\.?)/g, (_, name, stop) => {
    const value = `${params[name]}`;
    // A sentence that ends in "P.J." has its full stop already.
    return isolate(value) + (value.endsWith(".") ? "" : stop);
  });
}

/**
 * Keep someone's text from turning the sentence around it: what runs from right to left is wrapped
 * in Unicode's isolates, and its own direction controls are dropped.
 * @param {string} text
 */
export function isolate(text) {
  if (!DIRECTED.test(text.replace(ISOLATED, ""))) return text;
  const plain = text.replace(/\p{Bidi_Control}/gu, "");
  return DIRECTED.test(plain) ? `\u2068${plain}\u2069` : plain;
}

/** "Max, Zoë and Bobby". @param {string[]} words */
export function listOf(words) {
  return new Intl.ListFormat(locale()).format(words.map(isolate));
}
