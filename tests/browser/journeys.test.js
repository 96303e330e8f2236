// From the first screen to each thing that a visitor comes for: by mouse, by keyboard alone and by touch.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import axe from "axe-core";
import { control, launch, press, ready, reaches, says, state } from "./harness.js";

const browser = await launch();
afterEach(browser.closeTabs);
after(browser.close);

const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

async function open(query, way = "mouse", options = {}) {
  const screen = way === "touch" ? PHONE : { viewport: { width: 700, height: 540 } };
  const tab = await browser.open(query, { ...screen, reducedMotion: "reduce", ...options });
  await ready(tab.page);
  return tab;
}

const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

async function choose(page, way, label, ...files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, way, label)]);
  await chooser.setFiles(files);
}

async function downloaded(page, way, label) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, way, label)]);
  return download.path();
}

const probe = (path, entries) =>
  execFileSync("ffprobe", [
    "-v",
    "error",
    "-count_frames",
    "-of",
    "csv=p=0",
    "-show_entries",
    `stream=${entries}`,
    path,
  ])
    .toString()
    .trim();

for (const way of ["mouse", "keyboard", "touch"]) {
  test(`by ${way}: a game that survives a reload, a race, the legend, and a lesson left and resumed`, async () => {
    const { page, errors } = await open("?discs=3", way);
    await press(page, way, "Play it yourself");
    await press(page, way, "Free play");
    await page.keyboard.type("ac", { delay: 300 });
    await reaches(page, { played: "1", by_hand: true });
    await page.waitForURL(/play/);
    await page.reload();
    assert.deepEqual((await ready(page)).pillars, [[3, 2], [], [1]]);
    await press(page, way, "Compare");
    await reaches(page, { total: "15" });
    await press(page, way, "Back to your game");
    await reaches(page, { played: "1", minimum: "7" });
    await press(page, way, "Legend", "Pause");
    await reaches(page, { total: "18446744073709551615" });
    await press(page, way, "Learn", "Present: Counting solves it", "Next shot", "Leave the lesson");
    await reaches(page, { shot: null });
    await press(page, way, "Back to the lesson", "Chapters", "The map");
    await reaches(page, { shot: 19, shots: 27 });
    assert.deepEqual(errors, []);
  });

  test(`by ${way}: a list is checked, also after a reload; and a lesson is built, saved and opened`, async () => {
    const { page, errors } = await open("?discs=2", way);
    await press(page, way, "File", "Check my moves");
    await choose(page, way, "Choose a file…", file("mine.txt", "A B\nA C\nB C\n"));
    await says(page, "Optimal: 3 moves");
    await press(page, way, "Line 2: A C");
    await reaches(page, { played: "2" });
    await page.reload();
    await says(page, "Optimal: 3 moves");
    assert.ok(!page.url().includes("start"));

    await press(page, way, "File", "Add this as a shot", "Caption, shot 1");
    await page.keyboard.type("<b>Mine</b>\n");
    const text = readFileSync(await downloaded(page, way, "Save"), "utf8");
    await press(page, way, "File");
    await choose(page, way, "Open…", file("mine.toml", text));
    await page.locator("#spoken", { hasText: "Mine" }).waitFor({ state: "attached" });
    assert.deepEqual([(await state(page)).shots, await page.locator("b").count(), errors], [1, 0, []]);
  });
}

test("a list outlives a slow reload, during which the address is rewritten", async () => {
  const { page } = await open("?discs=2");
  await press(page, "mouse", "File", "Check my moves");
  await choose(page, "mouse", "Choose a file…", file("mine.txt", "A B\nA C\nB C\n"));
  await says(page, "Optimal: 3 moves");
  await page.waitForTimeout(1000);
  await page.route(page.url(), (route) => setTimeout(() => route.continue(), 1500));
  const loaded = page.waitForEvent("load");
  await control(page, "Line 2: A C").evaluate((line) => {
    location.reload();
    line.click();
  });
  await loaded;
  await says(page, "Optimal: 3 moves");
});

test("an unsaved lesson outlives a reload, and is offered in a new tab once its own has closed", async () => {
  const { page } = await open("?discs=2");
  page.on("dialog", (dialog) => dialog.accept());
  await press(page, "keyboard", "File", "Add this as a shot", "Add this as a shot");
  await press(page, "keyboard", "Caption, shot 2");
  await page.keyboard.type("Not entered");
  await page.waitForFunction(() => Object.values(localStorage).some((draft) => draft.includes("Not entered")));
  await page.reload();
  await press(page, "keyboard", "Shots", "Add this as a shot");
  assert.equal(await control(page, "Caption, shot 2").inputValue(), "Not entered");
  await control(page, "Show, shot 3").waitFor({ state: "attached" });
  const next = await page.context().newPage();
  await page.close();
  await next.goto(browser.url);
  await press(next, "keyboard", "Back to your unsaved lesson");
  await control(next, "Show, shot 3").waitFor({ state: "attached" });
  assert.equal(readFileSync(await downloaded(next, "keyboard", "Save"), "utf8").match(/\[\[shot]]/g).length, 3);
  await says(next, "Look for lesson.toml in your downloads");
  assert.equal(await next.evaluate(() => localStorage.length), 0);
});

