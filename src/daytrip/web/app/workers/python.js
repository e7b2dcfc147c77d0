// Starts Python in a worker, with Daytrip installed.

const FOLDER = new URL("../../python/", import.meta.url).href;
const fetchFile = fetch;

// Pyodide's large files are kept gzipped, because a static host may not compress them.
globalThis.fetch = async (address) => {
  const { body } = await fetchFile(`${address}.packed`);
  const unpacked = body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked, { headers: { "content-type": "application/wasm" } });
};

/** @param {string} address */
async function importPacked(address) {
  const code = await (await fetch(address)).arrayBuffer();
  return import(URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
}

/** @param {string} name a Python module */
export async function importPython(name) {
  const packages = fetch(`${FOLDER}packages.zip`).then((response) => response.arrayBuffer());
  /** @type {[typeof import("pyodide"), {default: import("pyodide").PyodideConfig["createPyodideModule"]}]} */
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(`${FOLDER}pyodide.js`),
    importPacked(`${FOLDER}pyodide.asm.mjs`),
  ]);
  const python = await loadPyodide({ indexURL: FOLDER, createPyodideModule });
  python.unpackArchive(await packages, "zip");
  return python.pyimport(name);
}
