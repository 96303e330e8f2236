// Downloads that stall, are cut off or are missing. The stalls of one test run together, since each takes 20 seconds.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { SITE, ready } from "./harness.js";
import { OTHER_ORIGIN, browser, faults, hears, host, hosting, started, write } from "./hosting.js";

const begin = (response, body, then) =>
  response.writeHead(200, { "content-length": body.length }).write(body.subarray(0, body.length / 2), then);
const SILENT = () => {};
const STALLED = (response, body) => begin(response, body);
const CUT = (response, body) => begin(response, body, () => setTimeout(() => response.destroy(), 200));
const MISSING = (response) => response.writeHead(404).end();
const FRONT_PAGE = (response) => response.writeHead(200, { "content-type": "text/html" }).end("<p>Welcome");

write("talk.toml", 'discs = 2\n[[shot]]\nduration = 600\n[[shot.mark]]\nimage = "talk.webp"\n[[shot]]\n[[shot]]');
write("talk.webp", readFileSync(`${SITE}/poster.webp`));
write("other.toml", "discs = 2\n[[shot]]\nduration = 600\n[[shot]]");
write("start.py", "print('the start')");

const retry = (scope) => scope.getByRole("button", { name: "Retry" }).click();
const goOnline = (frame) => frame.evaluate(() => dispatchEvent(new Event("online")));

test("a frame that cannot load leaves the poster, a message and Retry, and recovers", async () => {
  const { page } = await hosting("");
  for (const [name, fault, recover = retry] of [
    ["index.html", (response) => response.destroy(), goOnline],
    ["index.html", MISSING],
    ["page.js", CUT],
    ["hanoi_bg.wasm", CUT],
    ["hanoi_bg.wasm", FRONT_PAGE],
  ]) {
    faults.set(name, fault);
    await page.evaluate(
      () => (document.body.innerHTML = `<hanoi-tower discs="2" paused><p>My poster</p></hanoi-tower>`),
    );
    const tower = page.locator("hanoi-tower");
    await assert.rejects(started(tower), /could not be downloaded/);
    assert.ok((await page.getByText("My poster").isVisible()) && page.frames().length === 1);
    faults.clear();
    await recover(page);
    assert.equal((await started(tower)).total, "3");
  }
});

test("a page gives up a script, a module or a single file that stalls", async () => {
  const tabs = [];
  for (const [path, name] of [
    ["site/", "page.js"],
    ["site/", "hanoi_bg.wasm"],
    ["site/hanoi.html", "hanoi.html"],
  ]) {
    const asked = new Promise((resolve) => faults.set(name, (...answer) => resolve(STALLED(...answer))));
    const { page } = await browser.open("icon.svg");
    await page.goto(`${host.url}${path}?discs=2&paused`, { waitUntil: "commit" });
    await asked;
    faults.clear();
    tabs.push(page);
  }
  for (const page of tabs) {
    await page.getByText("The demo could not be downloaded.").waitFor();
    await Promise.all([page.waitForEvent("load"), retry(page)]);
    assert.equal((await ready(page)).total, "3");
  }
});

test("a first lesson that fails gives its true cause and no other tower, fires error, and recovers", async () => {
  const { page, tower } = await hosting("<main></main>", { from: OTHER_ORIGIN });
  const show = (lesson) =>
    page
      .locator("main")
      .evaluate((main, lesson) => (main.innerHTML = `<hanoi-tower lesson="${lesson}"></hanoi-tower>`), lesson);
  faults.set("talk.webp", STALLED);
  await show("talk.toml");
  await tower.locator("progress:indeterminate").waitFor();
  await assert.rejects(
    started(tower),
    /talk.toml:\d: talk.webp cannot be downloaded: nothing has arrived for 20 seconds/,
  );
  for (const [fault, words] of [
    [CUT, /talk.toml cannot be downloaded: the connection was lost/],
    [MISSING, /the server answered 404/],
    [FRONT_PAGE, /it is missing, and the server sent a web page/],
    [(response) => response.destroy(), /the server cannot be reached/],
    [(response) => response.end("[[shot]]\nduratoin = 1"), /talk.toml:2: .*duration/],
  ]) {
    faults.clear();
    faults.set("talk.toml", fault);
    await retry(page);
    await assert.rejects(started(tower), words);
    assert.match(await page.getByRole("status").textContent(), words);
    assert.match(await page.evaluate(() => window.heard.at(-1).message), words);
    assert.equal(page.frames().length, 1);
  }
  faults.clear();
  await goOnline(page);
  assert.equal((await started(tower)).shots, 3);

  write("private.toml", "[[shot]]");
  await show("private.toml");
  await assert.rejects(started(tower), /does not allow this site by CORS/);
  await tower.evaluate((tower) => tower.setAttribute("lesson", "other.toml"));
  assert.equal((await started(tower)).shots, 2);
});

