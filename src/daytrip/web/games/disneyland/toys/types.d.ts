// What the server says of a toy, and what each toy's page does. docs/toys.md has the frames.

import type { Point } from "../../../shell/game.js";
import type { Stage } from "./stage.js";

export type Frame = readonly number[];

export interface Scene {
  frame: Frame;
  running: boolean;
  over: boolean;
  /** Whether the player may give up. */
  optional: boolean;
}

export interface PegScene extends Scene {
  pegs: Point[];
  walls: Point[][];
  /** The height at which the ball is let go, and how far to either side it can be. */
  opening: Point;
}

export interface CastleScene extends PegScene {
  hinge: Point;
  ridge: number;
}

export interface MountainScene extends PegScene {
  track: Point[];
  trolley: number;
}

export interface GalleonScene extends Scene {
  perches: Point[];
  perch: number;
  play: number;
  limit: number;
  weights: number[];
}

export interface OrbitronScene extends Scene {
  squares: [Point, Point, Point][];
  half_width: number;
  reach: number;
  field: number;
  key_speed: number;
  allowed: number;
}

export interface Recording {
  scene: Scene;
  frames: Frame[];
}

/** Who is at which toy, and why. */
export interface Turn {
  name: string;
  /** The chance step's name: "ramp" for the drop that can win the game. */
  occasion?: string;
  seat?: number;
  character?: number;
  /** Typed by a user: only ever show it as text. Absent in practice. */
  player?: string;
  mine: boolean;
}

export interface Shown {
  name: string;
  seat: number;
  help: string;
  occasion?: string;
  scene: Scene;
}

/** The player's hands on a toy. Whatever listens to them stops at `signal`. */
export interface Controls {
  signal: AbortSignal;
  send(input: object): void;
  /** Send an input that the toy must answer before it takes another. */
  commit(input: object): void;
  /** Offer the big button, which is also what Enter and Space press. */
  button(label: string, press: () => void): void;
  onKey(type: "keydown" | "keyup", listener: (event: KeyboardEvent) => void): void;
}

export interface Page<S = Scene> {
  /** `frame` may lie between two of the server's; what cannot be blended is read from `last`. */
  draw(frame: Frame, last: Frame): void;
  offer(scene: S, controls: Controls): void;
  /** Act out the outcome, before its card is shown. */
  end?(outcome: string): Promise<unknown>;
}

export interface Kind {
  sheet: "castle" | "mountain" | "galleon" | "orbitron";
  /** The part of the drawing that must be seen: left, top, width and height. */
  box: readonly [number, number, number, number];
  prize?: string;
  mount(stage: Stage, scene: Scene, turn: Turn): Page;
}
