// Goofy's data as the page uses it. tools/page_types.py writes each `.gen` file from Python.

import type { Context as AnyContext } from "../../shell/game.js";
import type { GoofyForm as Edition } from "./edition.gen.js";
import type * as Data from "./schema.gen.js";

export type { Space } from "./edition.gen.js";
export type * from "./schema.gen.js";
export type { CardKind as Kind } from "./schema.gen.js";
export type { Edition };

export type Context = AnyContext<Edition>;
export type DieSymbol = Data.Face[number];
export type Line = keyof Data.Line;
export type Drive = Pick<Data.SpaceChoice, "space" | "route" | "jumped">;
export type Events = { [Each in Data.Event as Each["type"]]: Each };

interface Choices {
  play_card: Data.CardChoice;
  move: Data.SpaceChoice;
  choose_token: Data.TokenChoice;
  use_joker: Data.JokerChoice;
}

/** A view with the choices that go with its prompt. */
export type Asked<Prompt extends Data.Prompt> = Omit<Data.View, "choices"> & {
  choices: Choices[Prompt][];
};
