// Picking one of the family's names, wherever a name is wanted.

import { t } from "../../text/index.js";
import { serverStatus } from "../net/registry.js";
import { choosePlayer, currentPlayer, family, personNamed, personOf, sameName } from "../people.js";
import { button, closeSheet, sheet } from "./controls.js";
import { h } from "./dom.js";
import { face } from "./faces.js";
import { askForPerson } from "./person-form.js";

/**
 * A button for each of the family, to put by a name's field. Pressing the chosen one gives "".
 * @param {string} chosen
 * @param {(name: string) => unknown} pick
 * @param {string[]} [taken] names to leave out, as other seats have them
 */
export function nameChips(chosen, pick, taken = []) {
  const offered = ({ name = "" }) =>
    sameName(name, chosen) || !taken.some((other) => sameName(name, other));
  const chips = family()
    .filter(offered)
    .map(({ id, name, ...looks }) => {
      const pressed = sameName(name, chosen);
      const onclick = () => pick(pressed ? "" : name);
      const attributes = { class: "chip", "data-key": id, "aria-pressed": pressed, onclick };
      return h("button", attributes, face(looks), h("bdi", {}, name));
    });
  const group = { class: "chips", role: "group", "aria-label": t("shell.family") };
  return chips.length > 0 && h("div", group, chips);
}

/**
 * Ask for a name. The answer is "" if the sheet is closed.
 * @param {string} title
 * @returns {Promise<string>}
 */
export async function askName(title, value = "") {
  const maxlength = (await serverStatus()).limits.name;
  const typed = { required: true, pattern: ".*\\S.*", autofocus: true, autocomplete: "off" };
  const field = h("input", { value, maxlength, ...typed });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    dialog.close(field.value.trim());
  };
  const dialog = sheet(
    title,
    h(
      "form",
      { class: "name-form", onsubmit },
      h("label", { class: "field" }, h("span", {}, t("shell.name")), field),
      h("button", { class: "button primary" }, t("shell.done")),
    ),
  );
  field.select();
  return new Promise((answer) => {
    dialog.addEventListener("close", () => answer(dialog.returnValue));
  });
}

/**
 * Shows who is playing alone, and lets them change. Draw it again in `changed`.
 * @param {() => unknown} changed
 */
export function playerButton(changed) {
  const player = personOf(currentPlayer());
  const pick = (/** @type {{id: string} | undefined} */ person) => {
    closeSheet();
    if (!person) return;
    choosePlayer(person.id);
    changed();
  };
  const add = () => askForPerson().then(pick);
  const ask = () =>
    sheet(
      t("shell.family.who"),
      nameChips(player?.name ?? "", (name) => pick(name ? personNamed(name) : undefined)),
      button(t("shell.family.add"), add, { icon: "plus" }),
    );
  if (!player?.name) return button(t("shell.family.who"), add, { icon: "person" });
  const label = t("shell.family.playing", { name: player.name });
  const attributes = { class: "chip", "aria-label": label, onclick: ask };
  return h("button", attributes, face(player), h("bdi", {}, player.name));
}
