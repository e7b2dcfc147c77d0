// What the toy box's screens and tries share.

import type { ToyBoxScreen } from "../../../shell/game.js";

export type ToyName = "castle" | "mountain" | "galleon" | "orbitron" | "labyrinth";

export interface Screen extends ToyBoxScreen {
  /** The address of the shelf, or of a place in the toy box. */
  address(...place: (string | number)[]): string;
}

export interface Result {
  /** 0 for a loss. */
  stars: number;
  /** For a win by skill; less is better. */
  score: number | null;
  /** Whether the toy was the easier one, or Alice was led. */
  helped: boolean;
}

/** One try at a toy. */
export interface Try {
  game: string;
  toy: ToyName;
  level: number;
  easy: boolean;
  /** Others are waiting, so there is a way to give up. */
  inContest?: boolean;
  /** Hears the result before it is shown, so that leaving early neither loses nor undoes it. */
  decided(result: Result): void;
}

/** A try whose result is on show. */
export interface Ended {
  result: Result;
  /** The result's words, to which more may be added. */
  words: Element;
  offer(main: HTMLElement, ...others: HTMLElement[]): void;
}
