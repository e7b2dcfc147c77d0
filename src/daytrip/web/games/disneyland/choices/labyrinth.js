// The labyrinth as it is played: laying the bottles, then walking Alice or having her led.

import { askFirst } from "../../../shell/ui/ask-first.js";
import { button } from "../../../shell/ui/controls.js";
import { fill, h, set } from "../../../shell/ui/dom.js";
import { keep } from "../../../shell/ui/draw.js";
import { animate, pause } from "../../../shell/ui/motion.js";
import { sound } from "../../../shell/ui/sound.js";
import { focusOn, targets } from "../../../shell/ui/target.js";
import { announce } from "../../../shell/ui/voice.js";

import { t } from "../../../text/index.js";
import { aliceAtDoor, SIZES } from "../art/alice.js";
import { Maze } from "../board/maze.js";
import { confirmButton, Tray } from "../board/panels.js";

import { Walker } from "./walker.js";

/** @import { Mover, Point } from "../../../shell/game.js" */
/** @import { Asked, Edition, Labyrinth, Offer, Size, Walk } from "../types.js" */

export class LabyrinthScreen {
  tray = new Tray();
  /** Whether the last try that was seen to be lost left Alice no way on. */
  shutIn = false;
  /** Whether the player has asked to be led for the rest of this try. */
  led = false;
  #key = /** @type {Size[]} */ (Object.keys(SIZES)).map((size) => ({ size, card: sizeCard(size) }));

  /** @param {Edition} edition */
  constructor(edition) {
    this.maze = new Maze(edition.labyrinth.maze);
    this.element = h(
      "section",
      { class: "maze", tabindex: -1, "aria-label": t("disneyland.place.fantasyland") },
      h(
        "ul",
        { class: "maze-key" },
        this.#key.map(({ card }) => card),
      ),
      this.maze.camera.frame,
      this.tray.element,
    );
  }

  /** @param {Labyrinth} labyrinth */
  show(labyrinth) {
    const size = labyrinth.alice?.size;
    this.maze.show(labyrinth);
    this.#showSize(size);
    const peeking = labyrinth.bottles.some((bottle) => bottle.size && !bottle.gone);
    this.tray.show(t(`disneyland.maze.${peeking ? "peeking" : size ? `is.${size}` : "laying"}`));
  }

  close() {
    this.element.remove();
    this.led = false;
    this.element.classList.remove("led");
    this.maze.reset();
  }

  /** @param {Walk & {was: Size, size: Size}} walk */
  async walk(walk) {
    this.tray.show(t(`disneyland.maze.is.${walk.was}`));
    await this.maze.walk(walk);
    this.#showSize(walk.size);
    this.tray.show(t(`disneyland.maze.is.${walk.size}`));
  }

  /** @param {boolean} shutIn or else the player gave up */
  async lose(shutIn) {
    this.shutIn = shutIn;
    if (!shutIn) return pause(600);
    this.tray.explain(t("disneyland.maze.shutIn"));
    await Promise.all([this.maze.rattleDoors(), pause(2600)]);
  }

  /**
   * The bottles start shuffled. Tapping two swaps them.
   * @param {Asked<"lay_bottles">} view
   * @param {Labyrinth} labyrinth
   * @param {(move: string) => void} play
   * @returns {Offer}
   */
  offerLayouts({ choices }, labyrinth, play) {
    const { maze, tray } = this;
    // A lesson has only one layout.
    const mixable = choices.length > 1;
    let layout = anyOf(choices);
    /** @type {number | null} */
    let held = null;
    /** @type {SVGElement[]} */
    let rings = [];

    const lay = (/** @type {typeof layout} */ next) => {
      const changed = next.sizes.flatMap((size, n) => (size === layout.sizes[n] ? [] : [n]));
      [layout, held] = [next, null];
      const bottles = labyrinth.bottles.map((bottle, n) => ({ ...bottle, size: layout.sizes[n] }));
      maze.show({ ...labyrinth, bottles });
      rings = (mixable ? bottles : []).map(({ at, size }, n) => {
        const label = t("disneyland.maze.laid", {
          number: n + 1,
          size: t(`disneyland.size.${size}`),
        });
        return maze.ring(at, label, () => take(n));
      });
      for (const n of changed) animate(maze.bottle(n).children[0], { scale: [0, 1.3, 1] }, 300);
    };
    const take = (/** @type {number} */ n) => {
      if (held === null) {
        held = n;
        rings[n].ariaPressed = "true";
        return;
      }
      const swapped = [...layout.sizes];
      [swapped[n], swapped[held]] = [swapped[held], swapped[n]];
      lay(choices.find(({ sizes }) => `${sizes}` === `${swapped}`) ?? layout);
      rings[n].focus({ preventScroll: true });
    };
    // Not the page's own live region, which keeps its lines and may be read aloud to the room.
    const whisper = h("span", { class: "unseen", "aria-live": "polite" });
    const shuffle = () => {
      sound("die");
      lay(anyOf(choices));
      fill(whisper, layout.sizes.map((size) => t(`disneyland.size.${size}`)).join(", "));
    };
    const done = confirmButton(t("disneyland.maze.hide"), () => {
      this.show(labyrinth);
      play(layout.move);
    });

    lay(layout);
    this.tray.show(
      mixable ? t("disneyland.maze.swap") : "",
      mixable &&
        h("button", { class: "button gold", onclick: shuffle }, t("disneyland.maze.shuffle")),
      done,
      keep(whisper),
    );
    return {
      hint(move) {
        lay(choices.find((choice) => choice.move === move) ?? layout);
        return tray.control("confirm");
      },
    };
  }

