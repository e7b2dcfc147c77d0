// The one IndexedDB database that holds all that this device keeps. Only pages open it.

/** Where this copy of Daytrip lies, so that two copies on one site keep apart. */
export const HOME = new URL("../..", import.meta.url).pathname;
export const NAME = `daytrip.store ${HOME}`;

/** Safari's database sometimes never answers. Two tries at each still end within 20 s. */
const PATIENCE_MS = { opening: 4000, transaction: 9000 };
const STORES = /** @type {const} */ (["records", "files", "tables", "parts"]);

/** @typedef {Record<(typeof STORES)[number], IDBObjectStore>} Stores */
/** @typedef {"full" | "blocked" | "unsaved"} Trouble */

/** @type {Promise<IDBDatabase> | undefined} */
let connection;
let wasOpen = false;
/** @type {IDBFactory | undefined} */
let otherFactory;
/** @type {Set<IDBTransaction>} */
const unfinished = new Set();

/**
 * Says "created" on making the database, which the browser may also have cleared in play.
 * Says "lost" when it no longer opens, as in WebKit once iOS has ended its network process.
 */
export const lifecycle = new EventTarget();

/** @param {IDBFactory | undefined} factory in place of the one that was lost */
export function openThrough(factory) {
  otherFactory = factory;
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
export function answer(request) {
  /** @type {Promise<T>} */
  const answered = new Promise((done, fail) => {
    request.onsuccess = () => done(request.result);
    request.onerror = () => fail(request.error);
  });
  answered.catch(() => {}); // one failure aborts every request, and the transaction tells of it
  return answered;
}

/** @template T @param {Promise<T>} work @param {number} ms @returns {Promise<T>} */
function within(work, ms) {
  return new Promise((done, fail) => {
    const timer = setTimeout(fail, ms, new DOMException("No answer.", "TimeoutError"));
    work.then(done, fail).finally(() => clearTimeout(timer));
  });
}

/** @param {IDBTransaction} transaction */
function ending(transaction) {
  unfinished.add(transaction);
  return new Promise((done, fail) => {
    transaction.oncomplete = done;
    transaction.onabort = () => fail(transaction.error);
  }).finally(() => unfinished.delete(transaction));
}

/** @param {IDBTransaction} transaction */
function abort(transaction) {
  try {
    transaction.abort();
  } catch {} // it has ended already
}

/** WebKit freezes a page that is left, and the next would wait for its transactions for ever. */
export function abortUnfinished() {
  for (const transaction of unfinished) abort(transaction);
}

async function open() {
  const request = (otherFactory ?? indexedDB).open(NAME, 1);
  request.onupgradeneeded = () => {
    for (const name of ["records", "files", "parts"]) request.result.createObjectStore(name);
    const tables = request.result.createObjectStore("tables", { keyPath: "id" });
    tables.createIndex("rank", "rank");
    lifecycle.dispatchEvent(new Event("created"));
  };
  request.addEventListener("success", () => {
    wasOpen = true;
    request.result.onversionchange = () => request.result.close();
  });
  return within(answer(request), PATIENCE_MS.opening);
}

function connect() {
  return open().catch((error) => {
    if (!wasOpen || error.name !== "UnknownError") throw error;
    lifecycle.dispatchEvent(new Event("lost"));
    return open();
  });
}

/** Another frame's errors are of its own classes. @param {any} error */
function ours(error) {
  const isDom = error?.[Symbol.toStringTag] === "DOMException";
  return isDom ? new DOMException(error.message, error.name) : error;
}

/** @template T @param {IDBDatabase} database @param {IDBTransactionMode} mode @param {(stores: Stores) => T | Promise<T>} work */
async function attempt(database, mode, work) {
  const transaction = database.transaction(STORES, mode, { durability: "strict" });
  const ended = ending(transaction);
  const stores = Object.fromEntries(STORES.map((name) => [name, transaction.objectStore(name)]));
  const working = async () => {
    const result = await work(/** @type {Stores} */ (stores));
    transaction.commit(); // at once, so that it outlives a page that is closing
    return result;
  };
  try {
    return (await within(Promise.all([working(), ended]), PATIENCE_MS.transaction))[0];
  } catch (error) {
    abort(transaction);
    throw transaction.error ?? error;
  }
}

/**
 * Do all of `work` or none, and give its result once that is on disk. It may wait only for
 * `answer`, and may be called twice: a connection that was lost is opened again.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(stores: Stores) => T | Promise<T>} work
 * @returns {Promise<T>}
 */
export async function transact(mode, work) {
  for (let last = false; ; last = true) {
    connection ??= connect();
    const used = connection;
    try {
      return await attempt(await used, mode, work);
    } catch (thrown) {
      const error = ours(thrown);
      if (troubleOf(error) === "full") throw error;
      if (connection === used) connection = undefined;
      used.then((database) => database.close(), Boolean);
      if (last) throw error;
    }
  }
}

/** @param {unknown} error @returns {Trouble} */
export function troubleOf(error) {
  const name = error instanceof DOMException && error.name;
  if (name === "QuotaExceededError") return "full";
  return name === "SecurityError" ? "blocked" : "unsaved";
}

/**
 * Use a database of release 1.1, without making it. Undefined if there is none.
 * @template T
 * @param {string} name
 * @param {(store: IDBObjectStore) => IDBRequest<T>} use its one store
 * @param {IDBTransactionMode} [mode]
 */
export async function useFormer(name, use, mode = "readonly") {
  const factory = otherFactory ?? indexedDB;
  // Asking first spares an upgrade, which `abortUnfinished` cannot reach before it has begun.
  // eslint-disable-next-line tscompat/tscompat -- only where there is one
  const all = await within(Promise.resolve(factory.databases?.()), PATIENCE_MS.opening);
  if (all?.every((each) => each.name !== name)) return undefined;
  const request = factory.open(name);
  let absent = false;
  request.onupgradeneeded = () => {
    absent = true;
    request.transaction?.abort();
  };
  const database = await within(answer(request), PATIENCE_MS.opening).catch((error) => {
    if (!absent) throw error;
  });
  if (!database) return undefined;
  const [store] = database.objectStoreNames;
  const transaction = database.transaction(store, mode);
  const using = answer(use(transaction.objectStore(store)));
  database.close();
  return (await Promise.all([using, ending(transaction)]))[0];
}
