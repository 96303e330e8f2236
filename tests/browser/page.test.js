import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { serve } from "../../scripts/serve.js";
import { SITE, discPixels, launch, ready } from "./harness.js";

const browser = await launch();
const opened = [];
const open = async (...args) => opened[opened.push(await browser.open(...args)) - 1];
const closeAll = () => Promise.all(opened.splice(0).map((tab) => tab.close()));
afterEach(closeAll);
after(browser.close);

const state = (page) => page.evaluate(() => window.hanoi.state());
const played = (page, moves) => page.waitForFunction((moves) => window.hanoi.state().played === moves, moves);

/** Clicks as a hand does, over more than one frame. */
async function click(page, x, y) {
  await page.mouse.move(x, y);
  await page.waitForTimeout(300);
  await page.mouse.click(x, y, { delay: 100 });
  await page.waitForTimeout(300);
}

/** Waits until a second passes with nothing drawn. */
async function becomesIdle(frame) {
  for (let before, tries = 0; ; tries += 1) {
    const draws = await frame.evaluate(() => window.draws);
    if (draws === before) return;
    assert.ok(tries < 30, "it keeps drawing");
    before = draws;
    await frame.waitForTimeout(1000);
  }
}

test("the canvas shows discs, with no error and no request to another host, and rests when paused", async () => {
  const { page, errors, requests } = await open("?discs=3&paused&utm_source=x");
  await ready(page);
  const { red, blue } = await discPixels(page);
  assert.ok(red > 500 && blue > 500);
  assert.ok(await page.locator("#cover").isHidden());
  await becomesIdle(page);
  assert.deepEqual(errors, []);
  assert.ok(requests.every((url) => url.startsWith(browser.url)));
});

test("all that the page can load is under 4.5 MB of brotli", () => {
  const names = readdirSync(SITE).filter((name) => /\.(br|jpg)$/.test(name));
  assert.ok(names.includes("hanoi_bg.wasm.br"));
  assert.ok(names.reduce((sum, name) => sum + statSync(`${SITE}/${name}`).size, 0) < 4_500_000);
});

test("a move beyond 2^53 is exact, and the API acts at once", async () => {
  const { page } = await open("?discs=64&at=9007199254740993&paused");
  const { pillars, playing } = await ready(page);
  assert.deepEqual([pillars.map((stack) => stack.length), playing], [[10, 52, 2], false]);
  const after = await page.evaluate(() => {
    const { hanoi } = window;
    hanoi.set({ discs: 3, show: ["labels"] });
    hanoi.seek("3");
    hanoi.step(2);
    try {
      hanoi.set({ discs: 101 });
    } catch (error) {
      return [hanoi.state(), error.message];
    }
  });
  assert.deepEqual(after, [
    { played: "5", total: "7", pillars: [[1], [2], [3]], next: { disc: 2, from: "B", to: "C" }, playing: false },
    "discs must be a whole number from 1 to 100, not '101'",
  ]);
});

test("a click on the overlay changes the state, and the copied link restores it", async () => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const { page } = await open("?discs=64&at=2^63&paused", { permissions });
  await ready(page);
  const entries = await page.evaluate(() => history.length);
  await click(page, 160, 482); // Step forward
  await played(page, "9223372036854775809");
  await click(page, 815, 482); // Settings
  await page.mouse.move(740, 300);
  await page.mouse.wheel(0, 2000);
  await page.waitForTimeout(2500);
  await click(page, 640, 395); // Copy link
  await page.getByRole("alert").getByText("Link copied").waitFor({ state: "attached" });
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(link, `${browser.url}?discs=64&at=9223372036854775809&paused`);
  await page.waitForURL(link);
  assert.equal(await page.evaluate(() => history.length), entries);
  const before = await state(page);
  await closeAll();
  assert.deepEqual(await ready((await open(link)).page), before);
});

test("the keyboard alone works it, the browser keeps its keys, and the position is spoken", async () => {
  const { page } = await open("?discs=3&paused");
  await ready(page);
  await page.keyboard.press("ArrowRight");
  await page.locator("[aria-live=polite]", { hasText: "1 of 7 moves played" }).waitFor({ state: "attached" });
  const kept = (key) => {
    const event = new KeyboardEvent("keydown", { key, code: key, cancelable: true, bubbles: true });
    return document.getElementById("canvas").dispatchEvent(event);
  };
  assert.ok(await page.evaluate(kept, "F5"));
  await page.keyboard.press("Tab");
  await page.keyboard.press("Tab");
  await page.keyboard.type("7\n");
  assert.equal((await state(page)).total, "127");
});

