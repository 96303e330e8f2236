// <hanoi-tower> in somebody's page, and the forms in which an author gets it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import { SITE, becomesIdle, discPixels, gesture, ready, reaches, someFrames, state } from "./harness.js";
import { OTHER_ORIGIN, TALL, browser, folder, host, hosting, started, write } from "./hosting.js";

const PACKAGES = join(SITE, "../packages");

test("the essay's figures load when near, follow the scroll, mark the exercise and play a lesson", async () => {
  const { page, errors } = await browser.open("article.html", { viewport: { width: 700, height: 500 } });
  await started(page.locator("#locked"));
  assert.equal(page.frames().length, 2);
  assert.deepEqual(await page.evaluate(() => [scrollY, document.activeElement.tagName]), [0, "BODY"]);
  await page.mouse.move(350, 400);
  await page.mouse.wheel(0, 200);
  await page.waitForFunction(() => scrollY > 100);

  await page.locator("#exercise").scrollIntoViewIfNeeded();
  await page.locator("#exercise .cover").waitFor({ state: "hidden" });
  await page.locator("#exercise").click({ position: { x: 20, y: 20 } });
  await page.keyboard.type("ac", { delay: 200 });
  await page.getByText("1 move so far.").waitFor();
  await page.keyboard.type("ac", { delay: 200 });
  await page.getByText("A disc cannot go there.").waitFor();
  await page.keyboard.type("abcbacbabcac", { delay: 200 });
  await page.getByText("7 moves. Nobody can do it in fewer.").waitFor();

  await page
    .locator("#story > p")
    .last()
    .evaluate((stop) => stop.scrollIntoView({ block: "center" }));
  await page.waitForFunction(() => document.getElementById("follower").state()?.played === "15");
  await page.locator("#lesson").scrollIntoViewIfNeeded();
  assert.equal((await started(page.locator("#lesson"))).shots, 5);

  // Out of sight nothing is drawn, and the moves go on.
  const frame = page.frames().find((frame) => frame.url().includes("discs=6"));
  await becomesIdle(frame);
  const { played: before } = await state(frame);
  await frame.waitForFunction((before) => window.hanoi.state().played !== before, before, { polling: 200 });
  assert.deepEqual(errors, []);
});

test("the frame runs under the policy that the manual gives", async () => {
  const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
  const prepare = (page) =>
    page.route("**/index.html*", async (route) =>
      route.fulfill({
        response: await route.fetch(),
        headers: { "content-type": "text/html", "content-security-policy": policy },
      }),
    );
  const { page, errors } = await browser.open("index.html?discs=3&paused", { prepare });
  await ready(page);
  assert.ok((await discPixels(page)).blue > 500);
  assert.deepEqual(errors, []);
});

/** Safari blends only such a canvas rightly. */
const isPremultiplied = () =>
  document.querySelector("canvas").getContext("webgl2").getContextAttributes().premultipliedAlpha;

test("a transparent figure has no fringe: on its theme's own colour it is the opaque one", async () => {
  const shots = [];
  for (const background of ["transparent", "#808080"]) {
    const attributes = `background="${background}" theme="paper" show="labels" quality="low" interactive="off" paused`;
    const { page, tower, close } = await hosting(
      `<hanoi-tower style="background: #808080" ${attributes}></hanoi-tower>`,
    );
    await tower.locator(".cover").waitFor({ state: "hidden" });
    await becomesIdle(page.frames()[1]);
    shots.push(PNG.sync.read(await tower.screenshot()).data);
    await close();
  }
  const gaps = shots[0].map((value, index) => Math.abs(value - shots[1][index]));
  assert.ok(new Set(shots[0]).size > 100);
  assert.equal(gaps.filter((gap) => gap > 12).length, 0);
});

test("a transparent figure shows the page behind it, in its own colours and at its own height", async () => {
  const attributes = `background="transparent" theme="paper" palette="2f7be8" show="none" interactive="off" paused`;
  const { page, tower } = await hosting(`<hanoi-tower height="200" ${attributes}></hanoi-tower>`);
  await tower.locator(".cover").waitFor({ state: "hidden" });
  await becomesIdle(page.frames()[1]);
  const { data, height } = PNG.sync.read(await tower.screenshot());
  const { red, blue } = await discPixels(tower);
  assert.deepEqual([height, [...data.subarray(0, 3)], red, blue > 500], [200, [0xf0, 0xe0, 0xc0], 0, true]);
  assert.equal(await page.frames()[1].evaluate(isPremultiplied), true);
  await tower.click();
  await page.keyboard.press("End");
  await someFrames(page);
  assert.equal((await started(tower)).played, "0");
});

