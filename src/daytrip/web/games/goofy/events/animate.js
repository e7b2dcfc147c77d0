// How each event plays out on the board, and what a guided game says about it.

import { rollDie } from "../../../shell/ui/die.js";
import { h, picture } from "../../../shell/ui/dom.js";
import { animate, fly, inFull, pause, readingMs } from "../../../shell/ui/motion.js";
import { playNotes, sound } from "../../../shell/ui/sound.js";

import { cardBack, snapshot, tokenPicture } from "../art/cards.js";
import { pawnPicture } from "../art/pawn.js";
import { emblem, sticker } from "../art/sticker.js";
import { sameCard } from "../board/hand.js";
import { COLOURS, inSlot, say } from "../words.js";
import { endInSight } from "./cues.js";

/** @import { Board } from "../board/board.js" */
/** @import { DieSymbol, Event, Events, View } from "../types.js" */

/** Two notes of a bus's horn, twice. */
const HORN = [0, 0.2].flatMap((start) =>
  [311, 392].map((pitch) => /** @type {const} */ ([pitch, start, 0.18])),
);

/** @param {Board} board @param {Event} event @param {View} after */
export async function playEvent(board, event, after) {
  if (!(event.type === "take" && event.why === "contest")) board.showdown.close();
  if (["move", "stay", "roll"].includes(event.type) && "seat" in event) {
    board.shown.waiting = [event.seat];
    board.shown.to_move = board.shown.to_move.filter((seat) => seat !== event.seat);
    board.refresh();
  }
  const animation = /** @type {(board: Board, event: Event, after: View) => Promise<void>} */ (
    ANIMATIONS[event.type]
  );
  await animation?.(board, event, after);
}

