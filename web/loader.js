// Fetches the module behind the poster, and says plainly when that fails.

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const progress = /** @type {HTMLProgressElement} */ (element("progress"));

/** A download that brings nothing for this long has stalled. */
const STALL_MS = 20_000;

/** In pixels, however much more the browser could draw. */
const MAX_SIDE = 4096;

/** Shows the poster with a message in place of the demo; see guard.js. @type {(message: string, mayRetry: boolean) => void} */
export const fail = Reflect.get(window, "hanoiFail");

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {Event} event */
export const isInEditor = ({ target }) => target instanceof Element && target.matches(".editor");

export const isOneFile = document.documentElement.hasAttribute("data-one-file");

/** How often each module has failed to load. A browser remembers that, but only by the whole address. */
const failures = new Map();

/** Imports a module of the site that the single file lacks. It can be tried again. @param {string} name */
export function importLater(name) {
  const count = failures.get(name) ?? 0;
  return import(new URL(count ? `${name}?try=${count}` : name, import.meta.url).href).catch((error) => {
    failures.set(name, count + 1);
    throw error;
  });
}

/** The longest side that this browser can draw, or 0 with no WebGL2. @returns {number} */
export function longestSide() {
  const context = document.createElement("canvas").getContext("webgl2");
  const limits = context && [context.MAX_TEXTURE_SIZE, context.MAX_RENDERBUFFER_SIZE];
  const side = limits ? Math.min(MAX_SIDE, ...limits.map((limit) => context.getParameter(limit))) : 0;
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return side;
}

/** The single file holds the module, gzipped, as text. @param {string} text */
function unpack(text) {
  const bytes = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  return new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
}

/** @param {(part: number) => void} onProgress @returns {Promise<typeof import("./hanoi.js")>} */
export async function loadModule(onProgress) {
  const stop = new AbortController();
  let timer = 0;
  const restartTimeout = () => {
    clearTimeout(timer);
    timer = window.setTimeout(() => stop.abort(), STALL_MS);
  };
  const download = async () => {
    const response = await fetch(new URL("hanoi_bg.wasm", import.meta.url), { signal: stop.signal });
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
    return response.body;
  };
  restartTimeout();
  const packed = document.getElementById("module")?.textContent;
  const [module, body] = await Promise.all([import("./hanoi.js"), packed ? unpack(packed) : download()]);
  // The size is written in at build time: a Content-Length would be that of the compressed copy.
  const bytes = Number(document.body.dataset.moduleBytes);
  const counter = new TransformStream({
    transform(/** @type {Uint8Array} */ chunk, controller) {
      restartTimeout();
      // The element clamps its value to 1. The host page is told the sum itself.
      const part = progress.value + chunk.length / bytes;
      progress.value = part;
      onProgress(part);
      controller.enqueue(chunk);
    },
    flush() {
      clearTimeout(timer);
      onProgress(1);
    },
  });
  const headers = { "content-type": "application/wasm" };
  await module.default({ module_or_path: new Response(body.pipeThrough(counter), { headers }) });
  return module;
}