test("keys cannot turn an exercise into another, and what the machine solves is said to be so", async () => {
  const { page, tower } = await hosting(`<hanoi-tower discs="2" play controls="off"></hanoi-tower>${TALL}`);
  await tower.locator(".cover").waitFor({ state: "hidden" });
  const frame = page.frames()[1];
  assert.equal(await frame.locator("#spoken").textContent(), "");
  await tower.click({ position: { x: 5, y: 5 } });
  for (const key of ["v", "t", "y", "Enter"]) await page.keyboard.press(key, { delay: 150 });
  await reaches(frame, { hints: 1, by_hand: true, minimum: "3", played: "0", solved_by: null });
  await frame.locator("#spoken", { hasText: "Hint: Move disc 1 from A to B" }).waitFor({ state: "attached" });
  assert.equal(await page.evaluate(() => scrollY), 0);
  const finish = (tower) =>
    new Promise((resolve) => {
      tower.addEventListener("finish", ({ detail }) => resolve(detail.solved_by));
      tower.set({ play: false, at: "end" });
    });
  assert.equal(await tower.evaluate(finish), "machine");
});

test("a swipe scrolls the page and leaves the tower alone, and a sideways one turns it", async () => {
  const phone = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
  const { page, tower } = await hosting(`<hanoi-tower paused height="500"></hanoi-tower>${TALL}`, phone);
  await tower.locator(".cover").waitFor({ state: "hidden" });
  await tower.evaluate((tower) => tower.addEventListener("change", () => (window.hasChanged = true)));
  const slider = await page.frames()[1].getByLabel("Position").boundingBox();
  for (const [x, y] of [
    [slider.x + slider.width / 2, slider.y + 20],
    [200, 200],
  ]) {
    await page.evaluate(() => scrollTo(0, 0));
    await gesture(page, ...[0, 6, 12, 40, 90].map((up) => [[x + up / 5, y - up]]));
    assert.ok((await page.evaluate(() => scrollY)) > 30);
  }
  const untouched = (tower) => [window.hasChanged, document.activeElement.tagName, tower.state().played];
  assert.deepEqual(await tower.evaluate(untouched), [undefined, "BODY", "0"]);
  await page.waitForTimeout(1000);
  await page.evaluate(() => scrollTo(0, 0));
  await gesture(page, [[100, 200]], [[140, 202]], [[200, 204]]);
  await page.waitForFunction(() => window.hasChanged);
});

test("a trackpad's pinch zooms it", async () => {
  const { page, tower } = await hosting(`<hanoi-tower discs="3" paused controls="off"></hanoi-tower>`);
  await tower.locator(".cover").waitFor({ state: "hidden" });
  const before = await discPixels(tower);
  const input = await page.context().newCDPSession(page);
  // The wheel with Ctrl, and no key press.
  await input.send("Input.dispatchMouseEvent", {
    type: "mouseWheel",
    x: 300,
    y: 200,
    deltaX: 0,
    deltaY: -20,
    modifiers: 2,
  });
  await becomesIdle(page.frames()[1]);
  assert.ok((await discPixels(tower)).blue > before.blue * 1.2);
});

test("a lost context is reported, and a retry or a move in the document keeps the state", async () => {
  const { page, tower } = await hosting(`<hanoi-tower discs="3" paused></hanoi-tower><aside></aside>`);
  await started(tower);
  await tower.evaluate((tower) => (tower.set({ discs: 4, at: 5 }), document.querySelector("aside").append(tower)));
  assert.deepEqual((await started(tower)).pillars, [[4, 1], [3], [2]]);
  await tower.evaluate((tower) => tower.addEventListener("error", ({ message }) => (window.reported = message)));
  await page
    .frames()[1]
    .evaluate(() =>
      document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext(),
    );
  await page.getByRole("button", { name: "Retry" }).click();
  assert.deepEqual(
    [(await started(tower)).played, await page.evaluate(() => window.reported)],
    ["5", "The graphics were lost."],
  );
});

test("from another origin and off screen, calls take effect, and a lesson comes from the host", async () => {
  write("mine.toml", "discs = 2\n[[shot]]\n[[shot]]\n[[shot]]");
  const { tower } = await hosting(`${TALL}<hanoi-tower discs="4" paused></hanoi-tower>`, { from: OTHER_ORIGIN });
  assert.equal(await tower.evaluate((tower) => (tower.step(3), tower.ready.then(() => tower.state().played))), "3");
  const shot = (tower) =>
    new Promise((resolve) => {
      tower.addEventListener("shot", ({ detail }) => detail.shot === 2 && resolve(detail.shots));
      tower.set({ lesson: "mine.toml" });
      tower.step(1);
    });
  assert.equal(await tower.evaluate(shot), 3);
});

test("a host's lesson cannot name a file on the demo's origin", async () => {
  write("greedy.toml", `[[shot]]\n[[shot.mark]]\nimage = "${OTHER_ORIGIN}private.png"`);
  const { tower, requests } = await hosting(`<hanoi-tower lesson="greedy.toml"></hanoi-tower>`, { from: OTHER_ORIGIN });
  await assert.rejects(started(tower), /is on another site than the lesson/);
  assert.ok(!requests.some((address) => address.endsWith("private.png")));
});

