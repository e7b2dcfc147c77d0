// The toys' scenes and inputs.

type Point = [number, number];
export type Cause =
  | "door"
  | "dragon"
  | "trolley"
  | "shovel"
  | "rubble"
  | "won"
  | "lost"
  | "capsized"
  | "overboard"
  | "bumped"
  | "strayed"
  | "gave_up";
export interface Ending {
  outcome: string;
  cause: Cause;
  moment: number;
  stars: number;
  score: number | null;
}
interface Scene {
  frame: number[];
  running: boolean;
  optional: boolean;
  level: number;
  ending: Ending | null;
}
interface PegScene extends Scene {
  pegs: Point[];
  walls: Point[][];
  opening: Point;
}
export interface CastleScene extends PegScene {
  kind: "castle";
  hinge: Point;
  ridge: number;
}
export interface MountainScene extends PegScene {
  kind: "mountain";
  track: Point[];
  trolley: number;
}
export interface GalleonScene extends Scene {
  kind: "galleon";
  perches: Point[];
  perch: number;
  play: number;
  limit: number;
  weights: number[];
}
export interface OrbitronScene extends Scene {
  kind: "orbitron";
  squares: [Point, Point, Point][];
  half_width: number;
  reach: number;
  field: number;
  key_speed: number;
  allowed: number;
  contact: "bumped" | "strayed" | null;
}
export type AnyScene = CastleScene | MountainScene | GalleonScene | OrbitronScene;
export type AnyInput = { do: string; [field: string]: unknown };
