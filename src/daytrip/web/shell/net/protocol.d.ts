// The protocol as the page uses it. tools/page_types.py writes each `.gen` file from Python.

import type * as Sent from "./messages.gen.js";
import type { Update } from "./replies.gen.js";

export type { Chances } from "./coach.gen.js";
export type { Fault, Problem } from "./errors.gen.js";
export type { Move, Place, SeatWanted, TableWanted } from "./messages.gen.js";
export type * from "./replies.gen.js";

export type Step = Pick<Update, "events" | "toys">;

/** A change to the choices, in the lobby or before it. */
export type Change = Sent.Change | Sent.Sit;

export type Send = (message: Sent.AtTable) => void;

/** Fills `root` from the address's arguments, and tidies up when `left` is aborted. */
export type Screen = (root: HTMLElement, args: string[], left: AbortSignal) => Promise<void>;
