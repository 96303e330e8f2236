// The promises that <hanoi-tower> makes to the scripts and the article around it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { reaches, someFrames } from "./harness.js";
import { OTHER_ORIGIN, TALL, browser, hears, host, hosting, started, write } from "./hosting.js";

write("three.toml", `discs = 2\n${"[[shot]]\nduration = 100\n".repeat(3)}`);
write("brief.toml", `discs = 2\n${"[[shot]]\nduration = 1\n".repeat(2)}`);

test("a property sets its attribute, and play and focus stay methods", async () => {
  const { page, tower } = await hosting("");
  const seen = await page.evaluate(() => {
    const tower = document.createElement("hanoi-tower");
    Object.assign(tower, { play: "", focus: "tree", controls: false, start: [[3], [2, 1], []], loop: false, discs: 3 });
    document.body.append(tower);
    return [tower.outerHTML, typeof tower.play, typeof tower.focus, tower.play === Reflect.get(tower, "play")];
  });
  const html = `<hanoi-tower play="" focus="tree" controls="off" start="[[3],[2,1],[]]" discs="3"></hanoi-tower>`;
  assert.deepEqual(seen, [html, "function", "function", true]);
  const { by_hand, playing, pillars } = await started(tower);
  assert.deepEqual([by_hand, playing, pillars], [true, false, [[3], [2, 1], []]]);
  const watch = (tower) => ((tower.play = false), tower.play(), tower.state());
  assert.deepEqual(await tower.evaluate(watch).then((now) => [now.by_hand, now.playing]), [false, true]);
});

test("a property acts each time that it is set", async () => {
  const { tower } = await hosting(`<hanoi-tower paused></hanoi-tower>`);
  await started(tower);
  const playAndPause = (tower) => (tower.play(), (tower.paused = true), [tower.paused, tower.state().playing]);
  assert.deepEqual(await tower.evaluate(playAndPause), [true, false]);
});

test("as a module beside another embed.js, it finds its own page", async () => {
  write("embed.js", "");
  write("both.html", `<script type="module" src="site/embed.js"></script><script src="embed.js"></script>`);
  const { page } = await browser.open(`${host.url}both.html`);
  assert.equal(await page.evaluate(() => customElements.get("hanoi-tower").page), `${host.url}site/index.html`);
});

for (const [where, from] of Object.entries({ "its own origin": "site/", "another origin": OTHER_ORIGIN })) {
  test(`on ${where}, attributes and calls apply in order, and ready waits for them`, async () => {
    const { page, tower, warnings } = await hosting("", { from });
    const early = await page.evaluate(async () => {
      const tower = Object.assign(document.createElement("hanoi-tower"), { discs: 4, paused: true });
      tower.seek(10);
      tower.setAttribute("discs", "2");
      tower.step(2);
      document.body.append(tower);
      await tower.ready;
      return tower.state();
    });
    assert.deepEqual([early.total, early.played], ["3", "2"]);
    await tower.evaluate((tower) => (tower.setAttribute("discs", "3"), tower.seek(5)));
    await hears(page, { type: "move", total: "7", played: "5" });

    const inLesson = await page.evaluate(async () => {
      document.body.innerHTML = `<hanoi-tower theme="paper"></hanoi-tower>`;
      const tower = document.querySelector("hanoi-tower");
      tower.set({ lesson: "three.toml" });
      tower.step(1);
      await tower.ready;
      return tower.state();
    });
    assert.deepEqual([inLesson.shot, inLesson.playing], [2, false]);
    await tower.evaluate((tower) => tower.seek("3:30"));
    await hears(page, { type: "shot", shot: 3, playing: false });
    const { query } = await page.frames()[1].evaluate(() => window.hanoiCall("none"));
    assert.match(query, /t=210.00&theme=paper/);
    assert.deepEqual(
      warnings.filter((warning) => warning.includes("hanoi")),
      [],
    );
  });
}

