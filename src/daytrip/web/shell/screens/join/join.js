// Joining by a short code: type it, knock, and wait to be let in. Only then is the table known.

import { loadText, t } from "../../../text/index.js";
import { Refusal } from "../../net/api.js";
import { Link } from "../../net/link.js";
import { choosePlayer, currentPlayer, family, personOf } from "../../people.js";
import { button, heading } from "../../ui/controls.js";
import { fill, h, loadStyle } from "../../ui/dom.js";
import { draw, keep } from "../../ui/draw.js";
import { face } from "../../ui/faces.js";
import { explain } from "../../ui/notice.js";
import { askForPerson } from "../../ui/person-form.js";
import { settingsButton } from "../preferences.js";

/** @import { Knock, ToArrival, TryCode } from "../../net/codes.gen.js" */
/** @import { Screen } from "../../net/protocol.js" */
/** @import { Person } from "../../people.js" */

const DIGITS = 8;

/** The table is not known yet, but a family is offered the first faces, so begin past those. */
function askWho() {
  return askForPerson(t("shell.who.you"), { age: "grown", worn: [0, 1, 2, 3] });
}

/** @type {Screen} */
export default async function join(root, _args, left) {
  await Promise.all([loadText("online"), loadStyle(new URL("join.css", import.meta.url))]);
  if (left.aborted) return;
  const page = h("main", { class: "page join" });
  const field = h("input", {
    inputmode: "numeric",
    autocomplete: "off",
    maxlength: 40,
    "aria-describedby": "code-help",
  });
  /** @type {Person | undefined} */
  let person = family().length ? personOf(currentPlayer()) : undefined;
  let knocking = new AbortController();
  left.addEventListener("abort", () => knocking.abort());

  async function somebodyElse() {
    person = (await askWho()) ?? person;
    ask();
  }

  /** @param {Person} each */
  function choice(each) {
    const choose = () => {
      person = each;
      ask();
    };
    const pressed = { "aria-pressed": `${each.id === person?.id}`, "data-key": each.id };
    return button([face(each), h("bdi", {}, each.name)], choose, pressed);
  }

  /** @param {Refusal} [refusal] */
  function ask(refusal) {
    knocking.abort();
    const choices = family().map(choice);
    const other = button(t("online.join.other"), somebodyElse, { icon: "plus" });
    const who = { class: "join-who", role: "group", "aria-label": t("shell.who.you") };
    draw(
      page,
      h(
        "div",
        { class: "panel", "data-key": "ask" },
        h("p", { id: "code-help" }, t("online.join.how")),
        h(
          "form",
          { id: "code", onsubmit },
          h("label", { class: "field" }, h("span", {}, t("online.code")), keep(field)),
        ),
        h("div", { role: "alert", class: "join-refused" }, refusal && explain(refusal)),
        choices.length > 0 && h("div", who, choices, other),
        h("button", { class: "button primary big", form: "code" }, t("online.join.knock")),
      ),
    );
  }

  /** @param {string} words */
  function wait(words) {
    const status = h("p", { role: "status" }, words);
    const cancel = button(t("online.join.cancel"), () => ask());
    const spinner = h("span", { class: "spinner" });
    draw(page, h("div", { class: "panel", "data-key": "wait" }, spinner, status, cancel));
  }

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    // One that is plainly incomplete costs no guess.
    if (field.value.match(/[\p{L}\p{N}]/gu)?.length !== DIGITS)
      return ask(new Refusal({ code: "short_code", params: {} }));
    knock(field.value, person);
  }

  /** @param {string} code */
  async function introduce(code) {
    ask();
    person = await askWho();
    if (person && !left.aborted) knock(code, person);
  }

  /** A newcomer only tries the code. @param {string} code @param {Person} [who] */
  function knock(code, who) {
    knocking.abort();
    knocking = new AbortController();
    /** @type {Knock | TryCode} */
    const request = who
      ? { type: "knock", code, name: who.name, face: who.face, age: who.age, hat: who.hat }
      : { type: "try_code", code };
    /** @param {ToArrival} message */
    const receive = (message) => {
      if (message.type === "code_wanted") link.send(request);
      else if (message.type === "code_found") introduce(code);
      else if (message.type === "knocked") wait(t("online.join.waiting"));
      else if (message.type === "error") ask(new Refusal(message));
      else if (message.type === "admitted" && who) {
        choosePlayer(who.id);
        location.replace(`#table/${message.id}`);
      }
    };
    const lost = () => wait(t("shell.reconnecting"));
    const link = new Link("knock", { receive, lost }, knocking.signal);
    wait(t("online.join.knocking"));
  }

  fill(root, heading(t("shell.join"), settingsButton()), page);
  ask();
  field.focus();
}