/** @type {{[Type in keyof Events]?: (board: Board, event: Events[Type], after: View) => Promise<void>}} */
const ANIMATIONS = {
  async round(board, { round, last }) {
    board.shown.round = round;
    board.refresh();
    await introduce(board);
    if (last) await banner(board, "powerline", say("news.lastRound"));
  },

  async face_down(board, { seat }, after) {
    const { shown, hand, panels } = board;
    const player = shown.players[seat];
    const card = shown.seat === seat ? board.laid : null;
    if (card) board.laid = null;
    if (card)
      await fly(cardBack(board.context.players[seat]), hand.place(card), panels[seat].spot, 350);
    player.face_down = true;
    if (after.seat === shown.seat && player.hand) {
      player.hand = player.hand.filter(
        (held) => !sameCard(held, card ?? after.players[seat].chosen),
      );
    }
    shown.waiting = shown.waiting.filter((other) => other !== seat);
    board.refresh();
    if (card) sound("card");
    else animate(panels[seat].spot, { translate: ["0 -24px", "0 0"], opacity: [0, 1] }, 200);
  },

  async reveal(board, { cards }) {
    board.shown.waiting = [];
    await board.showdown.reveal(
      cards,
      board.panels.map(({ spot }) => spot),
    );
    board.shown.players.forEach((player, seat) => {
      const hand = player.hand?.filter((held) => !sameCard(held, cards[seat])) ?? null;
      Object.assign(player, { played: cards[seat], face_down: false, chosen: null, hand });
    });
    board.refresh();
  },

  async take(board, { seat, colour, kind, why, beat = [] }) {
    const { shown, slots, panels, showdown } = board;
    slots.spotlight(colour);
    if (why === "contest") await showdown.crown(seat, colour, beat);
    if (why === "goofy" && inFull())
      await animate(slots.hat, { scale: [1, 1.8, 1], rotate: ["0deg", "-20deg", "0deg"] }, 500);
    if (!kind)
      return animate(slots.slot(colour), { rotate: ["0deg", "-6deg", "6deg", "0deg"] }, 600);
    if (why === "contest") await tip(board, beat.length ? "beat" : "alone", showdown.entry(seat));
    else if (why !== "joker") await tip(board, why, slots.slot(colour));
    shown.slots[COLOURS.indexOf(colour)] = null;
    board.refresh();
    const pocket = panels[seat].kind(kind);
    await fly(snapshot(kind), slots.photo(colour), pocket, 600);
    shown.players[seat].scrapbook[kind]++;
    board.refresh();
    sound("collect");
    animate(pocket, { scale: [1.7, 1] }, 350);
    if (board.context.holds(seat)) await board.context.tip(kind, say(`scores.${kind}`), pocket);
  },

  async turn_up(board, { colour, kind, deck }) {
    const { shown, slots } = board;
    // The opening is drawn before it is dealt, so it is gathered up first.
    if (inSlot(shown, colour)) {
      shown.slots.fill(null);
      for (const player of shown.players) player.hand &&= [];
      board.refresh();
    }
    const mount = slots.photo(colour);
    shown.slots[COLOURS.indexOf(colour)] = kind;
    shown.deck = deck;
    board.refresh();
    animate(mount, { scale: ["0 1.1", "1 1"] }, 300);
  },

  async move(board, event) {
    const { seat, space, jumped } = event;
    await board.map.drive(seat, event);
    board.shown.players[seat].space = space;
    board.refresh();
    if (jumped.length) await tip(board, "jump", board.map.pawns[seat]);
  },

  stay: ({ map }, { seat }) => animate(map.pawns[seat], { opacity: [1, 0.3, 1, 0.3, 1] }, 900),

  async concert(board, { seat, concert_seat }) {
    const player = board.shown.players[seat];
    const ticket = board.track.tickets[concert_seat];
    sound("magic");
    await fly(pawnPicture(board.context.players[seat]), board.map.pawns[seat], ticket, 700);
    player.concert_seat = concert_seat;
    board.refresh();
    animate(ticket, { scale: [1.8, 1] }, 500);
    await tip(board, "concert", ticket);
  },

  roll: ({ context, overlay }, { seat, face }) =>
    rollDie(overlay, context.edition.die.map(dieFace), face, (die) => context.thrown(seat, die)),

  async powerline(board, { space }) {
    board.shown.powerline = space;
    playNotes(HORN, "sawtooth", 0.05);
    await board.track.advance(board.shown);
    await tip(board, "powerline", board.track.bus);
  },

  async goofy({ shown, slots }, { colour }) {
    shown.goofy = colour;
    await slots.hopGoofy(colour);
  },

  async token(board, { seat, space }) {
    const { shown, map, panels } = board;
    shown.piles.find((pile) => pile.space === space)?.tokens.shift();
    board.refresh();
    await fly(tokenPicture(null), map.spaces[space], panels[seat].score, 700);
    shown.players[seat].tokens.push(null);
    board.refresh();
    sound("collect");
  },

  async joker(board, { seat }) {
    board.shown.players[seat].tokens.pop();
    board.refresh();
    await banner(board, "joker", say("name.joker"));
  },

  async last_round(board, event) {
    board.shown.last_round = board.shown.round + event.more_rounds;
    board.refresh();
    await banner(board, "stage", endInSight(event));
  },

  async discard(board) {
    for (const player of board.shown.players) player.played = null;
    board.shown.waiting = [];
    board.refresh();
    board.map.showAll();
  },

  shuffle: ({ panels }, { seat }) =>
    animate(panels[seat].spot, { rotate: ["0deg", "360deg"] }, 350),

  async draw(board, { seat }, after) {
    const { shown, hand } = board;
    const { hand: held } = shown.players[seat];
    const card = after.players[seat].hand?.find(
      (one) => !held?.some((other) => sameCard(one, other)),
    );
    if (!held || !card || shown.seat !== seat) return;
    held.push(card);
    board.refresh();
    animate(hand.place(card), { scale: ["0 1.1", "1 1"] }, 300);
  },
};

/** Who you are, and what you are after. @param {Board} board */
export async function introduce(board) {
  const { context, map, slots, panels } = board;
  const you = context.players.find(({ seat }) => context.holds(seat));
  if (you) await context.tip("you", say("tip.you", { name: you.name }), panels[you.seat].spot);
  await tip(board, "goal", slots.element);
  const concert = context.edition.map.spaces.findIndex(({ kind }) => kind === "concert");
  await tip(board, "race", map.spaces[concert]);
}

/** @param {Board} board @param {string} id @param {Element} [anchor] */
function tip({ context }, id, anchor) {
  return context.tip(id, say(`tip.${id}`), anchor);
}

/** Big news, on a strip of tape across the map.
 * @param {Board} board @param {string} name of its picture @param {string} text */
async function banner({ overlay }, name, text) {
  const strip = h("div", { class: "g-banner", "aria-hidden": true }, emblem(name, true), text);
  overlay.append(strip);
  sound("magic");
  await animate(strip, { scale: [0.2, 1.1, 1], opacity: [0, 1, 1] }, 350);
  await pause(readingMs(text));
  strip.remove();
}

/** @param {DieSymbol[]} symbols */
function dieFace(symbols) {
  const count = symbols.length;
  const size = count > 2 ? 32 : count > 1 ? 40 : 58;
  const pictures = symbols.map((symbol, i) => {
    const turn = (2 * Math.PI * i) / count - 0.75 * Math.PI;
    const out = count > 1 ? (66 - size) * 0.7 : 0;
    return sticker(symbol, [out * Math.cos(turn), out * Math.sin(turn)], size);
  });
  return picture("-34 -34 68 68", pictures);
}