test("a lesson loops, and a bad attribute at the start gets a warning", async () => {
  const { page, warnings } = await hosting(
    `<hanoi-tower lesson="brief.toml" loop quality="low" theme="pink"></hanoi-tower>`,
  );
  await hears(page, { type: "shot", shot: 1 });
  assert.ok(warnings.some((warning) => warning.includes("'pink'")));
});

test("no key or dropped file spoils an exercise, unused keys scroll, and a reload tells of the game", async () => {
  const { page, tower } = await hosting(
    `<hanoi-tower discs="2" play controls="off" quality="low"></hanoi-tower>${TALL}`,
  );
  await tower.locator(".cover").waitFor({ state: "hidden" });
  const frame = page.frames()[1];
  await tower.click({ position: { x: 5, y: 5 } });
  await page.keyboard.type("abac", { delay: 250 });
  await reaches(frame, { played: "2" });
  await page.keyboard.type("liouexnz+-", { delay: 100 });
  await frame.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["A C"], "moves.txt"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  for (const key of ["Space", "ArrowDown", "PageDown", "End"]) {
    await page.keyboard.press(key, { delay: 150 });
    await page.waitForFunction(() => scrollY > 0);
    await page.waitForTimeout(500);
    await page.evaluate(() => scrollTo(0, 0));
  }
  await someFrames(frame);
  const { by_hand, played, playing } = await started(tower);
  assert.deepEqual([by_hand, played, playing], [true, "2", false]);
  await page.keyboard.type("bc", { delay: 250 });
  assert.equal((await hears(page, { type: "finish", solved_by: "hand" })).restored, undefined);
  await page.reload();
  await hears(page, { type: "move", played: "3", restored: true });
  await hears(page, { type: "finish", solved_by: "hand", restored: true });
});

test("a key that the tower uses does not scroll", async () => {
  const { page, tower } = await hosting(`<hanoi-tower discs="3" paused quality="low"></hanoi-tower>${TALL}`);
  await tower.locator(".cover").waitFor({ state: "hidden" });
  await tower.click({ position: { x: 300, y: 150 } });
  for (const key of ["ArrowDown", "End"]) await page.keyboard.press(key, { delay: 150 });
  await reaches(page.frames()[1], { total: "3", played: "3" });
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("words stand in for a poster that is missing", async () => {
  const posters = [`poster="gone.png">`, `><img src="gone.png" alt="">`, `poster="site/poster.jpg">`];
  const { page } = await hosting(TALL + posters.map((poster) => `<hanoi-tower ${poster}</hanoi-tower>`).join(""));
  const words = page.getByText("Move the tower to the far pillar");
  for (const index of [0, 1]) await words.nth(index).waitFor();
  assert.ok(await words.nth(2).isHidden());
});

test("on a phone with no full screen it fits, fills the window, and asks to be heard in silent mode", async () => {
  const likeAnIphone = (page) =>
    page.addInitScript(() => {
      delete Document.prototype.fullscreenEnabled;
      delete Element.prototype.requestFullscreen;
      navigator.audioSession = { type: "auto" };
    });
  const phone = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true, prepare: likeAnIphone };
  const figure = `<hanoi-tower width="600" height="400" discs="3" paused quality="low"></hanoi-tower>`;
  const { page, tower } = await hosting(`<div style="transform: scale(1)">${figure}</div>${TALL}`, phone);
  await tower.locator(".cover").waitFor({ state: "hidden" });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  const frame = page.frames()[1];
  await page.touchscreen.tap(195, 150);
  await tower.evaluate((tower) => tower.step(2));
  for (const height of [664, 400]) {
    await page.keyboard.press("f");
    await frame.waitForFunction((height) => innerHeight === height, height);
  }
  assert.equal((await started(tower)).played, "2");
  for (const [sound, kind] of [
    [true, "playback"],
    [false, "auto"],
  ]) {
    await tower.evaluate((tower, sound) => tower.set({ sound }), sound);
    await frame.waitForFunction((kind) => navigator.audioSession.type === kind, kind);
  }
});
