import assert from "node:assert/strict";
import { existsSync, statSync } from "node:fs";
import { basename } from "node:path";
import { after, afterEach, test } from "node:test";
import {
  SITE,
  becomesIdle,
  control,
  discPixels,
  gesture,
  launch,
  press,
  ready,
  reaches,
  says,
  someFrames,
  state,
} from "./harness.js";

const browser = await launch();
const { open, closeTabs } = browser;
afterEach(closeTabs);
after(browser.close);

const played = (page, played) => reaches(page, { played });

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

test("a first load is at most 3.62 MB of brotli", async () => {
  const { page, requests } = await open("index.html?paused");
  await ready(page);
  const files = [...new Set(requests)].map((url) => `${SITE}/${basename(new URL(url).pathname)}`);
  assert.ok(files.includes(`${SITE}/hanoi_bg.wasm`) && !files.includes(`${SITE}/recorder.js`));
  const bytes = files.reduce((sum, file) => sum + statSync(existsSync(`${file}.br`) ? `${file}.br` : file).size, 0);
  assert.ok(bytes <= 3_620_000, `${bytes} bytes`);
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
    {
      ...{ played: "5", total: "7", pillars: [[1], [2], [3]], next: { disc: 2, from: "B", to: "C" }, playing: false },
      ...{ minimum: "7", by_hand: false, hints: 0, solved_by: null, shot: null, shots: null, asking: null },
      language: "en",
    },
    "discs must be a whole number from 1 to 100, not '101'",
  ]);
});

