// The choices that a landing brings: whom to summon, where to fly, whether to take up a challenge.

import { h, picture } from "../../../shell/ui/dom.js";
import { icon } from "../../../shell/ui/icons.js";
import { target } from "../../../shell/ui/target.js";
import { t } from "../../../text/index.js";
import { emblem, isLand, PRIZES, portrait, sprite } from "../art/pictures.js";
import { confirmButton, optionButton } from "../board/panels.js";
import { placeName, spaceName } from "../words.js";
import { isBeginner } from "./beginner.js";
import { Picker } from "./picker.js";
import { previewFlight } from "./preview.js";

/** @import { Board } from "../board/board.js" */
/** @import { Asked, Choice, Offer } from "../types.js" */

/** @param {Board} board @param {Asked<"summon">} view @param {(move: string) => void} play */
export function offerSummons(board, { choices, pawns, turn }, play) {
  const { park, context } = board;
  const say = (/** @type {{seat: number}} */ { seat }) =>
    t("disneyland.would.summon", { name: context.players[seat].name });
  const offer = new Picker(
    board,
    {
      choices,
      rings: {
        marked: choices,
        ringOf: ({ seat }) => seat,
        at({ seat }) {
          const { at, scale } = park.pieces.spot(seat);
          return [at[0], at[1] - scale * 45];
        },
        label: say,
        invitation: t("disneyland.invite.summon"),
        lit: [],
        radius: 0.68,
      },
      first: choices.length === 1 ? choices[0] : undefined,
      say,
      preview: ({ seat }) => previewFlight(park, context, seat, pawns[turn]),
      // Pawns that share a space are easier to tell apart here than on the board.
      controls: (picker) =>
        choices.map((choice) => {
          const { seat, name } = context.players[choice.seat];
          const button = optionButton(`${seat}`, portrait(context.players[seat]), name, () =>
            picker.select(choice),
          );
          button.ariaPressed = `${choice === picker.chosen}`;
          return button;
        }),
      refusal: () => t("disneyland.no.notAPawn"),
      confirm: t("disneyland.call"),
    },
    play,
  );
  context.tip("summon", t("disneyland.tip.summon"), park.pieces.pawns[choices[0].seat]);
  return offer;
}

/**
 * @param {Board} board
 * @param {Asked<"fly">} view
 * @param {(move: string) => void} play
 * @returns {Offer}
 */
export function offerFlight(board, view, play) {
  const { park, context } = board;
  const { turn: seat } = view;
  const choices = view.choices.map((choice) => ({ space: view.pawns[seat], ...choice }));
  const wanted = (/** @type {{space: number}} */ { space }) => view.goals[seat].includes(space);
  const marked = [...choices].sort((a, b) => Number(wanted(b)) - Number(wanted(a)));
  const stay = choices.find(({ space }) => space === view.pawns[seat]);
  const say = (/** @type {(typeof choices)[number]} */ choice) => {
    if (choice === stay) return t("disneyland.would.stay");
    const { kind } = context.edition.park.spaces[choice.space];
    const place = spaceName(choice.space, context);
    if (!isLand(kind) || !meetsChallenge(choice) || board.justStop)
      return t("disneyland.would.fly", { place });
    return t("disneyland.would.flyAndPlay", {
      place,
      souvenir: t(`disneyland.souvenir.${PRIZES[kind]}`),
    });
  };
  const offer = new Picker(
    board,
    {
      choices,
      rings: {
        marked,
        ringOf: ({ space }) => space,
        at: ({ space }) => park.scene.path.at(space),
        label: say,
        invitation: t("disneyland.invite.fly"),
        lit: marked.map(({ space }) => space),
        isFaint: (choice) => !wanted(choice),
      },
      first: marked.find(wanted),
      say,
      preview: (choice) => choice !== stay && previewFlight(park, context, seat, choice.space),
      controls: (picker) => [
        stay &&
          optionButton("stay", emblem("castle"), t("disneyland.stay"), () => picker.select(stay)),
        !isBeginner(context, view) && justStopButton(board, picker),
      ],
      refusal: () => t(stay ? "disneyland.no.castle" : "shell.notOffered"),
      confirm: t("disneyland.go"),
    },
    play,
  );
  context.tip("fly", t("disneyland.tip.fly"), park.scene.tiles[marked[0].space]);
  return offer;
}

/** @param {Choice | undefined} choice */
export function meetsChallenge(choice) {
  return !!choice && "landing" in choice && choice.landing === "challenge";
}

/**
 * A challenge is optional, and the move to its corner says whether it is taken up.
 * @template {Choice} C
 * @param {Board} board
 * @param {Picker<C>} picker
 */
export function justStopButton(board, picker) {
  const { chosen } = picker;
  if (!chosen || !meetsChallenge(chosen)) return false;
  const button = optionButton("pass", icon("close"), t("disneyland.notNow"), () => {
    board.justStop = !board.justStop;
    picker.select(chosen);
  });
  button.ariaPressed = `${board.justStop}`;
  return button;
}

/**
 * Only asked on a page that did not make the move to the corner, such as after a reload.
 * @param {Board} board
 * @param {Asked<"challenge">} view
 * @param {(move: string) => void} play
 * @returns {Offer}
 */
export function offerChallenge({ context, tray, poster }, view, play) {
  const { kind } = context.edition.park.spaces[view.pawns[view.turn]];
  const card = h(
    "div",
    { class: "park-poster" },
    picture("-104 -104 208 196", sprite("lands", kind)),
    h("b", {}, placeName(kind)),
    h("span", { class: "park-prize" }, emblem(kind)),
  );
  target(card, t("disneyland.playAt", { place: placeName(kind) }), () => play("try"));
  poster.append(card);
  const pass = h(
    "button",
    { class: "button", "data-key": "pass", onclick: () => play("pass") },
    t("disneyland.notNow"),
  );
  tray.show(
    t(`disneyland.invite.${kind}`),
    view.choices.some(({ move }) => move === "pass") && pass,
    confirmButton(t("disneyland.play"), () => play("try")),
  );
  return { hint: (move) => (move === "try" ? card : tray.control("pass")) };
}
