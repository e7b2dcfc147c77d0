// The end of a game: its finale, then the medals. Each is played once, and after that only shown.

import { t } from "../../../text/index.js";
import { recall, remember } from "../../memory.js";
import { iconButton } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { pause, skip, stopSkipping } from "../../ui/motion.js";
import { showError } from "../../ui/notice.js";
import { enter } from "../passport/stamping.js";

/** @import { View } from "../../game.js" */
/** @import { Hat } from "../../ui/hats.js" */
/** @import { Act } from "../passport/ceremony.js" */
/** @import { Play } from "./play.js" */

const RESULT_MS = 3500;
/** Play again waits no longer than this for a slow host. The medals follow when they come. */
const PATIENCE_MS = 8000;

export class Ending {
  #switch = h("div", { class: "ending-switch" });
  /** @type {HTMLElement | undefined} */
  #medals;
  /** The last update that an earlier visit showed. */
  #seenBefore;
  #play;
  #left;

  /** @param {Play} play @param {string} id @param {AbortSignal} left */
  constructor(play, id, left) {
    this.#seenBefore = recall(id).rev ?? 0;
    this.#play = play;
    this.#left = left;
    addEventListener("keydown", (event) => this.#closeOnEscape(event), { signal: left });
  }

  /** @param {View} view the last */
  async celebrate(view) {
    const { id, practice } = this.#play.state;
    if (practice) return this.#play.board.finale(view);
    const celebrated = this.#seenBefore >= (this.#play.position?.rev ?? 0);
    const preparing = this.#prepare(view);
    preparing.catch(() => {}); // told once the finale is over
    if (celebrated) skip();
    await this.#play.board.finale(view);
    if (this.#left.aborted) return;
    if (celebrated) stopSkipping();
    else await pause(RESULT_MS);
    const giving = this.#give(view, preparing, !recall(id).medals);
    const late = new Promise((next) => setTimeout(next, PATIENCE_MS, "late"));
    if ((await Promise.race([Promise.allSettled([preparing]), late])) !== "late") await giving;
  }

  /** @param {View} view */
  async #prepare({ result }) {
    const { box, state, context, send } = this.#play;
    const [keepsakes, { ceremony }] = await Promise.all([
      enter(box, state.id),
      import("../passport/ceremony.js"),
    ]);
    const wear = (/** @type {number} */ seat, /** @type {Hat} */ hat) =>
      this.#play.state.seats[seat].mine && send({ type: "set_seat", seat, hat });
    const { winners } = /** @type {{winners: number[]}} */ (result);
    const occasion = { box, id: state.id, players: context.players, winners, wear };
    return ceremony(occasion, keepsakes, this.#left);
  }

  /** @param {View} view @param {Promise<Act>} preparing @param {boolean} shown unasked @returns {Promise<unknown>} */
  async #give(view, preparing, shown) {
    const act = await preparing.catch((error) => {
      if (shown && !this.#left.aborted) showError(error);
    });
    if (this.#left.aborted) return;
    this.#play.stage.append(this.#switch);
    if (!act) return this.#offer(false, () => this.#give(view, this.#prepare(view), true));
    const open = () => {
      this.#medals = act.element;
      this.#switch.before(act.element);
      this.#turn(true);
      remember(this.#play.state.id, { medals: true });
      return act.play();
    };
    if (shown) return open();
    this.#offer(false, () => {
      skip();
      open();
    });
  }

  /** @param {KeyboardEvent} event */
  #closeOnEscape({ key }) {
    const onTop = this.#medals?.hidden === false && !document.querySelector("dialog[open]");
    if (key !== "Escape" || !onTop) return;
    this.#turn(false);
    this.#switch.querySelector("button")?.focus();
  }

  /** To the medals, or back to the result that they cover. @param {boolean} medals */
  #turn(medals) {
    if (this.#medals) this.#medals.hidden = !medals;
    for (const part of this.#play.stage.children)
      if (part !== this.#medals && part !== this.#switch) part.toggleAttribute("inert", medals);
    this.#offer(medals, () => this.#turn(!medals));
  }

  /** @param {boolean} medals whether they are on show @param {() => unknown} action */
  #offer(medals, action) {
    const label = t(medals ? "shell.ending.result" : "shell.ending.medals");
    const button = iconButton(medals ? "close" : "medal", label, action, { look: "gold" });
    const focused = this.#switch.contains(document.activeElement);
    fill(this.#switch, button);
    if (focused) button.focus();
  }
}
