// Hands the user a file.

import { api } from "../net/api.js";
import { h } from "./dom.js";
import { showError } from "./notice.js";

/** Safari reads the file only once its user has answered its question. */
const KEPT_MS = 60_000;

/** @param {string} name @param {unknown} data a Blob, or anything to save as JSON */
export function download(name, data) {
  const json = () => new Blob([JSON.stringify(data)], { type: "application/json" });
  const href = URL.createObjectURL(data instanceof Blob ? data : json());
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

/** @param {string} id a finished game's table */
export function downloadRecord(id) {
  /** @type {Promise<{game: string}>} */
  const asked = api(`tables/${id}/record`);
  return asked.then((record) => download(`daytrip-${record.game}.json`, record), showError);
}
