// The labyrinth as it is played: laying the bottles, then choosing where Alice goes.

import { askFirst } from "../../../shell/ui/ask-first.js";
import { fill, h, picture, set } from "../../../shell/ui/dom.js";
import { keep } from "../../../shell/ui/draw.js";
import { animate, pause } from "../../../shell/ui/motion.js";
import { sound } from "../../../shell/ui/sound.js";

import { t } from "../../../text/index.js";
import { sprite } from "../art/pictures.js";
import { alice, Maze, SIZES } from "../board/maze.js";
import { confirmButton, Tray } from "../board/panels.js";

/** @import { Asked, Edition, Labyrinth, Offer, Size, Walk } from "../types.js" */

export class LabyrinthScreen {
  tray = new Tray();
  /** Whether the last try that was seen to be lost left Alice no way on. */
  shutIn = false;
  #key = /** @type {Size[]} */ (Object.keys(SIZES)).map((size) => ({ size, card: sizeCard(size) }));

  /** @param {Edition} edition */
  constructor(edition) {
    this.maze = new Maze(edition.labyrinth.maze);
    this.element = h(
      "section",
      { class: "maze", "aria-label": t("disneyland.place.fantasyland") },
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
    this.tray.show(t("disneyland.maze.shutIn"));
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
      rings = bottles.map(({ at, size }, n) => {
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
      t("disneyland.maze.swap"),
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

  /** @param {Asked<"labyrinth">} view @param {(move: string) => void} play @returns {Offer} */
  offerWalks({ choices, labyrinth }, play) {
    const walks = choices.filter((choice) => choice.type === "walk");
    walks.sort((a, b) => (a.bottle ?? -1) - (b.bottle ?? -1));
    const marks = new Map(
      walks.map((walk) => {
        const ring = this.maze.ring(walk.route[walk.route.length - 1], aboutWalk(walk), () =>
          play(walk.move),
        );
        return [walk.move, set(ring, { "data-move": walk.move })];
      }),
    );
    this.maze.trace(walks.map((walk) => walk.route));
    this.maze.choosing = true;

    const quit = choices.find((choice) => choice.type === "plain");
    const destroy = t("disneyland.maze.giveUp");
    const onclick = async () => {
      const [question, detail, stay] = ["reallyGiveUp", "giveUpCosts", "keepLooking"].map((key) =>
        t(`disneyland.maze.${key}`),
      );
      if ((await askFirst({ question, detail, destroy, keep: stay })) && quit) play(quit.move);
    };
    const giveUp = h("button", { class: "button", "data-key": "give-up", onclick }, destroy);
    const advice = t(`disneyland.maze.${walks[0].bottle === null ? "toRabbit" : "toBottle"}`);
    this.tray.show(`${t(`disneyland.maze.is.${labyrinth?.alice?.size}`)} ${advice}`, giveUp);
    return { hint: (move) => marks.get(move) ?? this.tray.control("give-up") };
  }

  /** @param {Size | undefined} now */
  #showSize(now) {
    for (const { size, card } of this.#key) card.ariaCurrent = `${size === now}`;
  }
}

/** @template T @param {T[]} items */
function anyOf(items) {
  return items[Math.floor(Math.random() * items.length)];
}

/** @param {Walk} walk */
function aboutWalk({ bottle, route }) {
  if (bottle === null) return t("disneyland.maze.goRabbit");
  return t("disneyland.maze.goBottle", { number: bottle + 1, count: route.length - 1 });
}

/** One size of Alice beside the door that she fits. @param {Size} size */
function sizeCard(size) {
  const figure = alice(size);
  const door = sprite("labyrinth", `door-${size}`, [104, -64], 1.4);
  return h("li", {}, picture("-60 -182 240 190", figure, door), t(`disneyland.size.${size}`));
}