test("an exercise that is solved in one article is fresh in another", async () => {
  // Another port is another origin. In a private window, a frame from another site has no storage at all.
  const elsewhere = browser.url;
  for (const [figure, survivesReload] of [
    [`<hanoi-tower discs="1" play></hanoi-tower>`, true],
    [`<iframe src="site/index.html?discs=1&play" width="580" height="400"></iframe>`, true],
    [`<iframe src="${elsewhere}index.html?discs=1&play" width="580" height="400"></iframe>`, false],
  ]) {
    const { page, close } = await hosting(figure, { from: elsewhere });
    const playedAt = async (article) => {
      await page.goto(`${host.url}${article}`);
      await page.frameLocator("iframe").locator("#controls button").first().waitFor({ state: "attached" });
      return (await ready(page.frames()[1])).played;
    };
    assert.equal(await playedAt("?article=1"), "0");
    await page.frames()[1].locator("#canvas").focus();
    await page.keyboard.type("ac", { delay: 300 });
    await reaches(page.frames()[1], { solved_by: "hand" });
    assert.equal(await playedAt("?article=1"), survivesReload ? "1" : "0");
    assert.equal(await playedAt("?article=2"), "0");
    await close();
  }
});

test("Tab reaches a tower that has not loaded; mistakes are named and cost nothing else", async () => {
  const { page, tower, warnings } = await hosting(
    `${TALL}<hanoi-tower discs="3" paused varient="cyclic"></hanoi-tower>`,
  );
  await page.keyboard.press("Tab");
  await tower.locator(".cover").waitFor({ state: "hidden" });
  await page.frames()[1].waitForFunction(() => document.activeElement.id === "canvas");
  await page.keyboard.press("ArrowRight");
  await reaches(page.frames()[1], { played: "1" });
  await tower.evaluate((tower) => (tower.setAttribute("speed", "fast"), tower.setAttribute("discs", "64")));
  await reaches(page.frames()[1], { total: "18446744073709551615" });
  await assert.rejects(
    tower.evaluate((tower) => tower.seek(2 ** 63)),
    /may have been rounded/,
  );
  assert.ok(["'varient'", "'fast'"].every((word) => warnings.some((warning) => warning.includes(word))));
});

test("the single file runs from a disk, where the ordinary page says what to do", async () => {
  const one = await browser.open(`${pathToFileURL(join(PACKAGES, "hanoi.html"))}?discs=3&paused`);
  await ready(one.page);
  assert.ok((await discPixels(one.page)).blue > 500);
  assert.deepEqual([one.errors, one.requests.filter((url) => !url.startsWith("data:")).length], [[], 1]);
  const unzipped = join(folder, "unzipped");
  execFileSync("python3", ["-m", "zipfile", "-e", join(PACKAGES, "hanoi-site.zip"), unzipped]);
  const { page } = await browser.open(pathToFileURL(join(unzipped, "index.html")).href);
  await page.getByText("get hanoi.html").waitFor();
});

test("the zip is a whole site, with each file in it once", async () => {
  execFileSync("python3", ["-m", "zipfile", "-e", join(PACKAGES, "hanoi-site.zip"), join(folder, "zipped")]);
  assert.ok(!readdirSync(join(folder, "zipped")).some((name) => /\.(br|gz)$|^hanoi\.html$/.test(name)));
  const languages = readdirSync(SITE).filter((name) => /^language-.*\.gz$/.test(name));
  const ofLanguages = languages.reduce((sum, name) => sum + statSync(join(SITE, name)).size, 0);
  assert.ok(statSync(join(PACKAGES, "hanoi-site.zip")).size - ofLanguages < 12e6);
  const { page, errors } = await browser.open(`${host.url}zipped/?paused`);
  await ready(page);
  const { verdict } = await page.evaluate(() => window.hanoi.run("move('A', 'B')"));
  assert.deepEqual([typeof verdict, errors], ["string", []]);
});

test("the guide's figure and exercise work as they are printed", async () => {
  const blocks = readFileSync(join(SITE, "../docs/embedding.md"), "utf8").match(/(?<=```html\n)[^`]*/g);
  const { page, errors, warnings } = await hosting((blocks[2] + blocks[1]).replace("/hanoi/", "site/"));
  await page.locator("#task .cover").waitFor({ state: "hidden" });
  await page.locator("#task").click({ position: { x: 5, y: 5 } });
  await page.keyboard.type("acabcbacbabcac", { delay: 200 });
  await page.getByText("Perfect!").waitFor();
  await page.reload();
  await page.getByText("Perfect!").waitFor();
  await page.getByRole("button", { name: "Start again" }).click();
  await page.waitForFunction(() => document.getElementById("task").state().played === "0");
  await started(page.locator("hanoi-tower").last());
  await page.getByText("Perfect!").waitFor({ state: "detached" });
  assert.deepEqual([errors, warnings.filter((it) => it.includes("hanoi"))], [[], []]);
});
