// A link to a table, with its QR code, or how to let others in when nobody else could follow it.

import { t } from "../../../text/index.js";
import { api } from "../../net/api.js";
import { host } from "../../net/host.js";
import { button } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { showError } from "../../ui/notice.js";

/** @import { Status } from "../../net/protocol.js" */

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

/** @param {Status} status @param {string} path what follows `#table/` @param {string} purpose */
export function invitation({ address }, path, purpose) {
  if (host.panel) return h("p", { class: "shut" }, t("app.invite"));
  const here = LOOPBACK.includes(location.hostname);
  const page = here && address ? `${address}/` : location.origin + location.pathname;
  const url = `${page}#table/${path}`;
  const field = h("input", { readonly: true, value: url, class: "address" });
  field.addEventListener("focus", () => field.select());
  const copy = button(t("shell.copy"), async () => {
    field.focus();
    // Only secure pages have the newer clipboard, and a home network's are not.
    if (document.execCommand("copy")) fill(copy, t("shell.copied"));
  });
  const shut = here && !address;
  const code = h("img", { alt: t("shell.qr"), width: 160, height: 160 });
  /** @type {Promise<{image: string}>} */
  const drawn = api("qr", { text: url });
  drawn.then(({ image }) => code.setAttribute("src", image), showError);
  return h(
    "div",
    { class: "invitation" },
    code,
    h(
      "div",
      {},
      h("p", {}, purpose),
      h("label", { class: "field" }, h("span", {}, t("shell.link")), field),
      copy,
    ),
    shut &&
      h("p", { class: "shut" }, t("shell.loopback"), " ", h("code", {}, "daytrip serve --share")),
  );
}
