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
    const context = await browser.newContext({ viewport: { width: 900, height: 520 }, locale: "en-US", ...options });
    context.setDefaultTimeout(Number(process.env.HANOI_TIMEOUT_MS ?? 120_000));
    await context.addInitScript(() => {
      const draw = WebGL2RenderingContext.prototype.drawElementsInstanced;
      window.draws = 0;
      WebGL2RenderingContext.prototype.drawElementsInstanced = function (...args) {
        window.draws += 1;
        draw.apply(this, args);
      };
    });
    const page = await context.newPage();
    const [errors, warnings, requests] = [[], [], []];
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("console", (message) => message.type() === "warning" && warnings.push(message.text()));
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("request", (request) => requests.push(request.url()));
    await prepare?.(page);
    await page.goto(new URL(path, server.url).href);
    return { page, errors, warnings, requests, close: () => context.close() };
  }

  const closeTabs = () => Promise.all(browser.contexts().map((context) => context.close()));
  return { url: server.url, open, closeTabs, close: () => browser.close().then(server.close) };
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

export const state = (page) => page.evaluate(() => window.hanoi.state());

/** Waits until these fields of the state have these values. */
export const reaches = (page, wanted) =>
  page.waitForFunction(
    (wanted) => Object.entries(wanted).every(([name, value]) => window.hanoi.state()?.[name] === value),
    wanted,
    { polling: 100 },
  );

export const says = (page, words) =>
  page.locator("#controls, #notice").getByText(words).first().waitFor({ state: "attached" });

/** However slow the frames are, each step of a gesture gets its own. */
export const someFrames = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 4; frame += 1) await new Promise(requestAnimationFrame);
  });

export const control = (page, label) =>
  page
    .locator("#controls :enabled")
    .and(page.getByLabel(label, { exact: true }))
    .first();

/** The middle of a control, once it has been scrolled into view and is at rest. */
async function placeOf(page, label) {
  await control(page, label).evaluate((node) => {
    const before = document.activeElement;
    node.focus({ preventScroll: true });
    before.focus({ preventScroll: true });
  });
  for (let before; ;) {
    await someFrames(page);
    const { x, y, width, height } = await control(page, label).boundingBox();
    const now = [x + width / 2, y + height / 2];
    if (String(now) === String(before)) return now;
    before = now;
  }
}

/** The controls that have no room in their bar on a phone, and the menu that holds each. */
const MENU_OF = { File: "Menu", Settings: "Menu", Chapters: "More controls" };

async function openMenuWith(page, label) {
  if (!(label in MENU_OF)) return;
  await someFrames(page);
  // An open drawer leaves no top bar.
  if (await control(page, "Close the drawer").count()) await press(page, "touch", "Close the drawer");
  if ((await control(page, label).count()) === 0) await press(page, "touch", MENU_OF[label]);
}

/** The three ways to press the control of this label. */
const PRESSES = {
  async mouse(page, label) {
    const place = await placeOf(page, label);
    await page.mouse.move(...place);
    await someFrames(page);
    await page.mouse.click(...place, { delay: 60 });
  },
  touch: async (page, label) => page.touchscreen.tap(...(await placeOf(page, label))),
  async keyboard(page, label) {
    const wanted = control(page, label);
    for (let tries = 0; !(await wanted.evaluate((node) => node === document.activeElement)); tries += 1) {
      if (tries > 150) throw new Error(`Tab never reaches ${label}`);
      await page.keyboard.press("Tab");
    }
    if (await wanted.evaluate((node) => node.tagName === "BUTTON")) await page.keyboard.press("Enter");
  },
};

export async function press(page, way, ...labels) {
  for (const label of labels) {
    if (way === "touch") await openMenuWith(page, label);
    await PRESSES[way](page, label);
    await someFrames(page);
  }
}

/** Moves fingers through these frames of [x, y] points, and lifts them. */
export async function gesture(page, ...frames) {
  const touch = await page.context().newCDPSession(page);
  for (const [index, points] of [...frames, []].entries()) {
    const type = index === 0 ? "touchStart" : points.length ? "touchMove" : "touchEnd";
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
    // A finger may rest after touching down, and still drag.
    await page.waitForTimeout(index === 0 ? 300 : 100);
    await someFrames(page);
  }
}

/** Waits until a second passes with nothing drawn. */
export async function becomesIdle(frame) {
  for (let before, tries = 0; ; tries += 1) {
    const draws = await frame.evaluate(() => window.draws);
    if (draws === before) return;
    if (tries > 30) throw new Error("it keeps drawing");
    before = draws;
    await frame.waitForTimeout(1000);
  }
}
