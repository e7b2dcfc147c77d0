// Photos of real boards. They are in this browser's IndexedDB and nowhere else.

const STORE = "photos";
/** Safari's database sometimes never opens, and a game must not wait for it. */
const PATIENCE_MS = 5000;

/** @type {Map<string, string>} */
const addresses = new Map();
/** Those that a full or blocked storage would not take. @type {Set<string>} */
const unstored = new Set();

/**
 * Resolves once the change is committed.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} use
 * @returns {Promise<T>}
 */
async function transact(mode, use) {
  /** @type {IDBDatabase} */
  const database = await new Promise((opened, failed) => {
    const opening = indexedDB.open("daytrip.photos");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onsuccess = () => opened(opening.result);
    opening.onerror = failed;
    setTimeout(failed, PATIENCE_MS);
  });
  return new Promise((done, failed) => {
    const transaction = database.transaction(STORE, mode);
    const request = use(transaction.objectStore(STORE));
    transaction.oncomplete = () => done(request.result);
    transaction.onabort = failed;
    database.close();
  });
}

/** Gives its key. @param {Blob} jpeg */
export async function keepPhoto(jpeg) {
  const key = crypto.getRandomValues(new Uint32Array(2)).join("-");
  addresses.set(key, URL.createObjectURL(jpeg));
  // Safari's private windows store bytes, but no Blob.
  const bytes = await jpeg.arrayBuffer();
  await transact("readwrite", (store) => store.put(bytes, key)).catch(() => unstored.add(key));
  return key;
}

/** If not, it lasts until the page is closed. @param {string} key */
export function photoIsStored(key) {
  return !unstored.has(key);
}

/** Undefined if this device does not have it. @param {string} key */
export async function photoAddress(key) {
  if (!addresses.has(key)) {
    const bytes = await transact("readonly", (store) => store.get(key)).catch(() => null);
    if (bytes) addresses.set(key, URL.createObjectURL(new Blob([bytes], { type: "image/jpeg" })));
  }
  return addresses.get(key);
}

/** @param {() => unknown[]} wanted the keys to keep, asked for at the last moment */
export async function forgetPhotosBut(wanted) {
  const sweep = (/** @type {IDBObjectStore} */ store) => {
    const listing = store.getAllKeys();
    listing.onsuccess = () => {
      const kept = wanted();
      for (const key of listing.result) if (!kept.includes(key)) store.delete(key);
    };
    return listing;
  };
  await transact("readwrite", sweep).catch(() => null);
}
