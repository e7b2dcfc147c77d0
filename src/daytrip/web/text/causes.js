// Translates the server's own sentences about a faulty file, which it shares with the command line.

import french from "./causes-fr.js";
import { language } from "./index.js";

/** @type {Record<string, Record<string, string>>} */
const WORDINGS = { fr: french };

/** @param {string} wording */
function pattern(wording) {
  const parts = wording.split(/\{\d\}/).map((part) => part.replace(/[^\w ]/g, "\\$&"));
  return new RegExp(`^${parts.join("(.+?)")}$`);
}

/**
 * A sentence in the page's language. What is not the server's own wording stays as it is.
 * @param {string} english
 * @returns {string}
 */
export function cause(english) {
  const wordings = WORDINGS[language()] ?? {};
  for (const wording of Object.keys(wordings).sort((a, b) => b.length - a.length)) {
    const blanks = english.match(pattern(wording))?.slice(1);
    if (blanks) return wordings[wording].replace(/\{(\d)\}/g, (_, index) => cause(blanks[index]));
  }
  return english;
}
