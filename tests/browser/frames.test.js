// In each browser, a frame that is reached step by step must equal the same frame on a fresh page.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import { By, Key } from "selenium-webdriver";
import { serve } from "../../scripts/serve.js";
import { BROWSER_NAMES, drive } from "./drivers.js";
import { SITE } from "./harness.js";

/** Park and Miller's generator. */
function seeded(seed) {
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  return { below, pick: (choices) => choices[below(choices.length)] };
}

// The demo stands in a frame, which a test can give any size in any browser.
const folder = mkdtempSync(join(tmpdir(), "hanoi-"));
symlinkSync(SITE, join(folder, "site"));
writeFileSync(join(folder, "index.html"), `<body style="margin: 0"><iframe style="border: 0"></iframe>`);
writeFileSync(
  join(folder, "figure.html"),
  `<script src="site/embed.js"></script><body style="margin: 0; background: #f0e0c0">
  <hanoi-tower discs="1" play controls="off" background="transparent" theme="paper" show="none" height="240"></hanoi-tower>`,
);
const server = await serve(folder);
after(() => (server.close(), rmSync(folder, { recursive: true })));

for (const name of BROWSER_NAMES) {
  describe(name, () => {
    let browser, quit;
    before(async () => ({ browser, quit } = await drive(name)));
    after(() => quit?.());

    const resize = (size) =>
      browser.executeScript(
        ([width, height]) => void Object.assign(document.querySelector("iframe"), { width, height }),
        size,
      );

    /** Waits until the browser has drawn a few frames, however slow they are. */
    const someFrames = () =>
      browser.executeScript(async () => {
        for (let frame = 0; frame < 4; frame += 1) await new Promise(requestAnimationFrame);
      });

    /** Calls a method of the demo, and waits for a few frames. */
    const call = (method, argument) =>
      browser.executeScript(
        async (method, argument) => {
          frames[0].hanoi[method](argument);
          for (let frame = 0; frame < 3; frame += 1) await new Promise(requestAnimationFrame);
        },
        method,
        argument,
      );

    async function load(query, size) {
      await browser.get(server.url);
      await resize(size);
      await browser.executeScript(async (query) => {
        const frame = Object.assign(document.querySelector("iframe"), { src: `site/?${query}` });
        await new Promise((resolve) => (frame.onload = resolve));
        await frames[0].hanoi.ready;
      }, query);
    }

    /** WebKit's own screenshots leave WebGL out, so its pictures are taken from the display. */
    async function screenshot(element) {
      if (name !== "webkit") return Buffer.from(await element.takeScreenshot(), "base64");
      const [box, outer] = [await element.getRect(), await browser.manage().window().getRect()];
      const toolbar = outer.height - (await browser.executeScript(() => window.innerHeight));
      const place = `${process.env.DISPLAY}+${outer.x + box.x},${outer.y + toolbar + box.y}`;
      const input = ["-f", "x11grab", "-draw_mouse", "0", "-video_size", `${box.width}x${box.height}`, "-i", place];
      return execFileSync("ffmpeg", ["-v", "error", ...input, "-frames:v", "1", "-c:v", "png", "-f", "image2", "-"]);
    }

    /** Each picture's file, to be kept if a comparison fails. */
    const screenshots = new WeakMap();

    async function look() {
      const file = await screenshot(await browser.findElement(By.css("iframe")));
      const { data } = PNG.sync.read(file);
      screenshots.set(data, file);
      return data;
    }

    /** A glyph's place in the atlas shows in the last bits. */
    const differing = (a, b) =>
      a.length === b.length ? a.filter((value, index) => Math.abs(value - b[index]) > 3).length : Infinity;

    /** Only time shows that nothing more is coming, such as the sharp picture that follows a coarse one. */
    async function still() {
      for (let last = [], tries = 0; tries < 60; tries += 1) {
        await sleep(700);
        const now = await look();
        if (differing(now, last) === 0) return now;
        last = now;
      }
      assert.fail("the picture never came to rest");
    }

    async function assertEqualsFresh(query, size) {
      const reached = await still();
      await load(query, size);
      const fresh = await still();
      assert.ok(new Set(fresh).size > 100, "nothing is drawn");
      if (differing(reached, fresh) === 0) return;
      const kept = mkdtempSync(join(tmpdir(), "hanoi-frames-"));
      writeFileSync(join(kept, "reached.png"), screenshots.get(reached));
      writeFileSync(join(kept, "fresh.png"), screenshots.get(fresh));
      assert.fail(`${query}: ${differing(reached, fresh)} values differ; see ${kept}`);
    }

    test("a flying disc is neither sliced nor left behind", async () => {
      const query = "discs=6&paused&controls=off&show=none&quality=medium";
      await load(query, [640, 360]);
      for (const at of ["1.4", "1.5", "1.6", "2.4", "2.5", "2.6"]) await call("seek", at);
      await assertEqualsFresh(`${query}&at=2.6`, [640, 360]);
    });

    test("random scenes, played and stepped", async () => {
      const random = seeded(12);
      for (const look of ["theme=studio&variant=doubled", "theme=paper&pillars=4", "theme=temple"]) {
        const query = `${look}&discs=${6 + random.below(4)}&quality=${look.includes("studio") ? "high" : random.pick(["low", "medium"])}&camera=${random.pick(["auto", "three-quarter", "top"])}&speed=6&paused`;
        await load(query, [560, 340]);
        await call("play");
        await browser.wait(() => browser.executeScript(() => Number(frames[0].hanoi.state().played) >= 3), 60_000);
        await call("pause");
        let hundredths = random.below(800);
        for (let step = 0; step < 8; step += 1) await call("seek", String((hundredths += 7 + random.below(40)) / 100));
        await assertEqualsFresh(`${query}&at=${hundredths / 100}`, [560, 340]);
      }
    });

    test("a picture at rest refines itself, whatever came before", async () => {
      const query = "discs=5&paused&controls=off&show=none&theme=wood&camera=three-quarter&aperture=0.5";
      await load(`${query}&quality=high&at=2.6`, [400, 240]);
      const plain = await still();
      await load(`${query}&quality=film`, [400, 240]);
      for (const at of ["1.4", "1.5", "2.6"]) await call("seek", at);
      await assertEqualsFresh(`${query}&quality=film&at=2.6`, [400, 240]);
      assert.ok(differing(await still(), plain) > 5000, "nothing is out of focus");
    });

    test("a dragged disc leaves no trace", async () => {
      const query = "discs=5&play&camera=front&controls=off&show=none&quality=low";
      await load(query, [640, 360]);
      const steps = [
        (mouse) => mouse.move({ x: 150, y: 200 }),
        (mouse) => mouse.press(),
        ...[200, 330, 400, 480].map((x) => (mouse) => mouse.move({ x, y: 170 })),
        (mouse) => mouse.release(),
      ];
      for (const step of steps) {
        await step(browser.actions()).perform();
        await someFrames();
      }
      await still();
      const placed = await browser.executeScript(
        () => (frames[0].document.activeElement.blur(), frames[0].hanoi.state().pillars),
      );
      assert.deepEqual(placed, [[5, 4, 3, 2], [], [1]]);
      await assertEqualsFresh(`${query}&start=5,4,3,2//1`, [640, 360]);
    });

    test("a transparent exercise is solved by keyboard, recorded, and replaced by a lesson", async () => {
      await browser.get(`${server.url}figure.html`);
      const tower = await browser.findElement(By.css("hanoi-tower"));
      await browser.executeScript((tower) => tower.ready, tower);
      await someFrames();
      const { data } = PNG.sync.read(await screenshot(tower));
      assert.ok(String([...data.subarray(0, 3)]) === "240,224,192" && new Set(data).size > 100);
      for (const key of [Key.TAB, "a", "c"]) {
        await browser.actions().sendKeys(key).perform();
        await someFrames();
      }
      await browser.wait(() => browser.executeScript((tower) => tower.state().solved_by === "hand", tower), 60_000);
      const filmed = await browser.executeScript(
        (tower) => tower.record({ format: "webm", size: "160x90", fps: 5 }).then(({ size }) => size > 1000, String),
        tower,
      );
      assert.equal(filmed, true);
      await browser.executeScript((tower) => tower.set({ lesson: "site/article.toml" }), tower);
      await browser.wait(() => browser.executeScript((tower) => tower.state().shots === 5, tower), 60_000);
    });

    test("the single file runs from a disk", async () => {
      await browser.get(`${pathToFileURL(join(SITE, "hanoi.html"))}?discs=3&paused`);
      assert.equal(await browser.executeScript(() => window.hanoi.ready.then(() => window.hanoi.state().total)), "7");
    });

    test("a paused page that is turned is drawn anew", async () => {
      const query = "discs=4&paused&quality=low";
      await load(query, [300, 500]);
      await still();
      await resize([844, 340]);
      await assertEqualsFresh(query, [844, 340]);
    });
  });
}
