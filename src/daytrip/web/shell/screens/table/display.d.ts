// What flow.js asks of whatever shows it: play.js in the page, and a stand-in in the unit tests.

import type { Game, Point, View } from "../../game.js";
import type { AtTable, Send, Step, TableState, Update, Welcome } from "../../net/protocol.js";
import type { LiveTry } from "./live-try.js";
import type { Log } from "./log.js";
import type { Memory, Question } from "./privacy.js";

/** The messages that wait their turn to be shown. */
export type Queued = Welcome | Update | Extract<AtTable, { type: "toy" | "wandered" }>;

export interface SetUp {
  state: TableState;
  game: Pick<Game, "isSecret" | "openHands">;
  memory: Memory;
  send: Send;
  /** Of this page's animations. */
  speed(): number;
  left: AbortSignal;
}

export interface Display {
  log: Pick<Log, "add" | "catchUp" | "suspense">;
  liveTry: Pick<LiveTry, "begin" | "resume" | "move" | "end">;
  /** Show the flow's `position` at once, with no offer. */
  draw(): void;
  /**
   * Draw, say who must act, and offer the flow's `turn`. The question is `repeated` if it was on
   * show already, and `continued` if it was on offer too.
   */
  ask(how: { repeated: boolean; continued: boolean }): void;
  /** Who is waited for may have changed, but not the question. */
  refresh(): void;
  /** Nothing is on offer. */
  busy(): void;
  /** A move has just been sent. */
  answered(): void;
  cover(question: Question | undefined): void;
  /** A cover will follow as soon as the table answers. */
  expectCover(): void;
  /** Leave no trace of the secrets that were on show. */
  putAway(): void;
  /** Play an update's toys and events. With no view to play them on, only tell them. */
  step(step: Step & { rev: number }, after: View | null): Promise<void>;
  captionRead(): Promise<void>;
  introduce(): Promise<void>;
  wandered(at: Point): Promise<void>;
  /** While hurried, all that plays takes no time. */
  hurry(hurried: boolean): void;
  /** A person is about to act. */
  rest(): void;
  reseated(): void;
  /** The wait for another page has begun to show, or has changed. */
  heldUp(): void;
  celebrate(view: View): Promise<void>;
  /** What `celebrate` left on show, without the wait. */
  showResult(view: View): void;
  afterPaint(then: () => unknown): void;
  /** A message could not be shown. The next drawing puts the board right. */
  failed(error: unknown): void;
}
