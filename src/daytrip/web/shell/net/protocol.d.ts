// The server's messages, as docs/protocol.md describes them.

import type { View } from "../game.js";

export interface Title {
  name: string;
  house_rules: string[];
  editions: string[];
  toys: string[];
  practices: string[];
}

export interface Status {
  ready: boolean;
  games: Title[];
  bots: string[];
  reactions: string[];
  address: string | null;
  limits: Record<string, number>;
}

export interface Problem {
  path: (string | number)[];
  code: string;
  params: Record<string, string | number>;
}

export interface Fault {
  code: string;
  params: { limit?: number; problems?: Problem[] };
}

export interface SeatChoice {
  player: string;
  name: string;
  character: number;
  help: string;
}

export interface Seat extends SeatChoice {
  mine: boolean;
  connected: boolean;
  stand_in: boolean;
  editable: boolean;
}

/** What can be chosen before a game starts. */
export interface Choices {
  seats: SeatChoice[];
  house_rules: string[];
  first: number;
  hints: boolean;
}

export interface TableState extends Choices {
  id: string;
  game: string;
  phase: "lobby" | "playing" | "over";
  seats: Seat[];
  spectators: number;
  edition: string;
  shipped: string | null;
  member: boolean;
  maker: boolean;
  removed: boolean;
  practice: string | null;
  rematch: string | null;
}

export interface SavedTable {
  id: string;
  game: string;
  phase: TableState["phase"];
  updated: number;
  edition: string;
  shipped: string | null;
  round: number | null;
  winners: number[];
  my_turn: boolean;
  damaged: boolean;
  seats: { name: string; bot: string | null; character: number; mine: boolean }[];
}

export interface HeldSeat {
  seat: number;
  prompt: number;
  view: View;
}

export interface Position {
  rev: number;
  waiting: number[];
  seats: HeldSeat[];
  view: View | null;
  toy: Toy | null;
}

export interface Toy {
  name: string;
  occasion: string;
  seat: number;
  help: string;
  scene: unknown;
}

export interface ToyTry extends Omit<Toy, "help" | "scene"> {
  recording: { scene: unknown; frames: number[][] } | null;
  outcome: string;
}

export interface Step {
  events: unknown[];
  toys: ToyTry[];
}

export interface Welcome extends Position {
  type: "welcome";
  table: TableState;
  edition: unknown;
  log: { rev: number; events: unknown[] }[];
}

export interface Update extends Position, Step {
  type: "update";
  toy_outcome: string | null;
}

export interface ToyMotion {
  type: "toy";
  frames: number[][];
  toy: Toy | null;
}

export interface Hint {
  type: "hint";
  seat: number;
  prompt: number;
  move: string;
  reason: unknown;
}

export type Message =
  | Welcome
  | Update
  | ToyMotion
  | Hint
  | { type: "table"; table: TableState }
  | { type: "offer"; seat: number; key: string }
  | { type: "reaction"; seat: number | null; reaction: string }
  | { type: "pong" }
  | ({ type: "error" } & Fault);

/** A change to the choices, in the lobby or before it. */
export type Change =
  | ({ type: "set_seat"; seat: number } & Partial<SeatChoice>)
  | { type: "add_seat"; player: string }
  | { type: "remove_seat" | "sit"; seat: number; character?: number }
  | ({ type: "configure" } & Partial<Omit<Choices, "seats">>);

export type Move = { type: "move"; seat: number; prompt: number; move: string };

export type Send = (message: { type: string; [field: string]: unknown }) => void;

export interface Replay {
  game: string;
  edition: unknown;
  house_rules: string[];
  seats: { name: string; character: number }[];
  frames: (Step & { step: number; view: View })[];
}

export interface Chances {
  points: { step: number; chances: number[] }[];
  turning_points: { step: number; seat: number; change: number }[];
}

/** Fills `root` from the address's arguments, and tidies up when `left` is aborted. */
export type Screen = (root: HTMLElement, args: string[], left: AbortSignal) => Promise<void>;
