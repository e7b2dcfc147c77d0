// The editor's controls. Each applies a change at once, so that nothing typed is ever left behind.

import { t } from "../../../text/index.js";
import { fieldOf, iconButton } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { problemList } from "./problems.js";

/** @import { Attributes, Child } from "../../ui/dom.js" */
/** @import { Worded } from "./tools.js" */

/** @param {string} label @param {string} value @param {(text: string) => unknown} change */
export function textField(label, value, change) {
  const oninput = (/** @type {Event} */ event) => change(fieldOf(event).value);
  const field = h("input", { value, oninput, autocomplete: "off", enterkeyhint: "done" });
  return h("label", { class: "field" }, h("span", {}, label), field);
}

/**
 * A number with minus and plus. It stops at zero: any other limit is the server's to state.
 * @param {string} label
 * @param {number} value
 * @param {(value: number) => unknown} change
 * @param {{typed?: boolean}} [options] one that is not `typed` only steps
 */
export function stepper(label, value, change, { typed = true } = {}) {
  const by = (/** @type {"minus" | "plus"} */ name, /** @type {number} */ next) =>
    iconButton(name, t(`editor.${name}`, { label }), () => change(Math.max(0, next)), {
      "data-repeats": true,
      disabled: name === "minus" && value <= 0,
    });
  const oninput = (/** @type {Event} */ event) => {
    const number = fieldOf(event).valueAsNumber;
    if (Number.isFinite(number)) change(number);
  };
  const onblur = (/** @type {Event} */ event) => {
    fieldOf(event).value = `${value}`;
  };
  const entry = { type: "number", inputmode: "decimal", step: "any", value, oninput, onblur };
  return h(
    "div",
    { class: "ed-stepper", role: "group", "aria-label": label },
    by("minus", value - 1),
    typed ? h("input", { ...entry, "aria-label": label }) : h("output", {}, value),
    by("plus", value + 1),
  );
}

/**
 * One of a set of pictures to pick from.
 * @param {string} label
 * @param {Child} picture
 * @param {boolean} picked
 * @param {() => unknown} pick
 * @param {Attributes} [attributes]
 */
export function option(label, picture, picked, pick, attributes = {}) {
  const all = { class: "ed-option", "aria-pressed": picked, onclick: pick, ...attributes };
  return h("button", all, picture, h("span", {}, label));
}

/** @param {string} label @param {Child} all */
export function options(label, all) {
  return h("div", { class: "ed-options", role: "group", "aria-label": label }, all);
}

/** A part of the box, with its problems. @param {string} title @param {Worded[]} problems @param {Child[]} children */
export function part(title, problems, ...children) {
  const attributes = { class: "panel ed-part", "data-faulty": problems.length > 0 };
  return h("section", attributes, h("h2", {}, title), ...children, problemList(problems));
}

/** A picture with what sets its value. @param {Child} picture @param {Child} caption @param {Child[]} controls */
export function piece(picture, caption, ...controls) {
  return h("div", { class: "ed-piece" }, picture, caption && h("b", {}, caption), ...controls);
}

/** Something to work on, with its tools beside or under it. @param {Child} work @param {Child[]} tools */
export function split(work, ...tools) {
  const panel = { class: "ed-tools", tabindex: 0, role: "group", "aria-label": t("editor.tools") };
  /** What a tap on the work has selected is shown at the top of the tools. @param {Event} event */
  const onpointerup = ({ target, currentTarget }) => {
    const beside = /** @type {Element} */ (currentTarget).lastElementChild;
    if (!beside?.contains(/** @type {Node} */ (target))) beside?.scrollTo(0, 0);
  };
  return h("div", { class: "ed-split", onpointerup }, work, h("div", panel, ...tools));
}
