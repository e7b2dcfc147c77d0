// Setting up a new game, before its table exists. The server applies each change as it would in a
// lobby and settles all that follows from who is playing. The choices are kept here for next time.

import { t } from "../../../text/index.js";
import { api } from "../../net/api.js";
import { newTable } from "../../net/new-table.js";
import { platform } from "../../net/platform.js";
import { loadGame, titleOf } from "../../net/registry.js";
import { currentPlayer, family, personNamed, personOf } from "../../people.js";
import { answersTo } from "../../seated.js";
import { load, names, save, savedAt } from "../../storage.js";
import { button, fieldOf, heading } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { draw, keep } from "../../ui/draw.js";
import { icon } from "../../ui/icons.js";
import { showError } from "../../ui/notice.js";
import { settingsButton } from "../preferences.js";
import { editionPicker } from "./editions.js";
import { fairPlaySwitch, lineUp } from "./line-up.js";
import { more } from "./more.js";
import { detailsOf, formStyles, isBot, stranger, whoIsPlaying } from "./who.js";

/** @import { Change, Choices, Screen } from "../../net/protocol.js" */
/** @import { Wish } from "./form.js" */

const ALL_AUTO = ["bots", "first", "open_hands"];

const isOpen = (/** @type {{player: string}} */ { player }) => player === "open";

/** @type {Screen} */
export default async function setup(root, [game], left) {
  const [loaded] = await Promise.all([loadGame(game), formStyles()]);
  const key = `choices.${game}`;
  const picker = editionPicker(loaded, () => change(() => undefined), left);
  /** @param {object} from @param {Change} [change] @returns {Promise<Choices>} */
  const arrange = (from, change) =>
    api("setups", { game, choices: from, change, edition: picker.wish() });
  const kept = load(key, /** @type {Choices | null} */ (null));
  // Choices from a backup, or from release 1.1, may need a server that there is not.
  const possible = kept && (platform.server || !(kept.big_screen || kept.seats.some(isOpen)));
  let choices = await arrange(possible ? upToDate(kept, game) : withLatestPlayers(game)).catch(() =>
    arrange(firstChoices(game)),
  );
  await picker.settle(choices.board);
  if (left.aborted) return;

  /** Each change waits for the one before, and Start for them all. */
  let latest = Promise.resolve();
  const page = h("main", { class: "page set-up" });
  const footer = h("footer", { class: "start" });

  /** @param {Wish} wish */
  function change(wish) {
    const apply = async () => {
      const next = await arrange(choices, typeof wish === "function" ? wish(choices) : wish);
      await picker.settle(next.board);
      choices = next;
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

  /** Bots play by themselves only if somebody has arranged it. */
  const nobodyIsIn = () => choices.seats.every(isBot) && choices.auto.includes("bots");

  async function start() {
    await latest;
    if (nobodyIsIn()) return;
    const seats = choices.seats.map((seat) => {
      const person = seat.player === "human" && seat.name ? personNamed(seat.name) : undefined;
      return { ...seat, person: person?.id };
    });
    await newTable({ game, edition: picker.request(), ...choices, seats });
  }

  function show() {
    const box = { ...loaded, edition: picker.edition() };
    const form = {
      box,
      choices,
      onBigScreen: choices.big_screen,
      friends: platform.server,
      change,
    };
    const nobody = h("p", { class: "nobody" }, stranger(), t("shell.who.nobody"));
    const board = h("figure", {}, keep(picker.picture), h("figcaption", {}, picker.name()));
    draw(
      page,
      whoIsPlaying(form),
      h(
        "div",
        { class: "line-up", "data-key": "line-up" },
        nobodyIsIn() ? nobody : lineUp(form),
        board,
      ),
      fairPlaySwitch(form),
      more(form, keep(picker.element), platform.server && screenChoice(choices.big_screen, change)),
    );
    const inviting = choices.seats.some(isOpen);
    const look = /** @type {const} */ ({ icon: inviting ? "link" : "play", look: "primary big" });
    const label = t(inviting ? "shell.invite" : "shell.start");
    draw(footer, button(label, start, { ...look, disabled: nobodyIsIn() }));
  }

  fill(root, heading(titleOf({ ...loaded, edition: null }), settingsButton()), page, footer);
  show();
}

/** Whoever last played alone here, or a guest. @param {string} game */
function firstChoices(game) {
  const person = family().length ? personOf(currentPlayer()) : undefined;
  return { seats: [{ player: "human", ...(person && detailsOf(person, game)) }], auto: ALL_AUTO };
}

/** Those who were last at another game's table on this device. @param {string} game */
function withLatestPlayers(game) {
  const others = names().filter((key) => key.startsWith("choices."));
  const [latest] = others.sort((a, b) => savedAt(b) - savedAt(a));
  const { seats = [] } = load(latest, /** @type {Partial<Choices>} */ ({}));
  const people = seats.flatMap(
    ({ player, name }) => (player === "human" && name && personNamed(name)) || [],
  );
  const again = people.map((person) => ({ player: "human", ...detailsOf(person, game) }));
  return again.length ? { seats: again, auto: ALL_AUTO } : firstChoices(game);
}

/** Last time's choices, with each person as they are now. @param {Choices} kept @param {string} game */
function upToDate(kept, game) {
  const everybody = family();
  /** @type {Set<string>} */
  const seated = new Set();
  const seats = kept.seats.flatMap((seat) => {
    if (isBot(seat) || !seat.name) return seat;
    const person = personNamed(seat.name) ?? everybody.find((each) => answersTo(each, seat.name));
    // A passport may have been deleted since, or joined to another at the table.
    if (person ? seated.has(person.id) : typeof seat.face === "number") return [];
    if (person) seated.add(person.id);
    return person ? { ...seat, ...detailsOf(person, game) } : seat;
  });
  const here = seats.filter(({ player }) => player === "human");
  if (here[0] && here.every(({ name }) => !name))
    Object.assign(here[0], firstChoices(game).seats[0]);
  // Release 1.1 kept its default bots as if they had been chosen.
  const bots = seats.filter(isBot).map(({ player }) => player);
  const unchosen = !kept.auto && ["", "gentle,steady"].includes(`${bots}`);
  if (!unchosen && seats.length === kept.seats.length) return { ...kept, seats };
  return { ...kept, seats: seats.filter((seat) => !isBot(seat)), first: 0, auto: ALL_AUTO };
}

/** @param {boolean} chosen @param {(wish: Change) => void} change */
function screenChoice(chosen, change) {
  const onchange = (/** @type {Event} */ event) =>
    change({ type: "configure", big_screen: fieldOf(event).checked });
  return h(
    "label",
    { class: "panel toggle screen-choice" },
    h("input", { type: "checkbox", id: "big-screen", checked: chosen, onchange }),
    h("span", { class: "screen-and-phones" }, icon("phone"), icon("screen"), icon("phone")),
    h("span", {}, h("b", {}, t("shell.bigScreen")), h("small", {}, t("shell.bigScreen.means"))),
  );
}
