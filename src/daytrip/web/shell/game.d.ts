// What a game's folder gives the shell, and what the shell gives back.
//
// web/games/<game>/index.js   default-exports a Game; imported only when that game is opened
// web/games/<game>/box-art.js default-exports a BoxArt; small, because the front page loads it
// web/text/<language>/<game>.js holds its words, loaded alongside. The shell itself reads
//   `title`, `tagline`, `rule.<name>`, `house.<rule>`,
//   `edition.<shipped name>` and `screen.<name>`.
//
// The shell owns a slim bar along the top and whatever lies over the page. The game owns the rest
// of the screen: board, player panels, hand and confirm buttons.

import type { Offered } from "./net/protocol.js";
import type { Age } from "./people.js";
import type { Tools } from "./screens/editor/tools.js";
import type { Mood } from "./ui/expressions.js";
import type { Hat } from "./ui/hats.js";
import type { IconName } from "./ui/icons.js";
import type { Score } from "./ui/score.js";

export type Point = readonly [number, number];

/** The part of a view that the shell reads. */
export interface View {
  legal: string[];
  choices?: unknown;
  can_take_back?: boolean;
  /** Null until the game is over. */
  result?: unknown;
}

/** All that a player's piece is drawn from. */
export interface Piece {
  seat: number;
  /** An index into the edition's characters. */
  character: number;
  /** A person's own, which their piece wears in place of the character's. */
  face?: number | null;
  age?: Age | null;
  hat?: Hat;
}

export interface Player extends Piece {
  /** Typed by a user: only ever show it as text. */
  name: string;
  bot: boolean;
  /** A child may be offered only some of the legal moves. */
  offered?: Offered;
}

export interface Context<Edition = unknown> {
  edition: Edition;
  /** The address of a photo to play on in place of the drawn board. It covers the whole drawing. */
  photo?: string;
  /** A replay draws views with every secret. A preview has no players and never calls `draw`. */
  mode: "play" | "replay" | "preview";
  players: Player[];
  houseRules: string[];
  /** Whether a person plays this seat on this device. */
  holds(seat: number): boolean;
  /** The events so far, which everyone has seen. A very long game may have lost its first. */
  history(): unknown[];
  /** Put this in the player's panel: the shell keeps presence and reactions in it (24 px wide). */
  slot(seat: number): HTMLElement;
  /** Replace the bar's words, for a move that takes several taps. The whole room may hear them. */
  instruct(text: string): void;
  /**
   * In a guided game, show a short tip once for each id, pointing at `anchor`. It resolves when
   * the tip has been read, and at once in other games: await it in `animate` to pause. The whole
   * room may hear it. A lesson says its own line for the id, if it has one, in place of `text`.
   */
  tip(id: string, text: string, anchor?: Element): Promise<void>;
  /** For `rollDie`: resolves when the seat's die may tumble, which for a person is at their tap. */
  thrown(seat: number, die: HTMLElement): Promise<void>;
  /** Only in a guided game. */
  learnt?: Learnt;
  /** Every step is scripted, and each prompt has one choice. */
  lesson?: boolean;
}

/** The ids of the tips that have been given, kept over reloads. */
export interface Learnt {
  has(id: string): boolean;
  add(id: string): void;
}

/** What an event is to the people at this device. See director.js. */
export interface Cue {
  weight: "bookkeeping" | "glance" | "moment";
  /** Who the bar shows meanwhile. */
  seat?: number;
  /** A few words with no secret, shown and read aloud. */
  caption?: string;
  /** Stands beside the caption, or with none shows what is being done. It holds no secret. */
  picture?: SVGElement;
  /** Words would give its result away, so they follow the animation. */
  suspense?: boolean;
}

/** Whoever is offered a move. */
export interface Mover {
  /** Whether they have asked for help with the toys. */
  easy: boolean;
  /** Tell the table of a square that a piece is walked to, on the way to the move. */
  wander(at: Point): void;
}

export interface Board<V = View, Event = unknown> {
  /**
   * Show a view at once, withdrawing any offer, hint or finale. `seat` is whose view it is, or
   * null for a spectator's or a replay's. A board that has shown secrets on a shared device is
   * destroyed when they are put away.
   */
  draw(view: V, seat: number | null): void;
  /** Give whichever of the opening deal's tips a reload has cut off. */
  introduce?(): Promise<void>;
  /** Play one event. `after` is drawn when the last event of its step has played. */
  animate(event: Event, after: V): Promise<void>;
  /**
   * Follows `draw`: mark the legal moves with `target` and call `play` with one. On a shared
   * device, a prompt that is not secret comes on the spectator's view. A button that
   * confirms a move carries `data-confirm`, so that tests can play any game.
   */
  offer(view: V, seat: number, play: (move: string) => void, mover: Mover): void;
  /** Show where a piece has been walked to: on another device, or here before a reload. */
  wandered?(at: Point): Promise<void>;
  /** Mark an offered move (see `markHint`) and return the coach's reason in a child's words. */
  hint(move: string, reason: unknown): string;
  /** Follows `draw` of the last view: celebrate, and leave the result on show. */
  finale(view: V): Promise<void>;
  destroy(): void;
}