test("Tab is the browser's alone, so Space and the arrows work after it", async () => {
  const { page } = await open("?discs=3&paused&speed=0.01");
  await ready(page);
  for (const key of ["Tab", "Shift+Tab", "ArrowRight"]) await page.keyboard.press(key, { delay: 300 });
  await played(page, "1");
  await page.keyboard.press("Space");
  await page.waitForFunction(() => window.hanoi.state().playing);
  assert.equal((await state(page)).total, "7");
});

test("a field is a real input, so a dead key's ^ is not lost", async () => {
  const { page, errors } = await open("?discs=3&paused");
  await ready(page);
  const input = await page.context().newCDPSession(page);
  for (const [exponent, speed] of [
    ["10", 1024],
    ["11", 2048],
  ]) {
    await click(page, 735, 482); // The speed
    await page.waitForFunction(() => document.activeElement.id === "field");
    await page.keyboard.type("2");
    await input.send("Input.imeSetComposition", { text: "^", selectionStart: 1, selectionEnd: 1 });
    await input.send("Input.insertText", { text: "^" });
    await page.keyboard.type(`${exponent}\n`);
    await page.waitForURL(new RegExp(`speed=${speed}&`));
  }
  assert.deepEqual([await page.evaluate(() => document.activeElement.id), errors], ["canvas", []]);
});

test("a trackpad's pinch zooms an embed", async () => {
  const { page } = await open("article.html");
  const tower = page.locator("hanoi-tower").first();
  await tower.evaluate((tower) => tower.ready);
  await tower.scrollIntoViewIfNeeded();
  const before = await discPixels(tower);
  const { x, y, width, height } = await tower.boundingBox();
  const input = await page.context().newCDPSession(page);
  // The wheel with Ctrl, and no key press.
  const pinch = { type: "mouseWheel", x: x + width / 2, y: y + height / 2, deltaX: 0, deltaY: -20, modifiers: 2 };
  await input.send("Input.dispatchMouseEvent", pinch);
  await becomesIdle(page.frames()[1]);
  assert.ok((await discPixels(tower)).blue > before.blue * 1.2);
});

test("a phone with a pixel ratio of 3.5 has no overflow, takes a tap and refits when turned", async () => {
  const phone = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 3.5, hasTouch: true, isMobile: true };
  const { page, errors } = await open("?discs=3&paused", phone);
  await ready(page);
  const fits = ([width, height]) => {
    const [canvas, { scrollWidth, scrollHeight }] = [document.getElementById("canvas"), document.documentElement];
    const near = (a, b) => Math.abs(a - b) <= 4;
    return (
      scrollWidth === width &&
      scrollHeight === height &&
      near(canvas.width, 2 * width) &&
      near(canvas.height, 2 * height)
    );
  };
  await page.waitForFunction(fits, [360, 640]);
  await page.touchscreen.tap(138, 605); // Step forward
  await played(page, "1");

  const touch = await page.context().newCDPSession(page);
  const gesture = async (...frames) => {
    for (const [index, points] of [...frames, []].entries()) {
      const type = index === 0 ? "touchStart" : points.length ? "touchMove" : "touchEnd";
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((x, id) => ({ x, y: 330, id })) });
      // A finger may rest after touching down, and still drag.
      await page.waitForTimeout(index === 0 ? 1200 : 400);
      // However slow the frames are, each step of a finger gets its own.
      for (let frame = 0; frame < 3; frame += 1) await page.evaluate(() => new Promise(requestAnimationFrame));
    }
  };
  await gesture([100], [140], [200]);
  await page.waitForURL(/camera=-\d+[\d.]*,19,1&/);
  await gesture([160, 200], [140, 220], [120, 240]);
  await page.waitForURL(/camera=.*,([2-8]|1\.[2-9])[\d.]*&/);

  await page.setViewportSize({ width: 640, height: 360 });
  await page.waitForFunction(fits, [640, 360]);
  await becomesIdle(page);
  const fresh = (await open(page.url(), { ...phone, viewport: { width: 640, height: 360 } })).page;
  await ready(fresh);
  await becomesIdle(fresh);
  const [turned, wanted] = [await discPixels(page), await discPixels(fresh)];
  assert.ok(Math.abs(turned.blue - wanted.blue) <= wanted.blue / 100 && wanted.blue > 0);
  assert.deepEqual(errors, []);
});

test("on a phone a text field hands over to a real input, which can raise a keyboard", async () => {
  const phone = { viewport: { width: 900, height: 520 }, hasTouch: true, isMobile: true };
  const { page, errors } = await open("?discs=3&paused", phone);
  await ready(page);
  await page.touchscreen.tap(730, 478); // The speed
  await page.waitForFunction(() => document.activeElement.name === "value");
  await page.keyboard.type("12\n");
  await page.waitForURL(/speed=12&/);
  assert.deepEqual([await page.evaluate(() => document.activeElement.id), errors], ["canvas", []]);
});

