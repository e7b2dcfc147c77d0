// The edition, views and events of A Goofy Movie Game, as docs/views.md gives them.

import type { Point, Context as ShellTable } from "../../shell/game.js";

export type Colour = "blue" | "pink" | "orange" | "green";
export type Kind = "cactus" | "camera" | "microphone" | "rod" | "car";
export type Token = Kind | "joker";
export type DieSymbol = "powerline" | "goofy";
export type Context = ShellTable<Edition>;

export interface Card {
  number: number;
  colour: Colour;
  moves: number[];
}

export interface Space {
  name: string;
  kind: "start" | "pin" | "die" | "bonus" | "concert";
  at: Point;
  colour?: Colour | null;
  landmark?: string | null;
}

export interface Edition {
  name: string;
  seats: number[];
  powerline: number;
  die: DieSymbol[][];
  scrapbook: Record<Kind, number>;
  characters: { name: string; cards: Card[] }[];
  map: { spaces: Space[]; roads: string[][]; outline?: Point[] | null };
}

export interface Player {
  character: number;
  space: number;
  concert_seat: number | null;
  scrapbook: Record<Kind, number>;
  /** Null for a face that this view may not see. */
  tokens: (Token | null)[];
  score: number;
  cards: number;
  hand: Card[] | null;
  face_down: boolean;
  chosen: Card | null;
  played: Card | null;
  /** Each as "9 green". */
  discards: string[];
}

export interface Drive {
  space: number;
  /** From the pawn's own space to the last. */
  route: number[];
  jumped: number[];
}

/** Besides `move`, a choice has only the fields that its prompt needs. */
export interface Choice extends Drive {
  move: string;
  card: Card;
  token: Token;
  colour: Colour;
}

export interface Contest {
  contest: "cameras" | "first_microphone" | "second_microphone" | "victory";
  tied: number[];
  winners: number[];
  decided: "outright" | "cactus" | "seat" | "shared";
}

export type Line = Kind | "bonus" | "seat" | "total";

export interface Sheet {
  lines: Record<Line, number>[];
  contests: Contest[];
}

export interface View {
  seat: number | null;
  round: number;
  last_round: number | null;
  prompt: "play_card" | "move" | "choose_token" | "use_joker" | null;
  waiting: number[];
  to_move: number[];
  legal: string[];
  choices: Choice[];
  slots: (Kind | null)[];
  deck: number;
  goofy: Colour;
  powerline: number;
  piles: { space: number; tokens: (Token | null)[] }[];
  players: Player[];
  sheet: Sheet | null;
}

export interface Events {
  round: { round: number; last: boolean };
  face_down: { seat: number };
  reveal: { cards: Card[] };
  take: {
    seat: number;
    colour: Colour;
    kind: Kind | null;
    why: "contest" | "pin" | "goofy" | "joker";
    beat?: number[];
  };
  turn_up: { colour: Colour; kind: Kind; deck: number };
  move: { seat: number } & Drive;
  stay: { seat: number };
  concert: { seat: number; concert_seat: number; points: number };
  roll: { seat: number; symbols: DieSymbol[] };
  powerline: { space: number };
  goofy: { colour: Colour };
  token: { seat: number; space: number };
  joker: { seat: number; lost: boolean };
  last_round: { ending: "powerline" | "deck"; more_rounds: number };
  discard: object;
  shuffle: { seat: number };
  draw: { seat: number };
  end: object;
}

export type Event = { [Type in keyof Events]: { type: Type } & Events[Type] }[keyof Events];

export interface Reason {
  code: string;
  params: Record<string, string | number>;
}
