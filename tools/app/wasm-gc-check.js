// node wasm-gc-check.js FOLDER: fails unless the Pyodide there runs Python with no wasm-gc helper.

import { pathToFileURL } from "node:url";

/** Every wasm-gc instruction starts with this byte. */
const GC_PREFIX = 0xfb;
const folder = process.argv[2];

function watch(source) {
  if (new Uint8Array(source).includes(GC_PREFIX)) process.exit(1);
  return source;
}

// Python itself goes to `instantiate`, and is too large to be judged by a single byte.
const { compile, instantiate, Module } = WebAssembly;
WebAssembly.compile = (source) => compile(watch(source));
WebAssembly.instantiate = (source, imports) =>
  instantiate(source.byteLength < 2 ** 16 ? watch(source) : source, imports);
WebAssembly.Module = new Proxy(Module, { construct: (_, [source]) => new Module(watch(source)) });

process.exitCode = 1;
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`));
const python = await loadPyodide({ indexURL: folder });
if (python.runPython("import js, math; math.gcd(js.Math.max(12, 4), 18)") === 6) process.exit(0);
