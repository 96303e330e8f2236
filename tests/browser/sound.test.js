import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { SITE, discPixels, launch, ready } from "./harness.js";

const site = mkdtempSync(join(tmpdir(), "hanoi-"));
cpSync(SITE, site, { recursive: true });
mkdirSync(join(site, "talks"));
const make = (source, name) =>
  execFileSync("ffmpeg", ["-v", "error", "-f", "lavfi", "-i", source, "-t", "20", ...name], {
    cwd: join(site, "talks"),
  });
make("sine=1500", ["my voice #1.mp3"]);
make("color=red:64x64", ["-frames:v", "1", "red.png"]);
const write = (name, text) => writeFileSync(join(site, "talks", name), text);
write(
  "mine.toml",
  "theme = 'paper'\npuzzle = false\n[[mark]]\nimage = 'red.png'\nplace = 'centre'\n[[shot]]\nduration = 1\n[[shot]]\nvoice = 'my voice #1.mp3'",
);
write("broken.toml", "[[shot]]\nvoice = 'gone.wav'");

const browser = await launch(site);
const opened = [];
afterEach(() => Promise.all(opened.splice(0).map((tab) => tab.close())));
after(() => browser.close().then(() => rmSync(site, { recursive: true })));

/** Runs in the page: notes the strongest pitch of all that reaches the speaker, and what the browser is asked to say. */
function eavesdrop() {
  Object.assign(window, { pitches: [], utterances: [] });
  const [connect, Context] = [GainNode.prototype.connect, AudioContext];
  window.AudioContext = class extends Context {
    constructor(options) {
      super(options);
      console.log("sound started");
      const ear = (this.ear = new AnalyserNode(this, { fftSize: 4096, smoothingTimeConstant: 0 }));
      const levels = new Float32Array(ear.frequencyBinCount);
      window.audio = this;
      setInterval(() => {
        ear.getFloatFrequencyData(levels);
        const loudest = Math.max(...levels);
        if (loudest > -45) window.pitches.push((levels.indexOf(loudest) * this.sampleRate) / ear.fftSize);
      }, 20);
    }
  };
  GainNode.prototype.connect = function (target) {
    if (target === this.context.destination) connect.call(this, this.context.ear);
    return connect.call(this, target);
  };
  speechSynthesis.speak = (utterance) => window.utterances.push(utterance);
}

async function open(path, prepare) {
  const viewport = { width: 480, height: 320 };
  const tab = await browser.open(path, {
    viewport,
    prepare: (page) => (prepare?.(page), page.addInitScript(eavesdrop)),
  });
  opened.push(tab);
  return tab;
}

const hears = (page, hertz) =>
  page.waitForFunction((hertz) => window.pitches.some((pitch) => Math.abs(pitch - hertz) < 15), hertz);

test("sound waits for a gesture, plays each disc's note, and stops with its key", async () => {
  const log = [];
  // Playwright's every look into a page counts as a gesture, so the page reports by itself.
  const { page, errors } = await open("?discs=3&speed=2&loop&sound", (page) => {
    page.on("console", (message) => log.push(message.text()));
    page.addInitScript(() => addEventListener("hanoi-move", ({ detail }) => console.log(`move ${detail.played}`)));
  });
  await page.waitForEvent("console", (message) => /move [3-7]/.test(message.text()));
  assert.ok(!log.includes("sound started"));
  await page.mouse.click(20, 160);
  for (const hertz of [880, 784, 659]) await hears(page, hertz);
  await page.keyboard.press("m");
  await page.waitForFunction(() => window.audio.state === "suspended");
  await page.evaluate(() => (window.pitches = []));
  await page.keyboard.press("m");
  await hears(page, 659);
  assert.deepEqual(errors, []);
});

test("a lesson from an address shows its picture and plays its recording", async () => {
  const { page, errors } = await open("?lesson=talks/mine.toml&paused&controls=off");
  await ready(page);
  assert.ok((await discPixels(page)).red > 300);
  await page.mouse.click(20, 160);
  await page.evaluate(() => window.hanoi.play());
  await hears(page, 1500);
  assert.deepEqual([errors, await page.evaluate(() => window.utterances.length)], [[], 0]);
});

test("a missing file is named with its line, and a link fetches from no other origin", async () => {
  for (const [address, words] of [
    ["talks/broken.toml", "talks/broken.toml:2: gone.wav cannot be downloaded"],
    [`${browser.url.replace("127.0.0.1", "localhost")}talks/mine.toml`, "is on another site"],
  ]) {
    const { page, requests } = await open(`?lesson=${encodeURIComponent(address)}`);
    await page.getByRole("status").getByText(words).waitFor();
    assert.ok(requests.every((url) => url.startsWith(browser.url)));
  }
});

test("the browser speaks a lesson that has no recordings, and the next shot waits for it", async () => {
  const { page } = await open("?lesson=legend&sound&paused&t=3");
  await ready(page);
  await page.mouse.click(20, 160);
  await page.evaluate(() => window.hanoi.play());
  await page.waitForTimeout(4000);
  const said = () => page.evaluate(() => window.utterances.map((utterance) => utterance.text.slice(0, 20)));
  assert.deepEqual(await said(), ["When will the world "]);
  await page.evaluate(() => window.utterances[0].onend());
  await page.waitForFunction(() => window.utterances.length > 1);
  assert.equal((await said())[1], "In a temple at Benar");
});

test("record() takes 120 frames a second and no more", async () => {
  write("brief.toml", "[[shot]]\nduration = 0.05");
  const { page } = await open("?lesson=talks/brief.toml&paused");
  const record = (fps) =>
    page.evaluate((fps) => window.hanoi.record({ size: "64x64", fps }).then(({ size }) => size), fps);
  assert.ok((await record(120)) > 0);
  await assert.rejects(record(121), /from 1 to 120/);
});

test("record() takes twenty minutes and no more", async () => {
  for (const [seconds, words] of [
    [1200, /The video was cancelled/],
    [1201, /a page makes up to 20 minutes/],
  ]) {
    write(`${seconds}.toml`, `[[shot]]\nduration = ${seconds}`);
    const { page } = await open(`?lesson=talks/${seconds}.toml&paused`);
    await ready(page);
    const failure = page.evaluate(() => window.hanoi.record({ size: "64x64" }).catch((error) => error.message));
    if (seconds === 1200) await page.locator("dialog").getByRole("button", { name: "Cancel" }).click();
    assert.match(await failure, words);
  }
});
