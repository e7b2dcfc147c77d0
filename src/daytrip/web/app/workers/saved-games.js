// The database file, kept in IndexedDB as numbered blocks. Each write is whole or not at all.
//
// Whichever tab last read the file owns it, and the others' writes are refused. So a tab that slept
// through being replaced cannot fork a game.

const STORE = "blocks";
const OWNER = "owner";
const me = Math.random();

/** @type {IDBDatabase | undefined} */
let database;

async function connect() {
  const request = indexedDB.open(`daytrip ${new URL("../..", import.meta.url).pathname}`);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  await new Promise((onsuccess, fail) =>
    Object.assign(request, { onsuccess, onerror: () => fail(request.error) }),
  );
  // Safari closes the connection of an app that was left in the background.
  request.result.onclose = () => {
    database = undefined;
  };
  return request.result;
}

/**
 * @template T
 * @param {(store: IDBObjectStore) => IDBRequest<T>} work
 * @returns {Promise<T>} what its request gave, once all is on disk
 */
async function transact(work) {
  database ??= await connect();
  const transaction = database.transaction(STORE, "readwrite", { durability: "strict" });
  const request = work(transaction.objectStore(STORE));
  return new Promise((done, fail) => {
    transaction.oncomplete = () => done(request.result);
    transaction.onabort = () => fail(transaction.error);
  });
}

/** Read the file, and become its owner. */
export async function claim() {
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const blocks = await transact((store) => {
    store.put(me, OWNER);
    return store.getAll(IDBKeyRange.bound(0, Infinity));
  });
  return new Uint8Array(await new Blob(blocks).arrayBuffer());
}

/**
 * False, with nothing written, if another tab now owns the file.
 * @param {[number, Uint8Array][]} changed
 * @param {number} count how many blocks the file now has
 */
export async function write(changed, count) {
  const owner = await transact((store) => {
    const request = store.get(OWNER);
    request.onsuccess = () => {
      if (request.result !== me) return;
      for (const [number, block] of changed) store.put(block, number);
      store.delete(IDBKeyRange.bound(count, Infinity));
    };
    return request;
  });
  return owner === me;
}
