// Fetches the module behind the poster, and says plainly when that fails.

import { piecesOf } from "./download.js";
import initialise from "./hanoi.js";
import { addressOf, isOneFile } from "./site.js";

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** In pixels, however much more the browser could draw. */
const MAX_SIDE = 4096;

/** Shows the poster with a message in place of the demo; see guard.js. @type {(message: string, mayRetry: boolean) => void} */
export const fail = Reflect.get(window, "hanoiFail");

/** From 0 to 1, or `null` when that is not known; see guard.js. @type {(part: number | null) => void} */
export const showProgress = Reflect.get(window, "hanoiProgress");

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {Event} event */
export const isInEditor = ({ target }) => target instanceof Element && target.matches(".editor");

/** The longest side that this browser can draw, or 0 with no WebGL2. @returns {number} */
export function longestSide() {
  const context = document.createElement("canvas").getContext("webgl2");
  const limits = context && [context.MAX_TEXTURE_SIZE, context.MAX_RENDERBUFFER_SIZE];
  const side = limits ? Math.min(MAX_SIDE, ...limits.map((limit) => context.getParameter(limit))) : 0;
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return side;
}

/** The single file holds the module, gzipped, as pieces of text. */
function unpacked() {
  /** @param {Element} piece */
  const bytesOf = ({ textContent }) => Uint8Array.from(atob(textContent), (character) => character.charCodeAt(0));
  const pieces = Array.from(document.querySelectorAll(".module"), bytesOf);
  return new Blob(pieces).stream().pipeThrough(new DecompressionStream("gzip"));
}

function downloaded() {
  // The size is written in at build time: a Content-Length would be that of the compressed copy.
  const total = Number(document.body.dataset.moduleBytes);
  const pieces = piecesOf(addressOf("hanoi_bg.wasm"));
  let bytes = 0;
  return new ReadableStream({
    async pull(controller) {
      const piece = await pieces.next();
      if (piece.done) return controller.close();
      bytes += piece.value.length;
      showProgress(bytes / total);
      controller.enqueue(piece.value);
    },
  });
}

export async function loadModule() {
  const headers = { "content-type": "application/wasm" };
  await initialise({ module_or_path: new Response(isOneFile ? unpacked() : downloaded(), { headers }) });
}
