// A plain file host on this machine's loopback address, for the preview, the tests and the benchmark.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css",
  ".js": "text/javascript",
  ".json": "application/json",
  ".otf": "font/otf",
  ".wasm": "application/wasm",
  ".toml": "text/plain; charset=utf-8",
  ".jpg": "image/jpeg",
  ".webp": "image/webp",
  ".svg": "image/svg+xml",
};

/** Answers in the server's place, for a test. @typedef {(response: import("node:http").ServerResponse, body: Buffer) => void} Fault */

/**
 * Serves `folder` under the path `prefix`.
 * @param {string} folder
 * @param {{port?: number, prefix?: string, headersOf?: (path: string) => Record<string, string>, faultOf?: (path: string) => Fault | undefined}} options
 * @returns {Promise<{url: string, close: () => void}>}
 */
export async function serve(folder, { port = 0, prefix = "/", headersOf, faultOf } = {}) {
  const server = createServer(async (request, response) => {
    try {
      const path = new URL(request.url ?? "/", "http://localhost").pathname.replace(/\/$/, "/index.html");
      if (!path.startsWith(prefix)) throw new Error("outside the site");
      const body = await readFile(join(folder, normalize(`/${decodeURIComponent(path.slice(prefix.length))}`)));
      const headers = { "content-type": TYPES[extname(path)] ?? "application/octet-stream", ...headersOf?.(path) };
      response.setHeaders(new Headers(headers));
      const fault = faultOf?.(path);
      if (fault) fault(response, body);
      else response.end(body);
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
  await new Promise((resolve, reject) => server.on("error", reject).listen(port, "127.0.0.1", () => resolve(null)));
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${address.port}${prefix}`, close: () => server.close().closeAllConnections() };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  try {
    const { url } = await serve(process.argv[2] ?? "dist", { port: Number(process.argv[3] ?? 8000) });
    console.error(`Serving ${url} and ${url}article.html until Ctrl-C`);
  } catch (error) {
    console.error(`Cannot serve: ${error}. Try another port: scripts/web --serve 8080`);
    process.exitCode = 1;
  }
}
