// Keeps a whole copy of the app on the device, and answers from it. The build puts this file beside
// index.html, after the list of files. Any change to a file changes the list, and so is an update.

/** @typedef {Record<string, {hash: string, size: number}>} Files */

const worker = /** @type {ServiceWorkerGlobalScope & {FILES: Files}} */ (
  /** @type {unknown} */ (self)
);
const { scope } = worker.registration;
const DOWNLOADS_AT_ONCE = 6;

/** Versions share one cache, so an update fetches only what changed. @param {string} path */
function keyOf(path) {
  return `${scope}${path}?${worker.FILES[path].hash}`;
}

/** @param {string} path @param {Cache} cache @param {(bytes: number) => void} received */
async function keep(path, cache, received) {
  if (await cache.match(keyOf(path))) return received(worker.FILES[path].size);
  const { body, headers } = await fetch(scope + path, { cache: "no-store" });
  const counter = new TransformStream({
    transform(chunk, onward) {
      received(chunk.length);
      onward.enqueue(chunk);
    },
  });
  const content = await new Response(body?.pipeThrough(counter)).arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  if (btoa(String.fromCharCode(...digest)) !== worker.FILES[path].hash)
    throw new Error(`${path} is missing, or from another version.`);
  const kept = new Headers({ "content-type": headers.get("content-type") ?? "" });
  // Or Chromium reads a sheet of pictures anew for every picture that is drawn.
  if (path.endsWith(".svg")) kept.set("cache-control", "max-age=600");
  await cache.put(keyOf(path), new Response(content, { headers: kept }));
}

/** If this fails, the browser drops this version and goes on with the last. */
async function install() {
  const cache = await caches.open(scope);
  const channel = new BroadcastChannel(`${scope}download`);
  const total = Object.values(worker.FILES).reduce((sum, { size }) => sum + size, 0);
  let done = 0;
  const received = (/** @type {number} */ bytes) => {
    done += bytes;
    channel.postMessage(done / total);
  };
  const paths = Object.keys(worker.FILES).values();
  const download = async () => {
    for (const path of paths) await keep(path, cache, received);
  };
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, download));
}

async function activate() {
  const cache = await caches.open(scope);
  const wanted = new Set(Object.keys(worker.FILES).map((path) => new URL(keyOf(path)).href));
  for (const request of await cache.keys())
    if (!wanted.has(request.url)) await cache.delete(request);
  await worker.clients.claim();
}

/** @param {Request} request @param {string} path */
async function answer(request, path) {
  return (await caches.match(keyOf(path), { cacheName: scope })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
// Unless the front page asks for it, an update waits until the app is closed.
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const path = decodeURI(address.slice(scope.length)) || "index.html";
  if (address.startsWith(scope) && Object.hasOwn(worker.FILES, path))
    event.respondWith(answer(event.request, path));
});
