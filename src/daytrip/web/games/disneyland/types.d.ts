// Euro Disneyland's edition, views and events, as docs/views.md describes them.

import type { Context as AnyTable, View as AnyView, Point } from "../../shell/game.js";

export type Land = "frontierland" | "adventureland" | "fantasyland" | "discoveryland";
export type Kind = Land | "main_street" | "path" | "castle" | "tinker_bell" | "mickey" | "minnie";
export type Souvenir = "bag" | "ears" | "balloons" | "teddy";
export type Landing =
  "ramp" | "castle" | "summon" | "nobody" | "challenge" | "needs_bag" | "already_won";
export type Size = "small" | "normal" | "big";

export interface Edition {
  labyrinth: { maze: string };
  park: { size: Point; castle: Point; spaces: { kind: Kind; at: Point; rail?: Point | null }[] };
}

export type Context = AnyTable<Edition>;

export interface Leg {
  leg: "walk" | "board" | "ride" | "step_off" | "shunt";
  pawn: number[];
  train: number[];
  rider: number | null;
}

export interface Journey {
  space: number;
  advance: number;
  aboard: boolean;
  train: number;
  put_down: { seat: number; space: number } | null;
  carried: number | null;
  legs: Leg[];
}

export interface Labyrinth {
  setter: number;
  alice: { at: Point; size: Size } | null;
  bottles: { at: Point; gone: boolean; size: Size | null }[];
}

export interface Walk {
  bottle: number | null;
  route: Point[];
}

export type Choice<Effect = unknown> = { move: string } & Effect;

/** Where everything stands in the park. */
export interface Standing {
  turn: number;
  pawns: number[];
  where: ("footpath" | "train" | "ramp" | "beside_castle")[];
  train: number;
  souvenirs: Souvenir[][];
}

interface Position extends AnyView, Standing {
  round: number;
  goals: number[][];
  roll: number | null;
  labyrinth: Labyrinth | null;
  result: { winners: number[]; ending: "parade" | "practice" } | null;
}

interface Choices {
  travel: Journey & { landing: Landing | null };
  summon: { seat: number };
  fly: { space?: number };
  challenge: unknown;
  lay_bottles: { sizes: Size[] };
  labyrinth: Partial<Walk>;
}

export type Asked<Prompt extends keyof Choices> = Position & {
  prompt: Prompt;
  choices: Choice<Choices[Prompt]>[];
};

/** While a die or a toy decides, the prompt has other names, and nothing is offered. */
export type View = { [Prompt in keyof Choices]: Asked<Prompt> }[keyof Choices];

export type Event = { seat: number } & (
  | { type: "turn" | "nobody" | "stay" | "bottles_laid" | "give_up" | "parade" }
  | { type: "roll" | "contacts"; pips: number }
  | ({ type: "travel" } & Journey)
  | { type: "summon"; opponent: number; space: number }
  | { type: "marble"; door: boolean; ramp: boolean }
  | { type: "fly"; space: number }
  | { type: "needs_bag" | "challenge" | "pass" | "won"; souvenir: Souvenir }
  | { type: "lost"; souvenir: Souvenir; shut_in: boolean }
  | { type: "nugget"; chute: "rubble" | "trolley" | "shovel" }
  | ({ type: "alice"; was: Size; size: Size } & Walk)
  | { type: "ramp"; displaced: number | null }
);

export interface Reason {
  code: string;
  params?: { souvenir?: Souvenir | null; seat?: number };
}

/** The moves on offer. `hint` selects one and returns the element that stands for it. */
export interface Offer {
  hint(move: string): Element | null | undefined;
}
