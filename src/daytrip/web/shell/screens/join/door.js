// The maker's side of a short code: the code to read out, and whoever is knocking with it.

import { loadText, t } from "../../../text/index.js";
import { Link } from "../../net/link.js";
import { button } from "../../ui/controls.js";
import { h, loadStyle } from "../../ui/dom.js";
import { draw } from "../../ui/draw.js";
import { face } from "../../ui/faces.js";
import { sound } from "../../ui/sound.js";

/** @import { Arrival, AtTheDoor, Decide } from "../../net/codes.gen.js" */

/** "4821 9375". @param {string} code */
function spaced(code) {
  return code.replace(/^(.{4})(?=.)/, "$1 ");
}

/**
 * `code` goes beside the invitation, and `knocks` where the maker cannot miss it.
 * @param {string} id the table's
 * @param {AbortSignal} left
 */
export function openDoor(id, left) {
  const code = h("div", { class: "short-code", hidden: true });
  const knocks = h("div", { class: "knocks", role: "alert" });
  let latest = -1;

  /** @param {Arrival} arrival */
  function knock({ number, name, face: animal, ...looks }) {
    /** @param {boolean} let_in */
    const decide = (let_in) => () =>
      link.send(/** @satisfies {Decide} */ ({ type: "decide", arrival: number, let_in }));
    return h(
      "div",
      { class: "knock", "data-key": number },
      animal !== null && face({ ...looks, face: animal }),
      h(
        "p",
        {},
        h("b", {}, t("online.knock", { name: name || t("online.knock.somebody") })),
        h("small", {}, t("online.knock.careful")),
      ),
      h(
        "div",
        {},
        button(t("online.knock.no"), decide(false), { icon: "close" }),
        button(t("online.knock.yes"), decide(true), { icon: "check", look: "primary" }),
      ),
    );
  }

  /** @param {AtTheDoor} door */
  function show(door) {
    const digits = h("b", { "aria-hidden": true }, spaced(door.code));
    const oneByOne = h("span", { class: "unseen" }, [...door.code].join(" "));
    code.hidden = false;
    draw(code, h("p", {}, t("online.code.how")), h("p", {}, digits, oneByOne));
    // One at a time, so that a second tap cannot let in whoever moves up the list unseen.
    draw(knocks, door.arrivals.slice(0, 1).map(knock));
    if (door.arrivals.some(({ number }) => number > latest)) sound("turn");
    latest = Math.max(latest, ...door.arrivals.map(({ number }) => number));
  }

  const ready = Promise.all([loadText("online"), loadStyle(new URL("join.css", import.meta.url))]);
  /** @param {AtTheDoor | {type: "pong" | "error"}} message */
  const receive = (message) => message.type === "door" && ready.then(() => show(message));
  const lost = () => draw(knocks);
  const link = new Link(`tables/${encodeURIComponent(id)}/door`, { receive, lost }, left);
  return { code, knocks };
}
