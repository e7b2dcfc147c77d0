// Choosing a card to play, a Bonus token, or the photo that a Joker takes.

import { fill, h } from "../../../shell/ui/dom.js";
import { target } from "../../../shell/ui/target.js";
import { tokenPicture } from "../art/cards.js";
import { tokenMeaning } from "../board/album.js";
import { cardMeaning, inSlot, say } from "../words.js";

/** @import { Board, Offer, Play } from "../board/board.js" */
/** @import { Asked, View } from "../types.js" */

/** @param {Board} board @param {Asked<"play_card">} view @param {number} _seat @param {Play} play */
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
  return offerOf(view, buttons);
}

/** @param {Board} board @param {Asked<"choose_token">} view @param {number} _seat @param {Play} play */
export function offerTokens(board, view, _seat, play) {
  const buttons = view.choices.map(({ token, move }) => {
    const button = h("button", {}, tokenPicture(token), h("span", {}, tokenMeaning(token)));
    target(button, tokenMeaning(token), () => {
      board.withdraw();
      play(move);
    });
    return button;
  });
  const caps = board.overlay.appendChild(h("div", { class: "g-caps" }, buttons));
  board.context.tip("choose_token", say("tip.choose_token"), caps);
  return offerOf(view, buttons);
}

/** @param {Board} board @param {Asked<"use_joker">} view @param {number} _seat @param {Play} play */
export function offerJoker(board, view, _seat, play) {
  const { slots, context } = board;
  slots.choosing = true;
  const buttons = view.choices.map(({ colour, move }) => {
    const label = say("joker.take", { colour, kind: inSlot(view, colour) });
    const take = () => {
      board.withdraw();
      play(move);
    };
    board.releases.push(target(slots.button(colour), label, take));
    return slots.button(colour);
  });
  context.tip("use_joker", say("tip.use_joker"), slots.element);
  return offerOf(view, buttons);
}

/** @param {View} view @param {Element[]} marks one for each choice @returns {Offer} */
function offerOf({ choices }, marks) {
  return { hint: (move) => marks[choices.findIndex((choice) => choice.move === move)] };
}