/** Who is at which toy, and why. */
export interface ToyTurn {
  name: string;
  /** The chance step's name. */
  occasion?: string;
  seat?: number;
  piece?: Piece;
  /** Typed by a user: only ever show it as text. Absent in practice. */
  player?: string;
  mine: boolean;
  /** It is a lesson's, and so cannot be given up. */
  scripted?: boolean;
  /** The try before this one was lost, and a head start paid for another. */
  second?: boolean;
  /** Show only the deciding moment and the result, in about two seconds and without words. */
  highlight?: boolean;
}

export interface ToyResult<Scene = unknown> extends ToyTurn {
  /** A try that was drawn at the edition's odds has none. */
  recording: { scene: Scene; frames: number[][] } | null;
  outcome: string;
}

export interface LiveToy<Scene = unknown> {
  receive(frames: number[][], toy: { scene: Scene } | null): void;
  /** The table would not take the last input. */
  refused(): void;
  /** Play the try to its end, wait for `seen`, show the result and close. */
  finish(outcome: string, seen: () => Promise<void>): Promise<void>;
  close(): void;
}

/** A game's physical toys. Each lies over `parent` while it is shown. */
export interface Toys<Scene = unknown> {
  /** A person's try, as it happens. */
  open(
    parent: HTMLElement,
    turn: ToyTurn,
    scene: Scene,
    table: {
      send(input: Record<string, unknown>): void;
      history: unknown[];
      /** The player's own, if they are on this device. */
      view?: unknown;
      /** Give the seat easier toys from now on. */
      chooseEasier(): void;
    },
  ): LiveToy<Scene>;
  /** A try that is over. With animations off it resolves at once, and leaves its result on show. */
  show(parent: HTMLElement, result: ToyResult<Scene>): Promise<void>;
}

export interface ToyBoxScreen {
  game: string;
  left: AbortSignal;
  /** Draw the bar afresh, with a way `up` in place of the way home, and give the empty stage. */
  show(title: string, up?: string, beside?: Node | false): HTMLElement;
}

/** A game's toys with no game round them. */
export interface ToyBox {
  /** `place` is the rest of the address. */
  open(screen: ToyBoxScreen, place: string[]): void;
  passportLeaf(person: string): HTMLElement;
}

/** A picture for each rule, in order. Its sentence is `rule.<name>`. */
export type Rules = Record<string, SVGSVGElement>;

export interface Game<Edition = unknown, V = View, Event = unknown> {
  /** Its style sheets, on their way. The shell waits for them. */
  styles: Promise<unknown>[];
  /** Everyone plays at once, so the lobby does not ask who starts. */
  simultaneous?: boolean;
  /** Each character has their own cards, so someone with their own face still picks one. */
  ownDecks?: boolean;
  /** `root` is empty and positioned, and fills the screen under the bar. It is a size container. */
  mount(root: HTMLElement, context: Context<Edition>): Board<V, Event>;
  /** Load its toys, if it has any: all, or only the one that is needed now. */
  toys?(only?: string): Promise<Toys>;
  toyBox?(): Promise<ToyBox>;
  music(): Promise<{ default: Score }>;
  /** How to play, drawn with this seat's pawn. */
  rules(context: Context<Edition>, seat: number): Promise<Rules>;
  /** One sentence for the log, or null to leave the event out. */
  describe(event: Event, context: Context<Edition>): string | null;
  cue(event: Event, context: Context<Edition>, after: V): Cue;
  /** What the view's seat must do now, such as "Pick a card". The shell adds the player's name. */
  prompt(view: V): string;
  /** Whether others must look away while this seat answers its present prompt. */
  isSecret(view: V, seat: number): boolean;
  /** For the house rule `open_hands`: one seat's view, with what the seats beside it hold. */
  openHands?(own: V, beside: V[]): V;
  /** The names of the characters to choose from; empty if pawns differ only by seat. */
  characters(edition: Edition): string[];
  /** A pawn's picture, for the lobby. */
  pawn(piece: Piece): SVGSVGElement;
  /** Stands for a head start. Its words are `headStart` and `headStart.short`. */
  headStartIcon: IconName;
  stamps: Stamps;
  /** Load its tools for the board editor. */
  editor(): Promise<{ default: Tools<{ name: string }, Edition> }>;
}

/**
 * How a game's part of a passport looks. Its words are `stamps.<page>`, `stamp.<id>` and `best`,
 * and the section `<game>-medals`.
 */
export interface Stamps {
  /** Every stamp's id, by page. One that is earned and is on no page is ignored. */
  pages: Record<string, string[]>;
  picture(id: string): SVGSVGElement;
  /** What is on the medal for a feat. */
  medal(feat: string): SVGSVGElement;
  /** Whether the lowest score is the best. */
  lowest?: boolean;
}

export interface BoxArt {
  /** The box art, 400 by 260, with no title: the shell writes that. */
  picture(): SVGSVGElement;
  /** The picture on the way to its toy box, if it has one. */
  toyBox?(): SVGSVGElement;
  /** The characters' names, if its editions do not give them. */
  characters?(): string[];
  /** A pawn's picture, for the list of games. */
  pawn(piece: Piece, mood: Mood): SVGSVGElement;
  /** Screens of the game's own, by name, behind the grown-ups' door. `root` scrolls. */
  screens?: Record<string, () => Promise<{ default(root: HTMLElement): void }>>;
}
