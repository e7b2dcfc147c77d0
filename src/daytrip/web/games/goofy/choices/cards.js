// Choosing a card to play, a Bonus token, or the photo that a Joker takes.

import { fill, h } from "../../../shell/ui/dom.js";
import { target } from "../../../shell/ui/target.js";
import { tokenPicture } from "../art/cards.js";
import { emblem } from "../art/sticker.js";
import { cardMeaning, inSlot, say, tokenMeaning } from "../words.js";
import { line, pick } from "./picker.js";

/** @import { Board, Offer, Play } from "../board/board.js" */
/** @import { Asked, Colour } from "../types.js" */

/** @param {Board} board @param {Asked<"play_card">} view @param {number} _seat @param {Play} play @returns {Offer} */
export function offerCards(board, view, _seat, play) {
  const { hand, slots, overlay, context } = board;
  const lay = (/** @type {string} */ move) => {
    [board.laid, hand.lifted] = [hand.lifted, null];
    board.withdraw();
    if (board.laid) hand.place(board.laid).setAttribute("data-down", "");
    play(move);
  };
  const { buttons, releases } = hand.offer(view, lay, (card) => {
    slots.spotlight(card.colour);
    // A phone's bar has no room for this, and the card's own label says it to a screen reader.
    fill(overlay, h("p", { class: "g-note", "aria-hidden": true }, cardMeaning(card, view)));
    context.instruct(say("prompt.again"));
    context.tip("again", say("tip.again"), hand.place(card));
  });
  board.releases.push(...releases);
  context.tip("play_card", say("tip.play_card"), hand.element);
  return { hint: (move) => buttons[view.choices.findIndex((choice) => choice.move === move)] };
}

/** @param {Board} board @param {Asked<"choose_token">} view @param {number} _seat @param {Play} play */
export function offerTokens(board, view, _seat, play) {
  const caps = board.overlay.appendChild(h("div", { class: "g-caps" }));
  const offer = pick(
    board,
    {
      choices: view.choices,
      about: ({ token }) => tokenMeaning(token),
      inBrief: ({ token }) =>
        line(tokenPicture(token), say(token === "joker" ? "key.pin" : "brief.token")),
      confirm: say("take"),
      mark({ token }, choose) {
        const button = h("button", {}, tokenPicture(token), h("span", {}, tokenMeaning(token)));
        target(button, tokenMeaning(token), choose);
        return caps.appendChild(button);
      },
    },
    ({ move }) => play(move),
  );
  board.context.tip("choose_token", say("tip.choose_token"), caps);
  return offer;
}

/** @param {Board} board @param {Asked<"use_joker">} view @param {number} _seat @param {Play} play */
export function offerJoker(board, view, _seat, play) {
  const { slots, context } = board;
  slots.choosing = true;
  context.tip("use_joker", say("tip.use_joker"), slots.element);
  const about = (/** @type {{colour: Colour}} */ { colour }) =>
    say("joker.take", { colour, kind: inSlot(view, colour) });
  return pick(
    board,
    {
      choices: view.choices,
      about,
      inBrief: ({ colour }) => line(emblem(inSlot(view, colour) ?? colour), say("key.pin")),
      confirm: say("take"),
      mark(choice, choose) {
        board.releases.push(target(slots.button(choice.colour), about(choice), choose));
        return slots.button(choice.colour);
      },
      preview: ({ colour }) => slots.spotlight(colour),
    },
    ({ move }) => play(move),
  );
}
