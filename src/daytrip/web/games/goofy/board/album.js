// The scrapbook, opened: a page of photos for each player, then what they score, tokens and discards.

import { sheet } from "../../../shell/ui/controls.js";
import { h, loadStyle, set } from "../../../shell/ui/dom.js";
import { draw, memo } from "../../../shell/ui/draw.js";
import { animate } from "../../../shell/ui/motion.js";
import { seatBadge, seatStyle } from "../../../shell/ui/seats.js";
import { sound } from "../../../shell/ui/sound.js";
import { cardFace, selfie, tokenPicture } from "../art/cards.js";
import { pawnPicture } from "../art/pawn.js";
import { emblem } from "../art/sticker.js";
import { cardName, driveLength, KINDS, say, spaceName, tokenMeaning } from "../words.js";
import { photosOf } from "./photos.js";
import { SET_SIZES, sets } from "./sets.js";

/** @import { Piece } from "../../../shell/game.js" */
/** @import { Child } from "../../../shell/ui/dom.js" */
/** @import { Mood } from "../../../shell/ui/expressions.js" */
/** @import { Colour, Player } from "../types.js" */
/** @import { Board } from "./board.js" */

/** @type {Mood[]} */
const POSES = ["cheer", "wink", "keen", "gasp", "calm"];

export const styled = loadStyle(new URL("../styles/album.css", import.meta.url));

/** A player's photos, each with the place where it was won. @param {Board} board @param {number} seat */
export function albumPage(board, seat) {
  const { edition, players } = board.context;
  const { name } = players[seat];
  const photos = photosOf(board.events(), seat, board.shown.players[seat].scrapbook, edition);
  const prints = photos.map(({ kind, space, round }, i) => {
    const place = space === undefined ? "" : spaceName(space, edition);
    const landmark = space === undefined ? null : edition.map.spaces[space].landmark;
    const about = place && round ? say("album.won", { kind, place, round }) : say(`name.${kind}`);
    return h(
      "li",
      { title: about },
      selfie(kind, landmark, players[seat], POSES[i % POSES.length]),
      caption(place),
      h("span", { class: "unseen" }, about),
    );
  });
  const columns = Math.max(3, Math.ceil(Math.sqrt(photos.length * 1.2)));
  const grid = { "--columns": columns, "--rows": Math.ceil(photos.length / columns) };
  return h(
    "div",
    { class: "g-leaf", style: { ...seatStyle(seat), ...grid } },
    h("h3", {}, seatBadge(seat), say("album.of", { name })),
    prints.length ? h("ol", {}, prints) : h("p", {}, say("album.empty")),
  );
}

/** Its type shrinks until its longest word fits. @param {string} place */
function caption(place) {
  const words = place.split(/\s|(?<=-)/);
  const style = { "--letters": Math.max(1, ...words.map((word) => word.length)) };
  return h(
    "span",
    { "aria-hidden": true, style },
    words.map((word) => h("i", {}, word)),
  );
}

/** Swing a page open. @param {Element} page */
export function turnTo(page) {
  sound("card");
  const transform = ["perspective(1400px) rotateY(-85deg)", "perspective(1400px) rotateY(0)"];
  return animate(page, { transform }, 450, { easing: "ease-out" });
}

/** @param {Board} board @param {number} first the seat whose page it opens at */
export function openAlbum(board, first) {
  const { players } = board.context;
  const title = (/** @type {number} */ seat) =>
    say("album", { name: players[seat].name, count: board.shown.players[seat].score });
  const book = h("div", { class: "g-album" });
  const dialog = sheet(title(first), book);
  const show = (/** @type {number} */ open) => {
    const tabs = players.map(({ seat, name }) => {
      const onclick = () => show(seat);
      const attributes = { "aria-label": name, "aria-pressed": seat === open, onclick };
      const face = memo(pawnPicture, players[seat]);
      return h("button", { ...attributes, style: seatStyle(seat) }, face);
    });
    const page = set(albumPage(board, open), { "data-key": open });
    draw(
      book,
      h("div", { class: "g-tabs" }, tabs),
      page,
      contents(board.shown.players[open], players[open]),
    );
    for (const named of [dialog, book.parentElement ?? dialog])
      set(named, { "aria-label": title(open) });
    for (const heading of dialog.querySelectorAll(".sheet-head h2")) draw(heading, title(open));
    turnTo(book.children[1]);
  };
  show(first);
  return dialog;
}

/** @param {Player} player @param {Piece} piece */
function contents({ scrapbook, tokens, discards, played: card }, piece) {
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
          cardFace(card, piece),
          say("album.played", { card: cardName(card), distance: driveLength(card) }),
        ),
      KINDS.map((kind) => {
        const [count, size] = [scrapbook[kind], SET_SIZES[kind]];
        const needs = size && say("set.needs", { count: size - (count % size) });
        const slots = size && h("span", { class: "g-sets" }, sets(kind, count));
        const about = h("span", {}, say(`scores.${kind}`), " ", needs, slots);
        return row(emblem(kind, true), h("b", { class: "g-times" }, `×${count}`), about);
      }),
      tokens.map((token) => row(tokenPicture(token), tokenMeaning(token))),
    ),
    played.length > 0 && h("h3", {}, say("album.discards")),
    played.length > 0 && h("ul", { class: "g-discards" }, played),
  ];
}
