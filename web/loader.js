// Fetches the module behind the poster, and says plainly when that fails.

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const progress = /** @type {HTMLProgressElement} */ (element("progress"));

/** Shows the poster with a message in place of the demo. @param {string} message */
export function fail(message) {
  element("message").textContent = message;
  element("cover").hidden = false;
  progress.hidden = element("keyboard").hidden = true;
}

/** The longest side that this browser can draw, or 0 with no WebGL2. @returns {number} */
export function longestSide() {
  const context = document.createElement("canvas").getContext("webgl2");
  const limits = context && [context.MAX_TEXTURE_SIZE, context.MAX_RENDERBUFFER_SIZE];
  const side = limits ? Math.min(4096, ...limits.map((limit) => context.getParameter(limit))) : 0;
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return side;
}

/** @returns {Promise<typeof import("./hanoi.js")>} */
export async function loadModule() {
  const [module, response] = await Promise.all([
    import("./hanoi.js"),
    fetch(new URL("hanoi_bg.wasm", import.meta.url)),
  ]);
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  // The size is written in at build time: a Content-Length would be that of the compressed copy.
  const bytes = Number(document.body.dataset.moduleBytes);
  const counter = new TransformStream({
    transform(/** @type {Uint8Array} */ chunk, controller) {
      progress.value += chunk.length / bytes;
      controller.enqueue(chunk);
    },
  });
  const headers = { "content-type": "application/wasm" };
  await module.default({ module_or_path: new Response(response.body.pipeThrough(counter), { headers }) });
  return module;
}