test("a reload keeps the set-up, a game that was set aside, and an opened lesson with its picture", async () => {
  const { page, errors } = await open("?discs=3&play");
  await page.keyboard.type("ac", { delay: 300 });
  await reaches(page, { played: "1" });
  const picture = { name: "logo.png", mimeType: "image/png", buffer: readFileSync("tests/fixtures/logo.png") };
  await press(page, "mouse", "File");
  await choose(page, "mouse", "Open…", file("mine.toml", "[[mark]]\nimage = 'logo.png'\n[[shot]]\n[[shot]]"), picture);
  await press(page, "mouse", "Close the drawer", "Next shot");
  await reaches(page, { shot: 2 });
  await page.reload();
  assert.equal((await ready(page)).shot, 2);
  await page.keyboard.press("z");
  await reaches(page, { played: "1", by_hand: true, minimum: "7" });
  assert.deepEqual(errors, []);
});

test("a list is pasted, and the embed code is a plain frame", async () => {
  const { page } = await open("?discs=2&theme=paper", "mouse", { permissions: ["clipboard-read", "clipboard-write"] });
  await press(page, "mouse", "File", "Copy embed code");
  await says(page, "Embed code copied");
  assert.match(
    await page.evaluate(() => navigator.clipboard.readText()),
    /^<iframe .*src="http.*\?discs=2&amp;theme=paper.*<\/iframe>$/,
  );
  await page.evaluate(() => navigator.clipboard.writeText("A -> C\nA -> C"));
  await press(page, "mouse", "Check my moves", "Paste");
  await says(page, "Illegal at line 2");
  await page.evaluate(() => navigator.clipboard.writeText("1 2\n1 3\n2 3"));
  await page.keyboard.press("Control+v");
  await says(page, "Optimal: 3 moves");
});

test("a lesson that is presented goes one shot a click", async () => {
  const { page } = await open("?lesson=binary&present");
  await page.mouse.click(350, 200, { delay: 100 });
  await reaches(page, { shot: 2 });
});

test("record() gives a video with every frame and its sound", async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "hanoi-"));
  context.after(() => rmSync(folder, { recursive: true }));
  for (const format of ["mp4", "webm"]) {
    const { page, errors } = await open("?discs=1&sound&quality=low&show=none");
    const bytes = await page.evaluate(async (format) => {
      const video = await window.hanoi.record({ format, size: "320x180", fps: 10 });
      return [...new Uint8Array(await video.arrayBuffer())];
    }, format);
    const path = join(folder, `video.${format}`);
    writeFileSync(path, Buffer.from(bytes));
    assert.equal(probe(path, "width,height,nb_read_frames").split("\n")[0], "320,180,30");
    const pixels = execFileSync("ffmpeg", ["-v", "error", "-i", path, "-f", "rawvideo", "-pix_fmt", "rgb24", "-"], {
      maxBuffer: 1 << 24,
    });
    const redSide = (frame) => {
      const picture = pixels.subarray(frame * 320 * 180 * 3, (frame + 1) * 320 * 180 * 3);
      const red = picture.findIndex((value, at) => at % 3 === 0 && value > 150 && picture[at + 1] < 90);
      return (red / 3) % 320 < 160 ? "left" : "right";
    };
    assert.deepEqual([0, 29].map(redSide), ["left", "right"]);
    const loudness = spawnSync("ffmpeg", ["-i", path, "-af", "volumedetect", "-f", "null", "-"]).stderr.toString();
    assert.ok(Number(loudness.match(/max_volume: (.*) dB/)[1]) > -12);
    assert.deepEqual([await page.evaluate(() => document.getElementById("canvas").width), errors], [700, []]);
    await browser.closeTabs();
  }
});

test("Export makes a still, can be cancelled, and says so where the browser cannot encode", async () => {
  const { page } = await open("?discs=8&quality=low");
  await press(page, "keyboard", "File", "Export…");
  assert.equal(probe(await downloaded(page, "keyboard", "Still"), "width,height"), "1920,1080");
  await press(page, "keyboard", "Export…", "Small video");
  await page.locator("dialog").getByRole("button", { name: "Cancel" }).click();
  await says(page, "The video was cancelled");
  await page.evaluate(() => delete window.VideoEncoder);
  await press(page, "keyboard", "Export…", "Video");
  await says(page, "browser cannot make video");
});

test("axe-core finds nothing serious", async () => {
  const { page } = await open("?discs=3");
  const findings = async () => {
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run({ iframes: false }));
    return violations
      .filter(({ impact }) => ["serious", "critical"].includes(impact))
      .map(({ id, nodes }) => [id, nodes[0].html]);
  };
  for (const label of ["Watch", "Settings", "Learn"]) {
    await press(page, "keyboard", label);
    assert.deepEqual(await findings(), []);
  }
  await page.goto(`${browser.url}article.html`);
  assert.deepEqual(await findings(), []);
});

test("the focus goes into the drawer and a dialog, and back to their buttons; the scrubber says its move", async () => {
  const { page, errors } = await open("?discs=3&paused", "keyboard");
  const hasFocus = (label) => page.waitForFunction((label) => document.activeElement.ariaLabel === label, label);
  for (const [opener, closer] of [
    ["Settings", "Close the drawer"],
    ["Variant", "Close"],
  ]) {
    await press(page, "keyboard", opener);
    await hasFocus(closer);
    assert.equal(await page.getByRole("dialog", { name: "Variant" }).count(), opener === "Variant" ? 1 : 0);
    await page.keyboard.press("Enter");
    await hasFocus(opener);
  }
  await press(page, "keyboard", "Position");
  await page.keyboard.press("ArrowRight");
  await page.locator('[aria-valuetext="Move 1 of 7"]').waitFor({ state: "attached" });
  await page.locator("#spoken", { hasText: "Disc 1 has moved from A to C" }).waitFor({ state: "attached" });
  assert.deepEqual(errors, []);
});