  /**
   * The player walks Alice. Whoever is led also gets a ring, and dots, for each place she can reach.
   * @param {Asked<"labyrinth">} view
   * @param {(move: string) => void} send
   * @param {Mover & {onLead?: () => void}} mover
   * @returns {Offer}
   */
  offerWalks({ choices, labyrinth }, send, { easy, wander, onLead }) {
    const { maze, element, tray } = this;
    const size = labyrinth?.alice?.size ?? "normal";
    const play = (/** @type {string} */ move) => {
      // The buttons answer this question only.
      tray.show(t(`disneyland.maze.is.${size}`));
      send(move);
    };
    const stops = choices
      .filter((choice) => choice.type === "walk")
      .map(({ move, bottle, route }) => ({ move, bottle, square: route[route.length - 1] }))
      .sort((a, b) => (a.bottle ?? -1) - (b.bottle ?? -1));
    /** @type {Map<string, SVGElement>} */
    const marks = new Map();
    const mark = (/** @type {typeof stops} */ wanted) => {
      const unmarked = wanted.filter(({ move }) => !marks.has(move));
      for (const { move, bottle, square } of unmarked) {
        const ring = maze.ring(square, aboutWalk(bottle, maze.wayTo(square)), () => play(move));
        marks.set(move, set(ring, { "data-move": move }));
      }
      maze.trace(unmarked.map(({ square }) => square));
    };
    const led = () => this.led || easy;
    const quit = choices.find((choice) => choice.type === "plain");
    const giveUp = async () => {
      walker.standStill();
      if ((await sureToGiveUp()) && quit) play(quit.move);
    };
    const lead = () => {
      this.led = true;
      onLead?.();
      element.classList.add("led");
      mark(stops);
      explain();
      focusOn(targets()[0]);
    };
    const explain = (/** @type {string} */ why = "") => {
      const advice = !led() ? "walk" : stops[0].bottle === null ? "toRabbit" : "toBottle";
      tray.show(
        why || `${t(`disneyland.maze.is.${size}`)} ${t(`disneyland.maze.${advice}`)}`,
        !led() && button(t("disneyland.maze.lead"), lead, { icon: "hint", "data-key": "lead" }),
        quit && button(t("disneyland.maze.giveUp"), giveUp, { "data-key": "give-up" }),
      );
    };

    maze.withdraw();
    const walker = new Walker(maze, { size, stops, play, wander, explain });
    maze.onWithdraw = () => walker.stop();
    element.classList.toggle("led", led());
    explain();
    if (led()) mark(stops);
    else {
      maze.keepInSight();
      if (!element.contains(document.activeElement)) announce(t("disneyland.maze.keys"));
      focusOn(element);
    }
    return {
      hint(move) {
        mark(stops.filter((stop) => stop.move === move));
        return marks.get(move) ?? tray.control("give-up");
      },
    };
  }

  /** @param {Size | undefined} now */
  #showSize(now) {
    for (const { size, card } of this.#key) card.ariaCurrent = `${size === now}`;
  }
}

function sureToGiveUp() {
  const [question, detail, destroy, stay] = [
    "reallyGiveUp",
    "giveUpCosts",
    "giveUp",
    "keepLooking",
  ].map((key) => t(`disneyland.maze.${key}`));
  return askFirst({ question, detail, destroy, keep: stay });
}

/** @template T @param {T[]} items */
function anyOf(items) {
  return items[Math.floor(Math.random() * items.length)];
}

/** @param {number | null} bottle @param {Point[]} way */
function aboutWalk(bottle, way) {
  if (bottle === null) return t("disneyland.maze.goRabbit");
  return t("disneyland.maze.goBottle", { number: bottle + 1, count: way.length });
}

/** One size of Alice beside the door that she fits. @param {Size} size */
function sizeCard(size) {
  return h("li", {}, aliceAtDoor(size), t(`disneyland.size.${size}`));
}
