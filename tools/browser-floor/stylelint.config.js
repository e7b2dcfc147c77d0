import { browserslist } from "./browsers.js";

// A browser that lacks one of these loses nothing that matters, or has it under a prefix.
const HARMLESS = [
  "properties.-webkit-tap-highlight-color",
  "properties.-webkit-touch-callout", // only iOS has the menu that it turns off
  "properties.accent-color",
  "properties.mask", // write -webkit-mask beside it
  "properties.paint-order", // on SVG text, every browser has it
  "properties.scrollbar-width",
  "properties.text-wrap",
  "properties.user-select", // write -webkit-user-select beside it
  "selectors.-webkit-inner-spin-button", // in Firefox, `appearance` hides it
];

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [true, { browserslist, allow: { features: HARMLESS, prefix: false } }],
    // What that plugin does not look for.
    "max-nesting-depth": 0, // Safari drops some nested rules before 17.2
    "function-disallowed-list": [
      "light-dark",
      "linear",
      "anchor",
      "contrast-color",
      "if",
      "round",
      "mod",
    ],
    "declaration-property-value-disallowed-list": { "/.*/": [/\(\s*from /] },
  },
};
