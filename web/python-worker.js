// Runs the tracer in Pyodide. scripts/web bundles this with Pyodide's own scripts, since the worker can fetch nothing.

import { loadPyodide } from "pyodide";
// @ts-expect-error: it has no types.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lockFile from "pyodide/pyodide-lock.json";

const MAX_MEMORY_BYTES = 1 << 30;
const PAGE_BYTES = 1 << 16;

/** Pyodide wants an address for its files. Nothing is ever fetched from it. */
const HOME = "https://python.invalid/";

/** Each run has an empty folder, as on the desktop. */
const RUNNER = `
import contextlib, sys, tempfile
sys.path.insert(0, "/tracer")
import hanoi_tracer

def run(order, send):
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        hanoi_tracer.run(order, send, lambda: None)

run`;

/** Python then raises a MemoryError, where the tab would otherwise be closed. */
function limitMemory() {
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MAX_MEMORY_BYTES) throw new RangeError("too much memory");
    return grow.call(this, pages);
  };
}

/** @param {Record<string, ArrayBuffer>} files by their names */
async function startPython(files) {
  const realFetch = self.fetch;
  self.fetch = async (address) => {
    const name = String(address).slice(HOME.length);
    return new Response(files[name], { headers: { "content-type": "application/wasm" } });
  };
  const python = await loadPyodide({
    indexURL: HOME,
    createPyodideModule,
    lockFileContents: JSON.stringify({ ...lockFile, packages: {} }),
    packageBaseUrl: HOME,
    env: { PYTHONHASHSEED: "0" },
  });
  self.fetch = realFetch;
  python.unpackArchive(files["tracer.zip"], "zip", { extractDir: "/tracer" });
  return python.runPython(RUNNER);
}

/**
 * Takes orders on the port. It answers each with the tracer's batches, and then says that it is idle.
 * @param {{files: Record<string, ArrayBuffer>}} delivery
 * @param {MessagePort} port
 */
export async function serve({ files }, port) {
  limitMemory();
  const run = await startPython(files);
  const send = (/** @type {string} */ batch) => port.postMessage({ batch });
  port.onmessage = ({ data: order }) => {
    try {
      run(order, send);
      port.postMessage({ isIdle: true });
    } catch (error) {
      port.postMessage({ failure: String(error).trim().split("\n").at(-1) });
    }
  };
  port.postMessage({ isIdle: true });
}
