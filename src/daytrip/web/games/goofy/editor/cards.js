// The four characters' decks: tap a card, and make it like the real one.

import {
  option,
  options,
  part,
  split,
  stepper,
  textField,
} from "../../../shell/screens/editor/fields.js";
import { problemList } from "../../../shell/screens/editor/problems.js";
import { button, iconButton } from "../../../shell/ui/controls.js";
import { h } from "../../../shell/ui/dom.js";
import { memo } from "../../../shell/ui/draw.js";
import { icon } from "../../../shell/ui/icons.js";
import { t } from "../../../text/index.js";
import { cardFace } from "../art/cards.js";
import { emblem } from "../art/sticker.js";
import { COLOURS } from "./space.js";

/** @import { Page } from "../../../shell/screens/editor/tools.js" */
/** @import { Card } from "../types.js" */
/** @import { Session } from "./draft.js" */

const MOVES = [[1], [2], [1, 2]];
const PICKED_CARD = '.g-cards-edited > [aria-pressed="true"]';

/** @param {string} owner @param {Card} card */
export function cardName(owner, { number, colour }) {
  return t("goofy-editor.card", { owner, number, colour: t(`goofy.name.${colour}`) });
}

/** @param {Card["moves"]} moves */
function movesKey(moves) {
  return [...new Set(moves)].sort().join("");
}

/** @param {Session} session @returns {Page} */
export function cardsPage(session) {
  let [deck, place] = [0, 0];

  /** @param {number} character @param {number} index */
  function pick(character, index) {
    [deck, place] = [character, index];
    session.redraw();
    queueMicrotask(() => document.querySelector(PICKED_CARD)?.scrollIntoView({ block: "nearest" }));
  }

  /** A twin is reported on the later card only, but either may be the one to change.
   * @param {number} character @param {number} index */
  function faultsOf(character, index) {
    const card = session.draft.characters[character].cards[index];
    const twins = session
      .problemsAt("characters")
      .filter(
        ({ code, params }) =>
          code === "twin_card" && params.number === card.number && params.colour === card.colour,
      );
    return [...new Set([...session.problemsAt("characters", character, "cards", index), ...twins])];
  }

  /** @param {number} character */
  function deckPart(character) {
    const { name, cards } = session.draft.characters[character];
    const faces = cards.map((card, index) => {
      const faults = faultsOf(character, index);
      const label = `${cardName(name, card)}, ${t(`goofy-editor.moves.${movesKey(card.moves)}`)}`;
      return h(
        "button",
        {
          "aria-pressed": character === deck && index === place,
          "data-faulty": faults.length > 0,
          onclick: () => pick(character, index),
        },
        memo(cardFace, card, { character }),
        h("span", { class: "unseen" }, [label, ...faults.map(({ what }) => what)].join(". ")),
      );
    });
    const add = () => {
      const number = Math.max(0, ...cards.map((card) => card.number)) + 1;
      const card = { number, colour: COLOURS[character], moves: [1, 2] };
      session.change(({ characters }) => characters[character].cards.push(card));
      pick(character, cards.length);
    };
    const adding = {
      "data-key": "add",
      "aria-label": t("goofy-editor.card.add", { name }),
      onclick: add,
    };
    const rename = (/** @type {string} */ typed) =>
      session.change(
        ({ characters }) => Object.assign(characters[character], { name: typed }),
        `deck ${character}`,
      );
    return part(
      t("goofy-editor.deck", { count: cards.length, name }),
      session.problemsAt("characters", character).filter(({ path }) => path.length < 4),
      h("div", { class: "g-cards-edited" }, faces, h("button", adding, icon("plus"))),
      textField(t("goofy-editor.deck.name"), name, rename),
    );
  }

  /** @param {Card} card */
  function cardFields(card) {
    const { characters } = session.draft;
    /** @param {Partial<Card>} values @param {string} [field] */
    const give = (values, field) =>
      session.change((draft) => Object.assign(draft.characters[deck].cards[place], values), field);
    const colours = COLOURS.map((colour) =>
      option(t(`goofy.name.${colour}`), emblem(colour), colour === card.colour, () =>
        give({ colour }),
      ),
    );
    const distances = MOVES.map((moves) => {
      const picked = movesKey(moves) === movesKey(card.moves);
      const label = t(`goofy-editor.moves.${movesKey(moves)}`);
      return option(label, emblem("step"), picked, () => give({ moves }));
    });
    const last = place === characters[deck].cards.length - 1;
    const next = () => (last ? pick((deck + 1) % characters.length, 0) : pick(deck, place + 1));
    const remove = () => session.change((draft) => draft.characters[deck].cards.splice(place, 1));
    return h(
      "div",
      { class: "ed-fields" },
      h(
        "div",
        { class: "g-card-number" },
        cardFace(card, { character: deck }),
        stepper(t("goofy-editor.card.number"), card.number, (number) =>
          give({ number }, `card ${deck} ${place}`),
        ),
        iconButton("next", t("goofy-editor.card.next"), next, { "data-repeats": true }),
      ),
      h(
        "div",
        { class: "g-card-options" },
        options(t("goofy-editor.card.colour"), colours),
        options(t("goofy-editor.card.moves"), distances),
      ),
      problemList(faultsOf(deck, place)),
      button(t("editor.remove"), remove, { icon: "bin" }),
    );
  }

  return {
    reveal([, character, , index = 0]) {
      pick(Number(character ?? 0), Number(index));
    },
    describe(problems) {
      const { characters } = session.draft;
      place = Math.max(0, Math.min(place, characters[deck].cards.length - 1));
      const card = characters[deck].cards[place];
      return split(
        h("div", { class: "page" }, [...characters.keys()].map(deckPart)),
        h("p", { class: "ed-how" }, t("goofy-editor.how.cards")),
        card && cardFields(card),
        problems,
      );
    },
  };
}
