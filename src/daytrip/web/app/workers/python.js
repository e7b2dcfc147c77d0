// Starts Python in a worker, with Daytrip installed.

import { download, Stopped } from "./download.js";

const FOLDER = new URL("../../python/", import.meta.url).href;

/** @type {import("pyodide").PyodideAPI | undefined} */
let python;
/** @type {(error: unknown) => void} */
let giveUp;
/** Pyodide logs a failure to fetch or to instantiate, and then waits for ever. @type {Promise<never>} */
const failure = new Promise((_, reject) => {
  giveUp = reject;
});

/** @template T @param {Promise<T>} step */
function watched(step) {
  step.catch(giveUp);
  return step;
}

/** Pyodide's large files are kept gzipped, because a static host may not compress them. @param {unknown} address */
async function unpack(address) {
  const { ok, content } = await download(`${address}.packed`, "default");
  if (!ok) throw new Stopped(`${address}`);
  const unpacked = new Response(content).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked, { headers: { "content-type": "application/wasm" } });
}

const { instantiateStreaming } = WebAssembly;
WebAssembly.instantiateStreaming = (...given) => watched(instantiateStreaming(...given));
globalThis.fetch = (address) => watched(unpack(address));

/** @param {string} name */
async function importPacked(name) {
  const code = await (await fetch(FOLDER + name)).arrayBuffer();
  const address = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
  return import(address).finally(() => URL.revokeObjectURL(address));
}

async function load() {
  const packages = watched(fetch(`${FOLDER}packages.zip`).then((got) => got.arrayBuffer()));
  /** @type {[typeof import("pyodide"), {default: import("pyodide").PyodideConfig["createPyodideModule"]}]} */
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    importPacked("pyodide.mjs"),
    importPacked("pyodide.asm.mjs"),
  ]);
  const loaded = await loadPyodide({ indexURL: FOLDER, createPyodideModule });
  loaded.unpackArchive(await packages, "zip");
  return loaded;
}

/** @param {string} name a Python module */
export async function importPython(name) {
  python = await Promise.race([load(), failure]);
  return python.pyimport(name);
}

/** Rejects once Python has had a fatal error, which its worker outlives. */
export async function checkPython() {
  python?.runPython("");
}
