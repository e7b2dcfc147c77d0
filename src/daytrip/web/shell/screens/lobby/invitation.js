// A link to a table with its QR code, and on the server's own machine the way to let phones in.

import { t } from "../../../text/index.js";
import { api } from "../../net/api.js";
import { askFirst } from "../../ui/ask-first.js";
import { button, fieldOf, toggle } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { draw, memo } from "../../ui/draw.js";
import { closeNotice, showError } from "../../ui/notice.js";

/** @import { Network } from "../../net/protocol.js" */

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];
/** The machine's number may change, or another tab may work the switch. */
const CHECK_MS = 5000;

/**
 * The links that another device can follow, the best first.
 * @param {Network} network
 * @param {string} path what follows `#table/`
 */
export function linksTo({ addresses }, path) {
  const pages = addresses.map((address) => `${address}/`);
  if (!pages.length && !LOOPBACK.includes(location.hostname))
    pages.push(location.origin + location.pathname);
  return pages.map((page) => `${page}#table/${path}`);
}

/** @param {string} text */
export function qrCode(text) {
  return memo(fetchedCode, text);
}

/** @param {string} text */
function fetchedCode(text) {
  const code = h("img", { class: "qr", alt: t("shell.qr"), width: 180, height: 180 });
  /** @type {Promise<{image: string}>} */
  const drawn = api("qr", { text });
  drawn.then(({ image }) => code.setAttribute("src", image), showError);
  return code;
}

/** Some text, and a button that copies it. @param {string} label @param {string} text @param {string} action */
export function copyable(label, text, action) {
  return memo(fieldToCopy, label, text, action);
}

/** @param {string} label @param {string} text @param {string} action */
function fieldToCopy(label, text, action) {
  const onfocus = (/** @type {Event} */ event) => fieldOf(event).select();
  const field = h("input", { readonly: true, value: text, class: "address", onfocus });
  const copy = button(action, () => {
    field.focus();
    // Only secure pages have the newer clipboard, and a home network's are not.
    if (document.execCommand("copy")) draw(copy, t("shell.copied"));
  });
  const labelled = h("label", { class: "field" }, h("span", {}, label), field);
  return h("div", { class: "copyable" }, labelled, copy);
}

/**
 * Call `show` with how the server is reached, now and for as long as `element` is in the page.
 * @param {Element} element
 * @param {(network: Network) => void} show
 */
export async function watchNetwork(element, show) {
  do {
    await api("network").then(show, () => {});
    await new Promise((next) => setTimeout(next, CHECK_MS));
  } while (element.isConnected);
}

/** @param {string} path what follows `#table/` @param {string} purpose */
export function invitation(path, purpose) {
  const element = h("div", { class: "invitation" });
  /** @type {Network} */
  let network;
  let [byNumber, switching] = [false, false];

  /** @param {"POST" | "DELETE"} method */
  async function turn(method) {
    if (switching) return;
    switching = true;
    closeNotice();
    show();
    /** @type {Network} */
    const answer = await api("network", undefined, method).catch(showError);
    switching = false;
    show(answer);
  }

  async function close() {
    const question = t("shell.network.close.ask");
    const detail = [h("p", {}, t("shell.network.close.means"))];
    const words = { destroy: t("shell.network.close"), keep: t("shell.network.close.keep") };
    if (await askFirst({ question, detail, ...words })) await turn("DELETE");
  }

  function show(now = network) {
    network = now;
    const links = linksTo(network, path);
    const [name, number] = links;
    const link = (byNumber && number) || name;
    const choose = (/** @type {boolean} */ on) => {
      byNumber = on;
      show();
    };
    const useNumber = number && t("shell.network.number", { number: new URL(number).hostname });
    const open = button(
      t(switching ? "shell.network.opening" : "shell.network.open"),
      () => turn("POST"),
      { icon: "phone", look: "primary big", "data-key": "open" },
    );
    const closed = network.switch === "closed";
    const words = link ? purpose : t(closed ? "shell.network.closed" : "shell.network.lost");
    const own = `${location.origin}${location.pathname}#table/${path}`;
    draw(
      element,
      link && qrCode(link),
      h(
        "div",
        {},
        h("p", { role: "status" }, words, number && ` ${t("shell.network.wifi")}`),
        closed && open,
        copyable(t(link ? "shell.link" : "shell.link.here"), link ?? own, t("shell.copy")),
        useNumber && toggle(useNumber, byNumber, choose),
        number && byNumber && h("p", { class: "shut" }, t("shell.network.number.means")),
        network.switch === "open" && button(t("shell.network.close"), close, { icon: "close" }),
      ),
    );
  }

  watchNetwork(element, (now) => switching || show(now));
  return element;
}
