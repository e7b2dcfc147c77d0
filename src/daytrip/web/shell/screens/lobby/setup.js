// Setting up a new game, before its table exists. The server applies each change as it would in a
// lobby, and the choices are kept here for next time.

import { t } from "../../../text/index.js";
import { api } from "../../net/api.js";
import { host } from "../../net/host.js";
import { newTable } from "../../net/new-table.js";
import { loadGame, titleOf } from "../../net/registry.js";
import { currentName, family, sameName } from "../../people.js";
import { load, save } from "../../storage.js";
import { button, fieldOf, heading, sheet } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { draw, keep } from "../../ui/draw.js";
import { icon } from "../../ui/icons.js";
import { showError } from "../../ui/notice.js";
import { settingsButton } from "../preferences.js";
import { ruleFields, seatCards } from "./choices.js";
import { editionPicker } from "./editions.js";

/** @import { Change, Choices, Screen } from "../../net/protocol.js" */

/** @type {Screen} */
export default async function setup(root, [game], left) {
  const loaded = await loadGame(game);
  const key = `choices.${game}`;
  /** @param {Choices} [from] @param {Change} [change] @returns {Promise<Choices>} */
  const arrange = (from, change) => api("setups", { game, choices: from, change });
  let [choices, picker] = await Promise.all([
    arrange(load(key, undefined)).catch(() => arrange()),
    editionPicker(loaded, show, left),
  ]);
  if (left.aborted) return;
  const people = choices.seats.filter(({ player }) => player === "human");
  if (people[0] && people.every(({ name }) => !name)) people[0].name = currentName();

  /** Each change waits for the one before, and Start for them all. */
  let latest = Promise.resolve();
  const page = h("main", { class: "page" });
  const footer = h("footer", { class: "start" });

  /** @param {Change} wish */
  function change(wish) {
    const apply = async () => {
      choices = await arrange(choices, wish);
      if (wish.type === "set_seat" && wish.player === "human")
        choices.seats[wish.seat].name ||= nextOfFamily(choices);
      save(key, choices);
    };
    /** @type {Promise<void>} */
    const own = latest
      .then(apply)
      .catch(showError)
      // An earlier answer would undo, on the screen, what has been pressed since.
      .then(() => (own === latest ? show() : undefined));
    latest = own;
  }

  async function start() {
    await latest;
    await newTable({ game, edition: await picker.request(), ...choices });
  }

  function show() {
    const form = {
      box: { ...loaded, edition: picker.edition() },
      choices,
      member: true,
      onBigScreen: choices.big_screen,
      change,
    };
    const options = h("div", { class: "options" }, keep(picker.element), ruleFields(form));
    draw(page, screenChoice(choices.big_screen, change), seatCards(form), options);
    const inviting = choices.seats.some(({ player }) => player === "open");
    const look = /** @type {const} */ ({ icon: inviting ? "link" : "play", look: "primary big" });
    draw(footer, button(t(inviting ? "shell.invite" : "shell.start"), start, look));
  }

  fill(root, heading(titleOf({ ...loaded, edition: null }), settingsButton()), page, footer);
  show();
  picker.preview();
}

/** The first name with no seat, so that nobody's stamps go to a guest. @param {Choices} choices */
function nextOfFamily({ seats }) {
  return family().find(({ name }) => !seats.some((seat) => sameName(seat.name, name)))?.name ?? "";
}

/** @param {boolean} chosen @param {(wish: Change) => void} change */
function screenChoice(chosen, change) {
  const onchange = (/** @type {Event} */ event) => {
    if (!host.panel) return change({ type: "configure", big_screen: fieldOf(event).checked });
    fieldOf(event).checked = false;
    sheet(t("shell.bigScreen"), h("p", {}, t("app.bigScreen")));
  };
  return h(
    "label",
    { class: "panel toggle screen-choice" },
    h("input", { type: "checkbox", id: "big-screen", checked: chosen, onchange }),
    h("span", { class: "screen-and-phones" }, icon("phone"), icon("screen"), icon("phone")),
    h(
      "span",
      {},
      h("b", {}, t("shell.bigScreen")),
      h("small", {}, t(host.panel ? "app.bigScreen.short" : "shell.bigScreen.means")),
    ),
  );
}
