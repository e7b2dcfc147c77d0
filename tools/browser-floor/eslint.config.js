import tscompat from "@koddsson/eslint-plugin-tscompat";
import data from "@mdn/browser-compat-data" with { type: "json" };
import parser from "@typescript-eslint/parser";
import es from "eslint-plugin-es-x";
import { browserslist, OLDEST } from "./browsers.js";

const message = "The oldest supported browsers lack it.";

/** The members of an interface that one of the oldest browsers lacks, by MDN's data. */
function lacking(name) {
  const everywhere = ({ support }) =>
    Object.entries(OLDEST).every(([browser, oldest]) =>
      [support[browser]].flat().some((since) => {
        const plain = !since.flags && !since.prefix && !since.alternative_name;
        return plain && Number.parseFloat(`${since.version_added}`.replace("≤", "")) <= oldest;
      }),
    );
  const { __compat, ...members } = data.api[name];
  return Object.keys(members).filter((member) => !everywhere(members[member].__compat));
}

// tscompat passes over inherited members, static methods and the window's functions.
const inherited = ["Node", "Element", "HTMLElement", "SVGElement"].flatMap(lacking);
const statics = Object.keys(data.api).flatMap((object) =>
  lacking(object)
    .filter((member) => member.endsWith("_static"))
    .map((member) => ({ object, property: member.replace("_static", ""), message })),
);

export default {
  plugins: { tscompat, es },
  languageOptions: { parser, parserOptions: { projectService: true } },
  rules: {
    "tscompat/tscompat": ["error", { browserslist }],
    "no-restricted-globals": ["error", ...lacking("Window").map((name) => ({ name, message }))],
    "no-restricted-properties": [
      "error",
      ...[...new Set(inherited)].map((property) => ({ property, message })),
      ...statics,
    ],
    // Safari can run a module before an import of it that has one has finished (WebKit bug 242740).
    "es/no-top-level-await": "error",
    "es/no-import-attributes": "error",
    "es/no-regexp-duplicate-named-capturing-groups": "error",
    "es/no-regexp-modifiers": "error",
    "es/no-regexp-v-flag": "error",
    "es/no-using-declarations": "error",
  },
};
