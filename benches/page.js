// The page's size, its time to the first frame and its frame rate, in the browser that the tests use.

import { existsSync, readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { SITE, launch } from "../tests/browser/harness.js";

const browser = await launch();
for (const discs of [8, 64]) {
  const viewport = { width: 1280, height: 720 };
  const { page, requests, close } = await browser.open(`index.html?discs=${discs}&quality=low`, { viewport });
  /** @type {{start: number, fps: number, width: number}} */
  const { start, fps, width } = await page.evaluate(async () => {
    await window.hanoi.ready;
    const start = performance.now();
    let frames = 0;
    for (; performance.now() < start + 8000; frames += 1) await new Promise(requestAnimationFrame);
    return { start, fps: frames / 8, width: document.querySelector("canvas")?.width };
  });
  const result = `first frame after ${(start / 1000).toFixed(1)} s; ${fps.toFixed(0)} fps, ending ${width} pixels wide`;
  console.log(`Page, ${discs} discs\t${result}`);
  if (discs === 64) {
    const files = [...new Set(requests)].map((url) => `${SITE}/${basename(new URL(url).pathname)}`);
    /** @param {string} suffix */
    const size = (suffix) =>
      (
        files.reduce((sum, file) => sum + statSync(existsSync(file + suffix) ? file + suffix : file).size, 0) / 1e6
      ).toFixed(2);
    console.log(`All that the page loads\t${size(".br")} MB brotli, ${size(".gz")} MB gzip, ${size("")} MB plain`);
  }
  await close();
}

const { page } = await browser.open("index.html?paused&quality=low");
const textbook = readFileSync(`${SITE}/../tests/fixtures/programs/uses-move.py`, "utf8");
/** @param {string} source */
const secondsToRun = (source) =>
  page.evaluate(async (/** @type {string} */ source) => {
    await window.hanoi.ready;
    const start = performance.now();
    await window.hanoi.run(source);
    window.hanoi.pause();
    return ((performance.now() - start) / 1000).toFixed(1);
  }, source);
console.log(`Page, the first Run\t${await secondsToRun(textbook)} s, with the start of Python`);
const twelve = await secondsToRun(`${textbook}hanoi(12, "A", "C", "B")`);
console.log(`Page, a program of 12 discs\t${twelve} s, with its trials of 1 to 6`);
await browser.close();
