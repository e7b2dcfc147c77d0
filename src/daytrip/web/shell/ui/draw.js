// Keeps a part of the page like the state behind it: describe it afresh, and only
// what differs is changed.
//
//   draw(list, seats.map((seat) => h("li", { "data-key": seat.id }, button(seat.name, pick))));
//
// Elements already there stay, with their focus, caret, open menu and any finger on them. So what
// is built for `draw` is only a description: give it listeners as `onclick` attributes, and let
// them find their element in the event.

import { withReadings } from "../readings.js";
import { fill, listen, listeners } from "./dom.js";

/** @import { Child } from "./dom.js" */

const CONTROLS = ':is(button, a[href], [tabindex="0"]):not(:disabled, [hidden])';

/** What each placeholder stands for. @type {WeakMap<Node, () => Element>} */
const placeholders = new WeakMap();
/** The keys of placeholders, and of the elements that took their places. @type {WeakMap<Node, unknown>} */
const keys = new WeakMap();
/** For what a `memo` built, whether anything that it read has changed. @type {WeakMap<Node, () => boolean>} */
const outdated = new WeakMap();
/** @type {WeakMap<object, number>} */
const serials = new WeakMap();
let lastSerial = 0;

/** The field being typed in, whose text is the user's until they leave it. @type {EventTarget | null} */
let typing = null;
for (const type of ["input", "focusout"])
  addEventListener(
    type,
    ({ target }) => {
      typing = type === "input" ? target : null;
    },
    { capture: true },
  );

/**
 * Make an element's children like these. Each is matched with the first that has the same tag and
 * the same `data-key` or `id`: give one to whatever comes, goes or moves among its like.
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children
 */
export function draw(element, ...children) {
  keepFocus(element, () => patchChildren(element, fill(new DocumentFragment(), ...children)));
  return element;
}

/**
 * In a description, an element that you hold and change yourself. `draw` only puts it in place.
 * @param {Element} element
 */
export function keep(element) {
  return placeholder(element, () => realiseWithin(element));
}

/**
 * In a description, a costly picture, `build(...facts)`, that is neither built nor touched while the
 * function, its facts and what it read of the store, the settings and the text stay the same. Give
 * it a top-level function: a closure is a new function each time, and so is built each time.
 * @template {unknown[]} Facts
 * @param {(...facts: Facts) => Element} build
 * @param {Facts} facts
 */
export function memo(build, ...facts) {
  return placeholder(JSON.stringify([build, facts], comparable), () => {
    const { result, changed } = withReadings(() => realiseWithin(build(...facts)));
    outdated.set(result, changed);
    return result;
  });
}

/**
 * Functions are compared by identity. What JSON cannot see into, such as a Map, counts as changed.
 * @param {string} _ @param {unknown} value
 */
function comparable(_, value) {
  if (typeof value === "function") {
    if (!serials.has(value)) serials.set(value, ++lastSerial);
    return { serial: serials.get(value) };
  }
  if (!value || typeof value !== "object" || Array.isArray(value)) return value;
  return Object.getPrototypeOf(value) === Object.prototype ? value : { serial: ++lastSerial };
}

/**
 * Make a change. If it takes the focus from a control in `region`, give it back, or else to the
 * control now in that place, or else to what holds the region.
 * @param {Element} region
 * @param {() => void} change
 */
export function keepFocus(region, change) {
  const focused = document.activeElement;
  if (!focused || !region.contains(focused)) return change();
  const place = [...region.querySelectorAll(CONTROLS)].indexOf(focused);
  change();
  const now = document.activeElement;
  if (now !== document.body && !(now === focused && place >= 0 && !now.matches(CONTROLS))) return;
  const controls = [...region.querySelectorAll(CONTROLS)];
  const stays = place < 0 ? focused.isConnected : controls.includes(focused);
  const heir = controls[Math.min(place, controls.length - 1)] ?? region.closest("[tabindex]");
  /** @type {HTMLElement | null} */ (stays ? focused : heir)?.focus({ preventScroll: true });
}

