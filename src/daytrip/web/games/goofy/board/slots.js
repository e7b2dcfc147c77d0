// The top of the board: the Scrapbook deck, the four colour slots and Goofy.

import { bubble, whyNot } from "../../../shell/ui/bubble.js";
import { h, set } from "../../../shell/ui/dom.js";
import { draw, memo } from "../../../shell/ui/draw.js";
import { animate } from "../../../shell/ui/motion.js";
import { PAINT, snapshot, snapshotBack } from "../art/cards.js";
import { playBack } from "../art/play-back.js";
import { emblem } from "../art/sticker.js";
import { COLOURS, say } from "../words.js";
import { coverButton } from "./cover-button.js";

/** @import { Colour, Kind, View } from "../types.js" */

/** A small photo's own print cannot be read. @param {Kind} kind */
function worth(kind) {
  return h("b", { class: "g-worth", "aria-hidden": true }, say(`worth.${kind}`));
}

export class Slots {
  /** Whether a Joker is being used, so that a tap on an empty slot is a mistake. */
  choosing = false;
  #count = h("b", { "aria-hidden": true });
  #deckButton = coverButton();
  deck = h("div", { class: "g-deck" }, snapshotBack(), this.#count, this.#deckButton);
  hat = h("span", { class: "g-hat" }, emblem("goofy", true));
  #photos = COLOURS.map(() => h("span", { class: "g-mount" }));
  #buttons = COLOURS.map(() => h("button", { class: "g-cover" }));
  #slots = COLOURS.map((colour, i) =>
    h(
      "div",
      {
        class: "g-slot",
        "data-colour": colour,
        style: { "--strong": PAINT[colour].strong, "--tint": PAINT[colour].tint },
      },
      this.#photos[i],
      h("span", { class: "g-pin" }, emblem(colour, true)),
      this.#buttons[i],
    ),
  );
  element = h(
    "div",
    { class: "g-slots", role: "group", "aria-label": say("slots") },
    this.deck,
    this.#slots,
  );

  constructor() {
    for (const [i, button] of this.#buttons.entries()) {
      button.addEventListener("click", () => {
        if (button.matches(".target")) return;
        const goofys = this.hat.parentElement === this.#slots[i] && !this.choosing;
        if (goofys && !playBack(this.hat, (acts) => acts.goofy())) return;
        const filled = this.#photos[i].querySelector("svg");
        if (this.choosing) whyNot(button, say(filled ? "whyNot.spared" : "whyNot.empty"));
        else bubble(button, `${button.ariaLabel}`);
      });
    }
  }

  /** @param {View} view */
  draw({ slots, deck, goofy }) {
    draw(this.#count, deck);
    set(this.deck, { "data-empty": !deck });
    set(this.#deckButton, { "aria-label": say("deck", { count: deck }) });
    COLOURS.forEach((colour, i) => {
      const kind = slots[i];
      const about = [
        say(kind ? "slot" : "slot.empty", { colour, kind }),
        kind && say(`scores.${kind}`),
        colour === goofy && say("slot.goofy"),
      ];
      draw(this.#photos[i], kind && [memo(snapshot, kind), worth(kind)]);
      set(this.#buttons[i], { "aria-label": about.filter(Boolean).join(" ") });
    });
    if (this.hat.parentElement !== this.slot(goofy)) this.slot(goofy).append(this.hat);
  }

  /** @param {Colour} colour */
  slot(colour) {
    return this.#slots[COLOURS.indexOf(colour)];
  }

  /** @param {Colour} colour */
  button(colour) {
    return this.#buttons[COLOURS.indexOf(colour)];
  }

  /** Where a colour's photo lies. @param {Colour} colour */
  photo(colour) {
    return this.#photos[COLOURS.indexOf(colour)];
  }

  /** Light up one slot, or none. @param {Colour | null} colour */
  spotlight(colour) {
    for (const each of COLOURS) this.slot(each).classList.toggle("g-lit", each === colour);
  }

  /** @param {Colour} colour */
  async hopGoofy(colour) {
    const from = this.hat.getBoundingClientRect();
    this.slot(colour).append(this.hat);
    const to = this.hat.getBoundingClientRect();
    const [dx, dy] = [from.x - to.x, from.y - to.y];
    const hop = {
      translate: [`${dx}px ${dy}px`, `${dx / 2}px ${dy / 2 + 14}px`, "0 0"],
      scale: [1, 1.7, 1],
    };
    await animate(this.hat, hop, 600);
  }
}
