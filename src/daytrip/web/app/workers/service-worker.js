// Keeps a whole copy of the app on the device, and answers from it. The build puts this file beside
// index.html, after the list of files, the page and download.js. Any change to a file changes the
// list, and so is an update.

import { download, Stopped } from "./download.js";

/** @import { Report } from "./messages.js" */
/** @typedef {Record<string, {hash: string, size: number}>} Files */

const worker = /** @type {ServiceWorkerGlobalScope & {FILES: Files, PAGE: string}} */ (
  /** @type {unknown} */ (self)
);
const { scope } = worker.registration;
const DOWNLOADS_AT_ONCE = 6;
const PROGRESS_STEPS = 100;

/** @type {Promise<Report> | undefined} */
let filling;

/** Versions share one cache, so an update fetches only what changed. @param {string} path */
function keyOf(path) {
  return new URL(`${scope}${path}?${worker.FILES[path].hash}`).href;
}

/** @param {Report} report */
async function tellPages(report) {
  for (const page of await worker.clients.matchAll({ includeUncontrolled: true }))
    if (new URL(".", page.url).href === scope) page.postMessage(report);
}

/** @param {string} path @param {Cache} cache @param {(bytes: number) => void} received */
async function keep(path, cache, received) {
  const { content, type } = await download(scope + path, "no-store", received);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  if (btoa(String.fromCharCode(...digest)) !== worker.FILES[path].hash)
    throw new Error(`${path} is missing, or from another version.`);
  const headers = new Headers({ "content-type": type });
  // Or Chromium reads a sheet of pictures anew for every picture that is drawn.
  if (path.endsWith(".svg")) headers.set("cache-control", "max-age=600");
  // WebKit can lose what a failed install stored, and then ignores a `put` under the same key.
  await cache.delete(keyOf(path));
  await cache.put(keyOf(path), new Response(content, { headers }));
}

async function missingFiles() {
  const kept = new Set((await (await caches.open(scope)).keys()).map(({ url }) => url));
  return Object.keys(worker.FILES).filter((path) => !kept.has(keyOf(path)));
}

/** @param {string[]} paths */
function sizeOf(paths) {
  return paths.reduce((sum, path) => sum + worker.FILES[path].size, 0);
}

async function downloadMissing() {
  const [cache, missing] = await Promise.all([caches.open(scope), missingFiles()]);
  if (!missing.length) return;
  const total = sizeOf(Object.keys(worker.FILES));
  let done = total - sizeOf(missing);
  let told = { share: 0, at: 0 };
  /** @type {unknown} */
  let failure;
  const received = (/** @type {number} */ bytes) => {
    done += bytes;
    const share = Math.floor((PROGRESS_STEPS * done) / total) / PROGRESS_STEPS;
    // The page takes silence for a stall, so it hears of a trickle too.
    if (failure || (share === told.share && Date.now() - told.at < 1000)) return;
    told = { share, at: Date.now() };
    tellPages(share);
  };
  const downloadSome = async () => {
    for (let path = missing.pop(); path && !failure; path = missing.pop())
      await keep(path, cache, received).catch((error) => (failure ??= error));
  };
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, downloadSome));
  if (failure) throw failure;
  if ((await missingFiles()).length) throw new Error("The cache was emptied meanwhile.");
}

/** What has arrived stays, so the next attempt goes on from there. */
function fill() {
  filling ??= downloadMissing()
    .then(
      () => /** @type {Report} */ ("whole"),
      (error) => (error instanceof Stopped ? "stopped" : "refused"),
    )
    .finally(() => {
      filling = undefined;
    });
  return filling;
}

async function check() {
  await tellPages(await fill());
}

/** If this fails, the browser drops this version and goes on with the last. */
async function install() {
  const outcome = await fill();
  if (outcome === "whole") return;
  await tellPages(outcome);
  throw new Error(`The download was ${outcome}.`);
}

async function activate() {
  const cache = await caches.open(scope);
  const wanted = new Set(Object.keys(worker.FILES).map(keyOf));
  for (const request of await cache.keys())
    if (!wanted.has(request.url)) await cache.delete(request);
  await worker.clients.claim();
  await check();
}

/** @param {FetchEvent} event @param {string} path */
async function answer(event, path) {
  const kept = await caches.match(keyOf(path), { cacheName: scope }).catch(() => undefined);
  if (!kept && !filling) event.waitUntil(check());
  return kept ?? fetch(event.request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
// Unless a page asks for it, an update waits until the app is closed.
worker.addEventListener("message", (event) =>
  event.waitUntil(event.data === "update" ? worker.skipWaiting() : check()),
);
worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (!address.startsWith(scope)) return;
  const path = decodeURI(address.slice(scope.length));
  // The page is part of this script. So a host's edits to it do no harm, and it is still there to
  // say what is wrong when the cache is empty.
  if (path === "" || path === "index.html")
    event.respondWith(new Response(worker.PAGE, { headers: { "content-type": "text/html" } }));
  else if (Object.hasOwn(worker.FILES, path)) event.respondWith(answer(event, path));
});
