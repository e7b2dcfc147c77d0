// Photos of real boards. They leave this device only in a backup file.

import { fileKeys, loadFile, saveFile } from "./storage.js";
import { newId } from "./store/ids.js";

const PREFIX = "photo.";

/** @type {Map<string, string>} */
const addresses = new Map();

/** Gives its key. @param {Blob} jpeg */
export async function keepPhoto(jpeg) {
  const key = newId();
  addresses.set(key, URL.createObjectURL(jpeg));
  // Safari's private windows store bytes, but no Blob.
  await saveFile(PREFIX + key, await jpeg.arrayBuffer());
  return key;
}

/** Undefined if this device does not have it, or cannot read it now. @param {string} key */
export async function photoAddress(key) {
  if (!addresses.has(key)) {
    const bytes = await loadFile(PREFIX + key).catch(() => null);
    if (bytes) addresses.set(key, URL.createObjectURL(new Blob([bytes], { type: "image/jpeg" })));
  }
  return addresses.get(key);
}

/** @param {() => Promise<unknown[]>} wanted the keys to keep. If they cannot be read, all are kept. */
export async function forgetPhotosBut(wanted) {
  const [all, kept] = [await fileKeys(PREFIX), await wanted()];
  for (const key of all) if (!kept.includes(key.slice(PREFIX.length))) saveFile(key, null);
}
