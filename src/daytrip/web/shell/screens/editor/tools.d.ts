// What a game's editor/ folder gives the board editor, and what the editor gives back.
//
// Its words are in web/text/<language>/<game>-editor.js. The shell reads `page.<id>`, `kind.<kind>`
// and, where a file's wording would puzzle an owner, `problem.<code>` or `problem.<code>.<key>`.

import type { Point } from "../../game.js";
import type { Problem } from "../../net/protocol.js";
import type { Child } from "../../ui/dom.js";
import type { Surface } from "./surface.js";

export type Path = Problem["path"];

export interface Worded extends Pick<Problem, "path" | "code" | "params"> {
  what: string;
  mend: string;
}

export interface Session<Draft = { name: string }> {
  /** Read it afresh each time, and alter it only inside `change`. */
  readonly draft: Draft;
  /** The address of the straightened photo, which covers the whole drawing. */
  readonly photo: string | undefined;
  /** One step for undo. Changes to one `field` are a single step until it is left. */
  change(edit: (draft: Draft) => unknown, field?: string): void;
  /** Those at this path or inside it. */
  problemsAt(...path: Path): Worded[];
  redraw(): void;
}

export interface Page {
  /** Its drawing, if it has one. */
  surface?: Surface;
  /** A description, for `draw`. `problems` is the list of this page's, to put in it. */
  describe(problems: Child): Child;
  /** Whether nothing has been traced yet, which is no time to count problems. */
  isBlank?(): boolean;
  /** Select the thing at this path, if there is one. */
  reveal?(path: Path): void;
}

export interface Tools<Draft extends { name: string } = { name: string }, Edition = unknown> {
  styles: Promise<unknown>[];
  /** Each edits some of an edition's top-level keys. */
  pages: { id: string; keys: string[]; open(session: Session<Draft>): Page }[];
  /** `editionOf` gives the very same edition back. */
  draftOf(edition: Edition): Draft;
  editionOf(draft: Draft): Edition;
  drawing(draft: Draft): { size: Point; spaces: { at: Point }[] };
  /** Take the spaces away, to trace a drawing of this size. */
  clear(draft: Draft, size: Point): void;
  /** A shipped edition with its names in the page's language. */
  translated?(edition: Edition): Edition;
  /** Whether these pages can show and mend a file's problem. Each that they can cause is one. */
  canMend(problem: Problem): boolean;
  /** A draft that has these problems, as its file can hold it. */
  forFile?(draft: Draft, problems: Worded[]): Draft;
  /** How long the page takes to play one turn, from `benchmarks/pace.py`. */
  secondsATurn: number;
  /** Whether a problem only follows from another in the list. */
  follows?(problem: Problem, all: Problem[]): boolean;
  /** What to call the thing at a path, if it is one of many. */
  subject(path: Path, draft: Draft): string | undefined;
  /** Where a space is in an edition; null for one that is not there to be stopped on. */
  spacePath(space: number, draft: Draft): Path | null;
  /** The characters' names, if they play differently. */
  characters?(draft: Draft): string[];
}
