// The toys with no game round them: pick one, and play it as often as you like.

import { Link } from "../../../shell/net/link.js";
import { pips, rollDie } from "../../../shell/ui/die.js";
import { fill, h } from "../../../shell/ui/dom.js";
import { icon } from "../../../shell/ui/icons.js";
import { t } from "../../../text/index.js";
import { cover, inked, sprite } from "./art.js";
import { MARKS } from "./endings.js";
import { KINDS } from "./kinds.js";
import { LiveToy } from "./live.js";

/** @import { AnyScene } from "./scenes.gen.js" */
/** @import { AtTable, InPractice } from "../../../shell/net/protocol.js" */

const SHELF = /** @type {const} */ (["castle", "mountain", "galleon", "orbitron"]);
const MOST_STARS_DRAWN = 5;

class Practice {
  easy = false;
  /** Each toy's wins during this visit. @type {Record<string, number>} */
  wins = {};
  #playing = new AbortController();

  /** @param {HTMLElement} host @param {string} game */
  constructor(host, game) {
    this.host = host;
    this.game = game;
  }

  stop() {
    this.#playing.abort();
    this.#playing = new AbortController();
  }

  /** @param {string} [from] the toy just left, which keeps the keyboard's focus */
  choose(from) {
    this.stop();
    const tiles = SHELF.map((name) => {
      const tile = { class: "toy-tile", "data-pick": name, onclick: () => this.play(name) };
      return h(
        "button",
        tile,
        cover(name),
        h("span", {}, t(`toys.${name}.title`)),
        this.#stars(name),
      );
    });
    const easy = h("input", { type: "checkbox", checked: this.easy });
    easy.addEventListener("change", () => Object.assign(this, { easy: easy.checked }));
    const choice = h("label", { class: "button" }, easy, t("toys.easier"));
    fill(this.host, h("div", { class: "toy-shelf" }, h("div", {}, tiles), choice));
    tiles.find((tile) => tile.dataset.pick === from)?.focus();
  }

  /** @param {string} sheet */
  #stars(sheet) {
    const count = this.wins[sheet] ?? 0;
    const stars = Array.from({ length: Math.min(count, MOST_STARS_DRAWN) }, () =>
      inked("-12 -12 24 24", sprite("props", "star", { color: "#ffcf3f" })),
    );
    return count > 0 && h("span", { class: "toy-stars" }, stars, t("toys.wins", { count }));
  }

  /** @param {string} name */
  async play(name) {
    this.stop();
    const { signal } = this.#playing;
    const { sheet } = KINDS[name];
    const contacts = 1 + Math.floor(Math.random() * 6);
    if (name === "orbitron") await rollDie(this.host, [1, 2, 3, 4, 5, 6].map(pips), contacts - 1);
    /** @type {LiveToy | undefined} */
    let live;
    const back = () =>
      h(
        "button",
        { class: "button", onclick: () => this.choose(sheet) },
        icon("back"),
        t("toys.allToys"),
      );

    /** @param {LiveToy} toy @param {string} outcome */
    const conclude = async (toy, outcome) => {
      const { cause } = await toy.playOut(outcome);
      if (signal.aborted) return;
      if (MARKS[cause] === "yes") this.wins[sheet] = (this.wins[sheet] ?? 0) + 1;
      toy.overlay.showResult(cause);
      fill(toy.overlay.extras, back(), this.#stars(sheet));
      const shovel = outcome === "shovel";
      const again = () => this.play(shovel ? "mountain_top" : sheet);
      toy.overlay.offerButton(t(shovel ? "toys.toTheTop" : "toys.again"), again).focus();
    };
    /** @param {AtTable | InPractice} message */
    const receive = (message) => {
      const toy =
        message.type === "toy" ? /** @type {{scene: AnyScene} | null} */ (message.toy) : null;
      if (message.type === "outcome" && live) conclude(live, message.outcome);
      else if (message.type === "error") live?.refused();
      else if (message.type === "toy" && live) live.receive(message.frames, toy);
      else if (toy) {
        fill(this.host);
        const send = (/** @type {object} */ input) => link.send({ type: "toy", input });
        live = new LiveToy(this.host, { name, mine: true }, toy.scene, send);
        fill(live.overlay.extras, back(), this.#stars(sheet));
      }
    };
    // Practice is not stored, so a new link brings a new try.
    const lost = () => {
      live?.halt();
      live = undefined;
      fill(this.host, h("p", { class: "toy-waiting", role: "status" }, t("toys.reconnecting")));
    };
    const query = `help=${this.easy ? "easy" : "none"}&contacts=${contacts}`;
    const link = new Link(`practice/${this.game}/${name}?${query}`, { receive, lost }, signal);
    signal.addEventListener("abort", () => live?.halt());
  }
}

/**
 * Fill `host` with the practice screen, and return what stops it.
 * @param {HTMLElement} host
 * @param {{game: string, toy?: string}} options
 */
export function practise(host, { game, toy }) {
  const practice = new Practice(host, game);
  practice.choose();
  if (toy && Object.hasOwn(KINDS, toy)) practice.play(toy);
  return () => practice.stop();
}