/** @param {unknown} key @param {() => Element} build */
function placeholder(key, build) {
  const node = new Comment();
  placeholders.set(node, build);
  keys.set(node, key);
  return node;
}

/** @param {Node} node */
function keyOf(node) {
  const name = node instanceof Element ? (node.getAttribute("data-key") ?? node.id) : "";
  return keys.get(node) ?? `${node.nodeName} ${name}`;
}

/** @param {Element} live @param {ParentNode} wanted */
function patchChildren(live, wanted) {
  if (!live.firstChild && !wanted.firstChild) return;
  /** @type {Map<unknown, ChildNode[]>} */
  const spare = new Map();
  for (let node = live.lastChild; node; node = node.previousSibling) {
    const key = outdated.get(node)?.() ? null : keyOf(node);
    spare.get(key)?.push(node) ?? spare.set(key, [node]);
  }
  const nodes = childrenOf(wanted).map((node) => {
    const match = spare.get(keyOf(node))?.pop();
    if (match && !placeholders.has(node)) patch(match, node);
    return match ?? realise(node);
  });
  for (const node of [...spare.values()].flat()) if (node.parentNode === live) node.remove();
  let next = live.firstChild;
  for (const node of nodes) {
    // Moving an element interrupts whoever is using it, so the others move round that one.
    const inUse = node.parentNode === live && node instanceof Element;
    if (node === next || (inUse && node.matches(":focus-within, :active"))) next = node.nextSibling;
    else live.insertBefore(node, next);
  }
}

/** @param {ParentNode} parent */
function childrenOf(parent) {
  const nodes = [];
  for (let node = parent.firstChild; node; node = node.nextSibling) nodes.push(node);
  return nodes;
}

/** Make a description fit to enter the page. @param {ChildNode} node @returns {ChildNode} */
function realise(node) {
  const built = placeholders.get(node)?.();
  if (built) keys.set(built, keys.get(node));
  return built ?? realiseWithin(node);
}

/** @template {Node} N @param {N} real */
function realiseWithin(real) {
  const walker = document.createTreeWalker(real, NodeFilter.SHOW_COMMENT);
  const inner = [];
  while (walker.nextNode()) inner.push(/** @type {Comment} */ (walker.currentNode));
  for (const comment of inner) if (placeholders.has(comment)) comment.replaceWith(realise(comment));
  return real;
}

/** @param {Node} live @param {Node} wanted */
function patch(live, wanted) {
  if (!(live instanceof Element && wanted instanceof Element)) {
    if (live.nodeValue !== wanted.nodeValue) live.nodeValue = wanted.nodeValue;
    return;
  }
  const [field, { value, checked }] = /** @type {HTMLInputElement[]} */ ([live, wanted]);
  patchAttributes(live, wanted);
  listeners.delete(live);
  for (const [type, listener] of Object.entries(listeners.get(wanted) ?? {}))
    listen(live, type, listener);
  patchChildren(live, wanted);
  if (field.checked !== checked) field.checked = checked;
  const described = live.matches("input[value], textarea") && live !== typing;
  if ((described || live.matches("select")) && field.value !== value) field.value = value;
}

/** @param {Element} live @param {Element} wanted */
function patchAttributes(live, wanted) {
  // Whether a <details> is open is the user's choice.
  for (const name of live.getAttributeNames())
    if (name !== "open" && !wanted.hasAttribute(name)) live.removeAttribute(name);
  // By name, because going through `attributes` makes a node of each.
  for (const name of wanted.getAttributeNames()) {
    const value = wanted.getAttribute(name) ?? "";
    if (live.getAttribute(name) === value) continue;
    // The page's content security policy refuses styles set as attributes.
    if (name === "style") /** @type {HTMLElement} */ (live).style.cssText = value;
    else live.setAttribute(name, value);
  }
}
