/** From the page to the tables' worker. "SOCKET" is a method too. */
export type Call = { method: string; path: string; body: Uint8Array };

/** From the tables' worker to the page. */
export type News = "ready" | "broken" | "stored" | "full" | "blocked" | "elsewhere";
