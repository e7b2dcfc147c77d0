// Disneyland's data as the page uses it. tools/page_types.py writes each `.gen` file from Python.

import type { Context as AnyContext } from "../../shell/game.js";
import type { DisneylandForm as Edition, Space } from "./edition.gen.js";
import type * as Data from "./schema.gen.js";

export type * from "./schema.gen.js";
export type { Edition };

export type Context = AnyContext<Edition>;
export type Kind = Space["kind"];
export type Land = Extract<Kind, `${string}land`>;

export type Walk = Pick<Data.WalkChoice, "bottle" | "route">;

interface Choices {
  travel: Data.TravelChoice;
  summon: Data.SummonChoice;
  fly: Data.FlyChoice | Data.PlainChoice;
  challenge: Data.PlainChoice;
  lay_bottles: Data.LayChoice;
  labyrinth: Data.WalkChoice | Data.PlainChoice;
}

/** A view with the choices that go with its prompt. */
export type Asked<Prompt extends keyof Choices> = Omit<Data.View, "choices"> & {
  prompt: Prompt;
  choices: Choices[Prompt][];
};

/** While a die or a toy decides, the prompt has other names, and nothing is offered. */
export type View = { [Prompt in keyof Choices]: Asked<Prompt> }[keyof Choices];

/** Where everything stands in the park. */
export type Standing = Pick<Data.View, "turn" | "pawns" | "where" | "train" | "souvenirs">;

/** The moves on offer. `hint` selects one and returns the element that stands for it. */
export interface Offer {
  hint(move: string): Element | null | undefined;
}
