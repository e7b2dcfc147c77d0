/** "SOCKET" is a method too, and so is the second worker's "JOB". */
export type Call = { method: string; path: string; body: Uint8Array };

/** What became of a write, or that the database is "lost" or has been "created". */
export type News = "stored" | "full" | "blocked" | "unsaved" | "elsewhere" | "lost" | "created";

/** Why a worker cannot go on. */
export type Cause = "internet" | "memory" | "unreadable" | "full" | "blocked" | "broken";

/** A call and all that follows from it share an id. So do a job and its result. */
export type ToWorker =
  | { type: "call"; id: number; call: Call }
  | { type: "data"; id: number; data: string | null }
  | { type: "result"; id: number; result: Uint8Array | null };

export type FromWorker =
  | { type: "locked" | "ready" | "alive" }
  | { type: "failed"; cause: Cause }
  | { type: "news"; news: News }
  | { type: "data"; id: number; data: unknown }
  | { type: "job"; id: number; job: Uint8Array };

/** From the service worker: the share of the app that has arrived, or how its download ended. */
export type Report = number | "whole" | "stopped" | "refused";