test("a click on the overlay changes the state, and the copied link restores it", async () => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const { page } = await open("?discs=64&at=2^63&paused", { permissions });
  await ready(page);
  const entries = await page.evaluate(() => history.length);
  await press(page, "mouse", "Step forward");
  await played(page, "9223372036854775809");
  await press(page, "mouse", "File", "Copy link");
  await page.getByRole("alert").getByText("Link copied").waitFor({ state: "attached" });
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(link, `${browser.url}?discs=64&at=9223372036854775809&paused`);
  await page.waitForURL(link);
  assert.equal(await page.evaluate(() => history.length), entries);
  const before = await state(page);
  await closeTabs();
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
  await press(page, "keyboard", "Settings", "Number of discs");
  await page.keyboard.type("7\n");
  await reaches(page, { total: "127" });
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
  const { page, errors } = await open("?discs=3&paused", { viewport: { width: 1100, height: 540 } });
  await ready(page);
  const input = await page.context().newCDPSession(page);
  for (const [exponent, speed] of [
    ["10", 1024],
    ["11", 2048],
  ]) {
    await press(page, "mouse", "Moves a second");
    await page.waitForFunction(() => document.activeElement.ariaLabel === "Moves a second");
    await page.keyboard.type("2");
    await input.send("Input.imeSetComposition", { text: "^", selectionStart: 1, selectionEnd: 1 });
    await input.send("Input.insertText", { text: "^" });
    await page.keyboard.type(`${exponent}\n`);
    await page.waitForURL(new RegExp(`speed=${speed}&`));
  }
  assert.deepEqual([await page.evaluate(() => document.activeElement.id), errors], ["canvas", []]);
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
  await press(page, "touch", "Step forward");
  await played(page, "1");

  const at = (...fingers) => fingers.map((x) => [x, 330]);
  await gesture(page, at(100), at(140), at(200));
  await page.waitForURL(/camera=-\d+[\d.]*,19,1&/);
  await gesture(page, at(160, 200), at(140, 220), at(120, 240));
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

test("on a phone a field is a real input, and a swipe scrolls the drawer wherever it starts", async () => {
  const { page, errors } = await open("?discs=3&paused", {
    viewport: { width: 390, height: 664 },
    hasTouch: true,
    isMobile: true,
  });
  await ready(page);
  await press(page, "touch", "Settings", "Number of discs");
  await page.waitForFunction(() => document.activeElement.ariaLabel === "Number of discs");
  await page.keyboard.type("4\n");
  await page.waitForURL(/discs=4&/);
  assert.equal(await page.evaluate(() => document.activeElement.id), "canvas");
  const { x, y, height } = await control(page, "Number of pillars").boundingBox();
  await gesture(page, [[x + 9, y + 9]], [[x + 9, y - 20]], [[x + 9, y - 80]]);
  assert.ok((await control(page, "Number of pillars").boundingBox()).y < y - 40 && height > 43.5);
  assert.deepEqual([await page.evaluate(() => document.activeElement.id), errors], ["canvas", []]);
});

test("a bad parameter gets a notice, as text, and its default", async () => {
  const { page, errors } = await open(`?discs=${encodeURIComponent("<img src=x>")}&variant=doubled&paused`);
  assert.equal((await ready(page)).total, "62");
  assert.match(await page.locator("#notice").textContent(), /discs must be .* not '<img src=x>'/);
  assert.deepEqual([await page.locator("img").count(), errors], [1, []]);
});

test("a dropped list is replayed, in UTF-16 too, up to its limit", async () => {
  const { page, errors } = await open("?paused");
  await ready(page);
  const drop = (bytes) => {
    const dataTransfer = new DataTransfer();
    const contents = Array.isArray(bytes) ? new Uint8Array(bytes) : "x".repeat(bytes);
    dataTransfer.items.add(new File([contents], "moves.txt"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  };
  await page.evaluate(drop, [...Buffer.from("\ufeffA → B\r\nA → C\r\nB → C\r\n", "utf16le")]);
  await played(page, "3");
  assert.deepEqual((await state(page)).pillars, [[], [], [2, 1]]);
  for (const [length, words] of [
    [64 << 20, "ine 1 is longer"],
    [(64 << 20) + 1, "may have 64 MiB"],
  ]) {
    await page.evaluate(drop, length);
    await says(page, words);
  }
  assert.deepEqual(errors, []);
});

test("with reduced motion it waits, and a lesson plays when asked", async () => {
  const { page } = await open("?lesson=doubled", { reducedMotion: "reduce" });
  assert.equal((await ready(page)).playing, false);
  await page.evaluate(() => window.hanoi.step(3));
  await page.locator("#spoken", { hasText: "Four single discs take" }).waitFor({ state: "attached" });
});

test("a screen reader hears what a step has done, and once why a move was refused", async () => {
  const { page } = await open("?discs=2&paused");
  await ready(page);
  const hears = (words) => page.locator("#spoken", { hasText: words }).waitFor({ state: "attached" });
  await page.evaluate(() => window.hanoi.step());
  await hears(/^Disc 1 has moved from A to B\. 1 of 3 moves played\./);
  await page.evaluate(() => window.hanoi.set({ play: true }));
  await page.keyboard.press("a");
  await hears("Picked up disc 2");
  await page.keyboard.press("b");
  await hears(/^Disc 2 cannot go on disc 1\. No move was made\./);
  assert.equal(await page.locator("#notice").textContent(), "");
});

test("a missing module, no WebGL2 or a lost context leave the poster and a message", async () => {
  const shows = async (page, words) => {
    await page.getByRole("status").getByText(words).waitFor();
    assert.ok(await page.locator("#cover img").evaluate((image) => image.decode().then(() => image.height > 100)));
  };
  const missing = (page) => page.route("**/*.wasm", (route) => route.fulfill({ status: 404 }));
  await shows((await open("", { prepare: missing })).page, "could not be downloaded");
  const noWebGl = (page) => page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await shows((await open("", { prepare: noWebGl })).page, "needs WebGL2");
  const { page } = await open("?paused");
  await ready(page);
  await page
    .locator("canvas")
    .evaluate((it) => it.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await shows(page, "graphics were lost");
});

test("the address keeps a paused end, and a lesson's time on a formula", async () => {
  const { page } = await open("?discs=3&paused");
  await ready(page);
  await page.keyboard.press("End");
  await page.waitForURL(/at=7&paused/);
  await page.evaluate(() => (window.hanoi.set({ lesson: "recursion" }), window.hanoi.step(18), window.hanoi.pause()));
  await page.waitForURL(/lesson=recursion&t=.*paused/);
  await page.reload();
  assert.equal((await ready(page)).shot, 19);
});

/** A playing demo whose frames seem so slow that it has gone down to its lowest resolution. */
async function openCoarse() {
  const slowly = (page) =>
    page.addInitScript(() => {
      const now = performance.now.bind(performance);
      performance.now = () => 6 * now();
    });
  const { page } = await open("?discs=20&quality=low", { prepare: slowly });
  await page.waitForFunction(() => document.getElementById("canvas").width < 600 && window.hanoi.state());
  return page;
}

for (const pointerType of ["mouse", "touch"]) {
  test(`a press by ${pointerType} lands where it was made, in the very frame in which the resolution changes`, async () => {
    const page = await openCoarse();
    await control(page, "More discs").evaluate((button, pointerType) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      const place = { clientX: x + width / 2, clientY: y + height / 2, pointerId: 1, pointerType, bubbles: true };
      const changes = new MutationObserver(() => {
        changes.disconnect();
        const canvas = document.getElementById("canvas");
        canvas.dispatchEvent(new PointerEvent("pointerdown", { ...place, buttons: 1 }));
        canvas.dispatchEvent(new PointerEvent("pointerup", place));
      });
      changes.observe(document.getElementById("stage"), { attributes: true });
      window.hanoi.pause();
    }, pointerType);
    await reaches(page, { total: String(2 ** 21 - 1) });
  });
}

test("a picture that had to be drawn coarsely is sharp again at rest, and its controls stay put", async () => {
  const page = await openCoarse();
  await control(page, "Settings").evaluate((button) => {
    const note = () => window.places.push(button.getBoundingClientRect().toJSON());
    window.places = [];
    note();
    new MutationObserver(note).observe(button, { attributes: true });
  });
  await page.evaluate(() => window.hanoi.pause());
  await page.waitForFunction(() => document.getElementById("canvas").width === 900);
  await page.evaluate(() => window.hanoi.play());
  await page.waitForFunction(() => document.getElementById("canvas").width < 700);
  await someFrames(page);
  const [first, ...later] = await page.evaluate(() => window.places);
  const hasJumped = (place) => Math.abs(place.x - first.x) > 5 || Math.abs(place.width - first.width) > 5;
  assert.deepEqual(later.filter(hasJumped), []);
});