test("while a later lesson stalls the tower goes on, and afterwards it can be tried again", async () => {
  const { page, tower } = await hosting(`<hanoi-tower discs="3" paused quality="low"></hanoi-tower>`);
  await started(tower);
  const frame = page.frames()[1];
  faults.set("talk.toml", SILENT);
  await tower.evaluate((tower) => (tower.set({ lesson: "talk.toml" }), tower.set({ speed: 2 })));
  await frame.getByText("Loading…").and(frame.locator("#problem-message")).waitFor();
  await frame.locator("#canvas").focus();
  await page.keyboard.press("ArrowRight");
  await hears(page, { type: "move", played: "1" });
  await frame.locator("#spoken", { hasText: "1 of 7 moves" }).waitFor({ state: "attached" });
  const obeys = (tower) => ["play", "pause"].map((method) => (tower[method](), tower.state().playing));
  assert.deepEqual(await tower.evaluate(obeys), [true, false]);
  assert.equal(await page.evaluate(() => window.heard.some(({ type }) => type === "error")), false);

  assert.match((await hears(page, { type: "error" })).message, /nothing has arrived for 20 seconds/);
  assert.equal(await tower.evaluate((tower) => (tower.seek(5), tower.state().played)), "5");
  faults.clear();
  await retry(frame);
  await hears(page, { type: "shot", shots: 3 });
  assert.ok(await frame.locator("#problem").isHidden());

  // Another lesson does not wait for the one that it replaces.
  faults.set("other.toml", SILENT);
  await tower.evaluate(
    (tower) => (tower.set({ lesson: "other.toml" }), tower.set({ lesson: "doubled" }), tower.step(1)),
  );
  await hears(page, { type: "shot", shot: 2 });
  assert.equal(await page.evaluate(() => window.heard.filter(({ type }) => type === "error").length), 1);
});

test("a program, the editor and the encoder that are cut off say so, and come at the next try", async () => {
  faults.set("start.py", CUT);
  const { page, tower } = await hosting(`<hanoi-tower program="start.py" quality="low" height="420"></hanoi-tower>`);
  assert.match(
    (await hears(page, { type: "error" })).message,
    /start.py cannot be downloaded: the connection was lost/,
  );
  faults.clear();
  await goOnline(page.frames()[1]);
  await page.frames()[1].getByText("the start").waitFor();

  faults.set("editor.js", MISSING);
  await page.reload();
  assert.match(
    (await hears(page, { type: "error" })).message,
    /editor could not be downloaded: the server answered 404/,
  );
  faults.clear();
  await retry(page.frames()[1]);
  await page.frames()[1].getByText("the start").waitFor();

  await tower.evaluate((tower) => (tower.removeAttribute("program"), tower.set({ discs: 1, speed: 4 })));
  const record = () =>
    tower.evaluate((tower) => tower.record({ format: "webm", size: "64x64", fps: 2 }).then(({ type }) => type));
  faults.set("recorder.js", CUT);
  await assert.rejects(record(), /encoder could not be downloaded \(the connection was lost\)/);
  faults.clear();
  assert.match(await record(), /^video.webm/);
});
