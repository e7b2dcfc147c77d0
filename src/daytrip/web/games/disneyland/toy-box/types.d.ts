// What the toy box's screens and tries share.

import type { ToyBoxScreen } from "../../../shell/game.js";
import type { Award } from "../../../shell/net/toy-box.gen.js";

export type ToyName = "castle" | "mountain" | "galleon" | "orbitron" | "labyrinth";

export interface Screen extends ToyBoxScreen {
  /** The address of the shelf, or of a place in the toy box. */
  address(...place: (string | number)[]): string;
}

/** One try at a toy. */
export interface Try {
  game: string;
  toy: ToyName;
  level: number;
  easy: boolean;
  /** Names the try, which goes on from where it stood whenever it is asked for again. */
  key: string;
  /** The wins in a row before it. */
  streak?: number;
  /** Others are waiting, so there is a way to give up. */
  inContest?: boolean;
  /** Hears the result before it is shown, so that leaving early neither loses nor undoes it. */
  decided(award: Award): void;
}

/** A try whose result is on show. */
export interface Ended {
  award: Award;
  /** The result's words, to which more may be added. */
  words: Element;
  offer(main: HTMLElement, ...others: HTMLElement[]): void;
}
