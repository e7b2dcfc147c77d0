// The top of the board: the Scrapbook deck, the four colour slots and Goofy's hat.

import { bubble, learnable, whyNot } from "../shell/bubble.js";
import { h, set } from "../shell/dom.js";
import { animate } from "../shell/motion.js";
import { PAINT, snapshot, snapshotBack } from "./cards.js";
import { redraw } from "./redraw.js";
import { emblem } from "./sticker.js";
import { COLOURS, say } from "./words.js";

/** @import { Colour, View } from "./views.js" */

export class Slots {
  /** Whether a Joker is being used, so that a tap on an empty slot is a mistake. */
  choosing = false;
  #count = h("b");
  deck = h("button", { class: "g-deck" }, snapshotBack(), this.#count);
  hat = h("span", { class: "g-hat" }, emblem("goofy", true));
  #photos = COLOURS.map(() => h("span", { class: "g-mount" }));
  #buttons = COLOURS.map((colour, i) =>
    h(
      "button",
      {
        class: "g-slot",
        "data-colour": colour,
        style: { "--strong": PAINT[colour].strong, "--tint": PAINT[colour].tint },
      },
      this.#photos[i],
      h("span", { class: "g-pin" }, emblem(colour, true)),
    ),
  );
  element = h(
    "div",
    { class: "g-slots", role: "group", "aria-label": say("slots") },
    this.deck,
    this.#buttons,
  );

  constructor() {
    learnable(this.deck, () => `${this.deck.ariaLabel}`);
    for (const button of this.#buttons) {
      button.addEventListener("click", () => {
        if (button.matches(".target")) return;
        if (this.choosing) whyNot(button, say("whyNot.empty"));
        else bubble(button, `${button.ariaLabel}`);
      });
    }
  }

  /** @param {View} view */
  draw({ slots, deck, goofy }) {
    this.#count.textContent = `${deck}`;
    set(this.deck, { "aria-label": say("deck", { count: deck }), "data-empty": !deck });
    COLOURS.forEach((colour, i) => {
      const kind = slots[i];
      const about = [
        say(kind ? "slot" : "slot.empty", { colour, kind }),
        kind && say(`scores.${kind}`),
        colour === goofy && say("slot.goofy"),
      ];
      redraw(this.#photos[i], kind, () => kind && snapshot(kind));
      set(this.#buttons[i], { "aria-label": about.filter(Boolean).join(" ") });
    });
    if (this.hat.parentElement !== this.slot(goofy)) this.slot(goofy).append(this.hat);
  }

  /** @param {Colour} colour */
  slot(colour) {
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
