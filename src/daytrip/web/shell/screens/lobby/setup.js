// Setting up a new game, before its table exists. The choices are kept for next time.

import { t } from "../../../text/index.js";
import { newTable } from "../../net/new-table.js";
import { loadGame, titleOf } from "../../net/registry.js";
import { button, heading, refill } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { settingsButton } from "../preferences.js";
import { ChoicesForm, MOST_SEATS } from "./choices.js";
import { editionPicker } from "./editions.js";

/** @import { Change, Choices, Screen } from "../../net/protocol.js" */

/** @type {Screen} */
export default async function setup(root, [name], left) {
  const loaded = await loadGame(name);
  const key = `daytrip.choices.${name}`;
  /** @type {Choices} */
  const choices = JSON.parse(localStorage.getItem(key) ?? "null") ?? againstBots();
  // A bot of the host's own may be gone since last time.
  for (const seat of choices.seats)
    if (!["human", "open", ...loaded.status.bots].includes(seat.player)) seat.player = "steady";

  const form = new ChoicesForm((change) => {
    apply(change, choices);
    localStorage.setItem(key, JSON.stringify(choices));
    show();
  });
  const footer = h("footer", { class: "start" });
  const show = () => {
    form.show({ ...loaded, edition: picker.edition() }, choices, true);
    const inviting = choices.seats.some(({ player }) => player === "open");
    const start = () => newTable({ game: name, edition: picker.request(), ...choices });
    const look = /** @type {const} */ ({ icon: inviting ? "link" : "play", look: "primary big" });
    refill(footer, button(t(inviting ? "shell.invite" : "shell.start"), start, look));
  };
  const picker = await editionPicker(loaded, show, left);
  if (left.aborted) return;
  const options = h("div", { class: "options" }, picker.element, form.rules);
  const title = titleOf({ ...loaded, edition: null });
  fill(
    root,
    heading(title, settingsButton()),
    h("main", { class: "page" }, form.seats, options),
    footer,
  );
  show();
  picker.preview();
}

/** @returns {Choices} */
function againstBots() {
  const players = ["human", "gentle", "steady"];
  const seats = players.map((player, character) => ({ player, character, name: "", help: "none" }));
  return { seats, house_rules: [], first: 0, hints: true };
}

/** Do to the choices what a lobby would. @param {Change} change @param {Choices} choices */
function apply(change, choices) {
  const { seats } = choices;
  const wearing = (/** @type {number | undefined} */ character) =>
    seats.find((seat) => seat.character === character);
  if (change.type === "configure") {
    const { type: _, ...options } = change;
    Object.assign(choices, options);
  } else if (change.type === "set_seat") {
    const { type: _, seat, ...fields } = change;
    const rival = wearing(fields.character);
    if (rival) rival.character = seats[seat].character;
    Object.assign(seats[seat], fields);
  } else if (change.type === "add_seat") {
    const character = Array.from({ length: MOST_SEATS }).findIndex((_, free) => !wearing(free));
    seats.push({ player: change.player, character, name: "", help: "none" });
  } else {
    seats.splice(change.seat, 1);
    if (choices.first >= change.seat) choices.first = Math.max(0, choices.first - 1);
  }
}
