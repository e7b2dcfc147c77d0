// Hands the user a file.

import { t } from "../../text/index.js";
import { api } from "../net/api.js";
import { button, closeSheet, sheet } from "./controls.js";
import { h } from "./dom.js";
import { showError } from "./notice.js";

/** Safari reads the file only once its user has answered its question. */
const KEPT_MS = 60_000;

/** @param {File} file */
function byLink(file) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

/** The share sheet opens only just after a tap, and making a file may take longer. @param {File} file */
async function byShareSheet(file, tapped = false) {
  try {
    // eslint-disable-next-line tscompat/tscompat -- only where `canShare` said so
    await navigator.share({ files: [file] });
  } catch (error) {
    const { name } = /** @type {Error} */ (error);
    if (name === "AbortError") return;
    if (tapped || name !== "NotAllowedError") return byLink(file);
    const share = () => {
      closeSheet();
      return byShareSheet(file, true);
    };
    const go = button(t("shell.file.save"), share, { icon: "download", look: "primary big" });
    sheet(t("shell.file.ready"), h("p", {}, file.name), go);
  }
}

/** @param {string} name @param {unknown} data a Blob, or anything to save as JSON */
export async function download(name, data) {
  const type = data instanceof Blob ? data.type || "application/octet-stream" : "application/json";
  const file = new File([data instanceof Blob ? data : JSON.stringify(data)], name, { type });
  // On an iPad's home screen, a link to a file may save nothing.
  const onHomeScreen = "standalone" in navigator && navigator.standalone;
  // eslint-disable-next-line tscompat/tscompat -- only where there is one
  if (onHomeScreen && navigator.canShare?.({ files: [file] })) await byShareSheet(file);
  else byLink(file);
}

/** @param {string} id a finished game's table */
export function downloadRecord(id) {
  /** @type {Promise<{game: string}>} */
  const asked = api(`tables/${id}/record`);
  return asked.then((record) => download(`daytrip-${record.game}.json`, record), showError);
}
