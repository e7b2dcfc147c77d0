/** "SOCKET" is a method too, and so is the second worker's "JOB". */
export type Call = { method: string; path: string; body: Uint8Array };

/** What became of a write. */
export type News = "stored" | "full" | "blocked" | "unsaved" | "elsewhere";

/** What a worker asks of the page: a slow job for the second worker, or a call to the store. */
export type Question =
  { type: "job"; job: Uint8Array } | { type: "store"; call: string; given: unknown[] };

export type Stored = { value?: unknown; trouble?: "full" | "blocked" | "unsaved" };

/** Why a worker cannot go on. */
export type Cause = "internet" | "memory" | "unreadable" | "full" | "blocked" | "broken" | "died";

/** A call and all that follows from it share an id. So do a question and its result. */
export type ToWorker =
  | { type: "call"; id: number; call: Call }
  | { type: "data"; id: number; data: string | null }
  | { type: "result"; id: number; result: Uint8Array | null | Stored };

export type FromWorker =
  | { type: "locked" | "ready" | "alive" }
  | { type: "failed"; cause: Cause }
  | { type: "news"; news: News }
  | { type: "data"; id: number; data: unknown }
  | (Question & { id: number });

/** From the service worker: the share of the app that has arrived, or how its download ended. */
export type Report = number | "whole" | "stopped" | "refused";
