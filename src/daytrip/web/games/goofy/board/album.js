// One player's scrapbook, opened: what each photo scores, their tokens and their discards.

import { sheet } from "../../../shell/ui/controls.js";
import { h } from "../../../shell/ui/dom.js";
import { cardFace, tokenPicture } from "../art/cards.js";
import { emblem } from "../art/sticker.js";
import { cardName, KINDS, reach, say } from "../words.js";

/** @import { Child } from "../../../shell/ui/dom.js" */
/** @import { Colour, Player, Token } from "../types.js" */

/** @param {Token | null} token */
export function tokenMeaning(token) {
  if (!token) return say("token.secret");
  return say(token === "joker" ? "token.joker" : "token", {
    kind: token === "joker" ? null : token,
  });
}

/** @param {string} name @param {Player} player */
export function openAlbum(name, player) {
  return sheet(say("album", { name, count: player.score }), contents(player));
}

/** @param {Player} player */
function contents({ scrapbook, tokens, discards, played: card, character }) {
  const row = (/** @type {Child[]} */ ...cells) => h("li", {}, ...cells);
  const played = discards.map((text) => {
    const [number, colour] = /** @type {[string, Colour]} */ (text.split(" "));
    return h("li", {}, emblem(colour), cardName({ number: Number(number), colour }));
  });
  return [
    h(
      "ul",
      { class: "g-album-rows" },
      card &&
        row(
          cardFace(card, character),
          say("album.played", { card: cardName(card), reach: reach(card) }),
        ),
      KINDS.map((kind) =>
        row(
          emblem(kind, true),
          h("b", { class: "g-times" }, `×${scrapbook[kind]}`),
          say(`scores.${kind}`),
        ),
      ),
      tokens.map((token) => row(tokenPicture(token), tokenMeaning(token))),
    ),
    played.length > 0 && h("h3", {}, say("album.discards")),
    played.length > 0 && h("ul", { class: "g-discards" }, played),
  ];
}
