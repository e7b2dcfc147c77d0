// What each toy's drawing does. The scenes in toys/scenes.py describe the frames.

import type { ToyTurn } from "../../../shell/game.js";
import type { AnyInput } from "./inputs.gen.js";
import type { AnyScene, Cause } from "./scenes.gen.js";
import type { Stage } from "./stage.js";

export type Frame = readonly number[];

/** The player's hands on a toy. Whatever listens to them stops at `signal`. */
export interface Controls {
  signal: AbortSignal;
  send(input: AnyInput): void;
  /** Send an input that the toy must answer before it takes another. */
  commit(input: AnyInput): void;
  /** Offer the big button, which is also what Enter and Space press. */
  button(label: string, press: () => void): void;
  onKey(type: "keydown" | "keyup", listener: (event: KeyboardEvent) => void): void;
}

export interface Drawing {
  /** `frame` may lie between two of the server's; what cannot be blended is read from `last`. */
  draw(frame: Frame, last: Frame): void;
  /** Hear of a new scene, before the frames that led to it are drawn. */
  expect?(scene: AnyScene): void;
  offer?(scene: AnyScene, controls: Controls): void;
  /** Act out the ending, before its card is shown. */
  end?(cause: Cause): Promise<unknown>;
}

export interface Kind {
  /** Its file in art/. */
  sheet: "castle" | "mountain" | "galleon" | "orbitron";
  /** The part of the drawing that must be seen: left, top, width and height. */
  box: readonly [number, number, number, number];
  prize?: string;
  /** How many levels practice has, beyond the box's own toy. */
  levels?: number;
  /** The pictures of what to do and what not to. */
  lesson: readonly [Cause, Cause];
  mount(stage: Stage, scene: AnyScene, turn: ToyTurn): Drawing;
}
