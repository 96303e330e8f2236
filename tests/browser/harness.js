// Headless Chromium on a software adapter, looking at dist/ in a sub-folder of a plain file host.

import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";
import { serve } from "../../scripts/serve.js";

export const SITE = new URL("../../dist", import.meta.url).pathname;

export const CHROMIUM_ARGUMENTS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"];
export const chromiumPath = () =>
  process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();

export async function launch(site = SITE) {
  const server = await serve(site, { prefix: "/some/folder/" });
  const browser = await chromium.launch({
    executablePath: chromiumPath(),
    args: CHROMIUM_ARGUMENTS,
  });

  /** Opens a page in a fresh profile, and notes its errors, its requests and its draw calls. */
  async function open(path, { prepare, ...options } = {}) {
    const context = await browser.newContext({ viewport: { width: 900, height: 520 }, ...options });
    context.setDefaultTimeout(120_000);
    await context.addInitScript(() => {
      const draw = WebGL2RenderingContext.prototype.drawElementsInstanced;
      window.draws = 0;
      WebGL2RenderingContext.prototype.drawElementsInstanced = function (...args) {
        window.draws += 1;
        draw.apply(this, args);
      };
    });
    const page = await context.newPage();
    const [errors, requests] = [[], []];
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("request", (request) => requests.push(request.url()));
    await prepare?.(page);
    await page.goto(new URL(path, server.url).href);
    return { page, errors, requests, close: () => context.close() };
  }

  return { url: server.url, open, close: () => browser.close().then(server.close) };
}

export const ready = (page) => page.evaluate(() => window.hanoi.ready.then(() => window.hanoi.state()));

/** How many pixels of a screenshot are about the red of disc 1, and the blue of disc 3. */
export async function discPixels(target) {
  const { data } = PNG.sync.read(await target.screenshot());
  const count = { red: 0, blue: 0 };
  for (let index = 0; index < data.length; index += 4) {
    const [r, g, b] = data.subarray(index, index + 3);
    if (r > 140 && g < r * 0.45 && b < r * 0.45) count.red += 1;
    if (b > 140 && r < b * 0.35 && g < b * 0.65) count.blue += 1;
  }
  return count;
}