test("a bad parameter gets a notice, as text, and its default", async () => {
  const { page, errors } = await open(`?discs=${encodeURIComponent("<img src=x>")}&variant=doubled&paused`);
  assert.equal((await ready(page)).total, "62");
  assert.match(await page.locator("#notice").textContent(), /discs must be .* not '<img src=x>'/);
  assert.deepEqual([await page.locator("img").count(), errors], [1, []]);
});

test("a dropped list is replayed, in UTF-16 too, up to its limit", async () => {
  const { page, errors } = await open("?discs=5&paused");
  await ready(page);
  const drop = (bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "moves.txt"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  };
  await page.evaluate(drop, [...Buffer.from("\ufeffA → B\r\nA → C\r\nB → C\r\n", "utf16le")]);
  await played(page, "3");
  assert.deepEqual((await state(page)).pillars, [[], [], [2, 1]]);
  for (const [length, words] of [
    [64 << 20, "line 1 is longer"],
    [(64 << 20) + 1, "may have 64 MiB"],
  ]) {
    await page.evaluate(drop, length);
    await page.locator("#notice", { hasText: words }).waitFor({ state: "attached" });
  }
  assert.deepEqual(errors, []);
});

test("with reduced motion it waits, and a lesson plays when asked", async () => {
  const { page } = await open("?lesson=doubled", { reducedMotion: "reduce" });
  assert.equal((await ready(page)).playing, false);
  await page.evaluate(() => window.hanoi.step(3));
  await page.locator("#spoken", { hasText: "red twins step aside" }).waitFor({ state: "attached" });
});

test("a missing module, no WebGL2 or a lost context leave the poster and a message", async () => {
  const says = async (page, words) => {
    await page.getByRole("status").getByText(words).waitFor();
    assert.ok(await page.locator("#cover img").evaluate((image) => image.decode().then(() => image.height > 100)));
  };
  const missing = (page) => page.route("**/*.wasm", (route) => route.fulfill({ status: 404 }));
  await says((await open("", { prepare: missing })).page, "could not be downloaded");
  const noWebGl = (page) => page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await says((await open("", { prepare: noWebGl })).page, "needs WebGL2");
  const { page } = await open("?paused");
  await ready(page);
  await page
    .locator("canvas")
    .evaluate((it) => it.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await says(page, "graphics were lost");
});

test("embeds load when near, work independently, and are good guests", async () => {
  const { page, errors } = await open("article.html");
  const [first, second] = [0, 1].map((index) => page.locator("hanoi-tower").nth(index));
  await first.evaluate((tower) => tower.ready);
  assert.equal(page.frames().length, 2);
  assert.deepEqual(await page.evaluate(() => [scrollY, document.activeElement.tagName]), [0, "BODY"]);
  await page.mouse.move(450, 400);
  await page.mouse.wheel(0, 200);
  await page.waitForFunction(() => scrollY > 100);

  await page.getByRole("button", { name: "Next" }).click();
  await page.getByText("1 of 7").waitFor();
  await page.getByRole("button", { name: "One more disc" }).click();
  await page.getByText("0 of 15").waitFor();
  const finish = (tower) =>
    new Promise((resolve) => {
      tower.addEventListener("finish", ({ detail }) => resolve(detail.played));
      tower.seek("end");
    });
  assert.equal(await first.evaluate(finish), "15");

  await second.scrollIntoViewIfNeeded();
  await second.evaluate((tower) => tower.ready);
  const totals = await Promise.all([first, second].map((it) => it.evaluate((tower) => tower.state().total)));
  assert.deepEqual(totals, ["15", "242"]);

  await page.evaluate(() => scrollTo(0, 0));
  const frame = page.frames().find((frame) => frame.url().includes("adjacent"));
  await becomesIdle(frame);
  const { played: before } = await state(frame);
  await frame.waitForFunction((before) => window.hanoi.state().played !== before, before, { polling: 200 });
  assert.deepEqual(errors, []);
});

test("an embed from another origin works by messages", async () => {
  const folder = mkdtempSync(join(tmpdir(), "hanoi-"));
  const html = `<script src="${browser.url}embed.js"></script><hanoi-tower discs="4" paused></hanoi-tower>`;
  writeFileSync(join(folder, "index.html"), html);
  const host = await serve(folder);
  try {
    const { page } = await open(host.url);
    await page.locator("hanoi-tower").evaluate((tower) => tower.ready.then(() => tower.step(3)));
    await page.waitForFunction(() => document.querySelector("hanoi-tower").state().played === "3");
  } finally {
    host.close();
    rmSync(folder, { recursive: true });
  }
});
