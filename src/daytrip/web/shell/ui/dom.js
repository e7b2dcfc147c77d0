// Build HTML and SVG. Whatever is given as a child or a value stays text.

const SVG = "http://www.w3.org/2000/svg";

/**
 * @typedef {Node | string | number | null | undefined | false} Leaf
 * @typedef {Leaf | readonly (Leaf | readonly Leaf[])[]} Child
 * @typedef {string | number | boolean | null | undefined} Value
 * @typedef {{handle(event: Event): unknown}["handle"]} Listener
 * @typedef {Record<string, Value | Listener | Record<string, string | number>>} Attributes
 */

/** Each parse leaves a parser behind for the garbage collector, so `art` copies. @type {Map<string, SVGGElement>} */
const parsed = new Map();
const MOST_PARSED = 500;

/** Each element's listeners by event type, which `draw` swaps. @type {WeakMap<EventTarget, Record<string, Listener>>} */
export const listeners = new WeakMap();

/** @param {Element} element @param {string} type @param {Listener} listener */
export function listen(element, type, listener) {
  listeners.set(element, { ...listeners.get(element), [type]: listener });
  element.addEventListener(type, dispatch);
}

/** @this {Element} @param {Event} event */
function dispatch(event) {
  listeners.get(this)?.[event.type]?.(event);
}

/**
 * Set attributes. `onclick` and its kin set listeners, `style` takes an object of CSS properties,
 * and false or null removes an attribute (but for `aria-*`, where false is a value).
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const aria = name.startsWith("aria-");
    if (typeof value === "function") listen(element, name.slice(2), value);
    else if (value == null || (value === false && !aria)) element.removeAttribute(name);
    else if (typeof value === "object") {
      for (const [key, css] of Object.entries(value)) element.style.setProperty(key, `${css}`);
    } else element.setAttribute(name, value === true && !aria ? "" : `${value}`);
  }
  return element;
}

/**
 * Replace an element's children, leaving out null and false. To update them, see `draw`.
 * @template {ParentNode} E
 * @param {E} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren();
  return append(element, children);
}

/** @template {ParentNode} E @param {E} element @param {readonly Child[]} children */
function append(element, children) {
  for (const child of children) {
    if (Array.isArray(child)) append(element, child);
    else if (child instanceof Node) element.appendChild(child);
    else if (child != null && child !== false) element.append(`${child}`);
  }
  return element;
}

/**
 * An HTML element: `h("button", { class: "button", onclick }, name)`.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return set(append(document.createElement(tag), children), attributes);
}

/**
 * An SVG element: `s("circle", { r: 5 })`.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function s(tag, attributes = {}, ...children) {
  return set(append(document.createElementNS(SVG, tag), children), attributes);
}

/**
 * A group drawn from SVG markup: art`<circle r="9" fill="${colour}"/>`. Values are escaped.
 * @param {TemplateStringsArray} markup
 * @param {(string | number)[]} values
 */
export function art(markup, ...values) {
  const escaped = values.map((value) =>
    `${value}`.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`),
  );
  const text = String.raw({ raw: markup }, ...escaped);
  const group = parsed.get(text) ?? Object.assign(s("g"), { innerHTML: text });
  if (parsed.size >= MOST_PARSED) parsed.clear();
  parsed.set(text, group);
  return /** @type {SVGGElement} */ (group.cloneNode(true));
}

/**
 * A decorative `<svg>` to put among HTML.
 * @param {string} viewBox
 * @param {Child[]} children
 */
export function picture(viewBox, ...children) {
  return s("svg", { viewBox, class: "picture", "aria-hidden": true }, ...children);
}

/**
 * Add a style sheet: `await loadStyle(new URL("board.css", import.meta.url))`.
 * @param {URL} url
 */
export function loadStyle(url) {
  return new Promise((onload, onerror) => {
    document.head.append(h("link", { rel: "stylesheet", href: url.href, onload, onerror }));
  });
}
