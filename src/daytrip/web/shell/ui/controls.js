// The buttons, fields and sheets that the screens are made of.

import { t } from "../../text/index.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Attributes, Child, Listener } from "./dom.js" */
/** @import { IconName } from "./icons.js" */

/** The field that an event came from: the one in the page, whichever `draw` built the listener. @param {Event} event */
export function fieldOf({ target }) {
  return /** @type {HTMLInputElement} */ (target);
}

/**
 * A button, or a link that looks like one if `action` is an address.
 * @param {Child} label
 * @param {string | Listener} action
 * @param {{icon?: IconName, look?: string} & Attributes} [options]
 */
export function button(label, action, { icon: name, look = "", ...attributes } = {}) {
  const all = { class: `button ${look}`, ...attributes };
  const content = [name && icon(name), label && h("span", {}, label)];
  return typeof action === "string"
    ? h("a", { href: action, ...all }, content)
    : h("button", { onclick: action, ...all }, content);
}

/**
 * A round button that shows only an icon.
 * @param {IconName} name
 * @param {string} label
 * @param {string | Listener} action
 * @param {{look?: string} & Attributes} [options]
 */
export function iconButton(name, label, action, { look = "", ...attributes } = {}) {
  const named = { "aria-label": label, title: label, class: `round ${look}`, ...attributes };
  return button(null, action, { icon: name, ...named });
}

/**
 * @param {string} label
 * @param {[value: string, text: string][]} options
 * @param {string} value
 * @param {(value: string) => unknown} change
 * @param {Attributes} [attributes]
 */
export function select(label, options, value, change, attributes = {}) {
  const items = options.map(([key, text]) =>
    h("option", { value: key, selected: key === value }, text),
  );
  const onchange = (/** @type {Event} */ event) => change(fieldOf(event).value);
  const field = h("select", { onchange, ...attributes }, items);
  return h("label", { class: "field" }, h("span", {}, label), field);
}

/**
 * A checkbox, or with `type: "radio"` a radio button.
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} change
 * @param {Attributes} [attributes]
 */
export function toggle(label, checked, change, attributes = {}) {
  const onchange = (/** @type {Event} */ event) => change(fieldOf(event).checked);
  const box = h("input", { type: "checkbox", checked, onchange, ...attributes });
  return h("label", { class: "toggle" }, box, h("span", {}, label));
}

/**
 * @param {string} label
 * @param {"" | "image/*" | ".json,application/json"} accept only kinds that iOS knows: under any
 *   other, such as ".toml", it greys out every file
 * @param {(file: File) => unknown} chosen
 */
export function fileButton(label, accept, chosen) {
  const onchange = (/** @type {Event} */ event) => {
    const [file] = fieldOf(event).files ?? [];
    // So that the same file, once mended, can be chosen again.
    fieldOf(event).value = "";
    if (file) chosen(file);
  };
  const browse = (/** @type {Event} */ { currentTarget }) =>
    /** @type {HTMLElement} */ (/** @type {Element} */ (currentTarget).nextSibling).click();
  return [
    button(label, browse, { icon: "open" }),
    h("input", { type: "file", accept, hidden: true, onchange }),
  ];
}

/**
 * Open a dialog over the screen, in place of any other.
 * @param {string} title
 * @param {Child[]} children
 */
export function sheet(title, ...children) {
  closeSheet();
  const close = iconButton("close", t("shell.close"), closeSheet);
  const dialog = h(
    "dialog",
    { class: "sheet", "aria-label": title },
    h("div", { class: "sheet-head" }, h("h2", {}, title), close),
    h("div", { class: "sheet-body", tabindex: 0, role: "group", "aria-label": title }, ...children),
  );
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  document.getElementById("screen")?.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeSheet() {
  /** @type {HTMLDialogElement | null} */ (document.querySelector(".sheet[open]"))?.close();
}

/** The bar of a screen that is not a table. @param {string} title @param {Child[]} tools */
export function heading(title, ...tools) {
  document.title = `${title} · Daytrip`;
  const home = iconButton("home", t("shell.home"), "#");
  return h("header", { class: "bar" }, home, h("h1", { class: "bar-title" }, title), ...tools);
}
