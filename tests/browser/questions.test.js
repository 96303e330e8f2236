// Questions, the course and progress in the page, as a student and a site owner meet them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, test } from "node:test";
import { control, launch, press, ready, says, state } from "./harness.js";

const site = await launch();
after(site.close);
afterEach(site.closeTabs);

const asks = (page, id) => page.waitForFunction((wanted) => window.hanoi.state()?.asking?.id === wanted, id);
const answer = (page, value) => page.evaluate((given) => window.hanoi.answer(given), value);
const stored = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("hanoi-progress")));

test("progress outlasts a reload and a second tab, is saved as a file, and is cleared", async () => {
  const { page, errors, requests } = await site.open("?quality=low&paused");
  await ready(page);
  const tab = await page.context().newPage();
  await tab.goto(`${site.url}?quality=low&lesson=course-2`);
  await asks(tab, "where-the-others-are");
  await press(tab, "keyboard", "Both on C");
  await says(tab, "Not yet.");

  await page.bringToFront();
  await press(page, "mouse", "Learn", "Small towers");
  await asks(page, "one-disc");
  await page.locator("canvas").press("a");
  await page.locator("canvas").press("c");
  await press(page, "mouse", "Continue");
  await asks(page, "two-discs");
  await page.reload();
  await asks(page, "two-discs");
  await tab.close();

  await press(page, "mouse", "Leave the lesson", "Learn");
  await control(page, "Your name").fill("Zoë");
  const download = page.waitForEvent("download");
  await press(page, "mouse", "Save my progress…");
  const { name, lessons } = JSON.parse(readFileSync(await (await download).path(), "utf8"));
  assert.equal(name, "Zoë");
  assert.equal(lessons["course-1"]["one-disc"].right, true);
  assert.equal(lessons["course-2"]["where-the-others-are"].tries, 1);

  await press(page, "mouse", "Learn", "Clear it…", "Clear");
  assert.deepEqual((await stored(page)).lessons, {});
  assert.ok(!requests.some((address) => /pyodide/.test(address)));
  assert.deepEqual(errors, []);
});

test("a number is typed, and the keyboard leads on", async () => {
  const { page } = await site.open("?quality=low&lesson=course-7");
  await asks(page, "plan-the-base-case");
  await control(page, "Your answer").fill("1");
  await page.keyboard.press("Enter");
  await says(page, "it needs a move");
  await control(page, "Your answer").fill("0");
  await page.keyboard.press("Enter");
  await says(page, "That is your base case");
  await page.waitForFunction(() => document.activeElement.matches("button"));
  await page.keyboard.press("Enter");
  await asks(page, "plan-the-calls");
});

test("blanks are tapped and run, and a written program outlasts a reload", async () => {
  const { page, errors } = await site.open("?quality=low&lesson=course-5");
  await asks(page, "first-call");
  await press(page, "mouse", "source", "target", "spare", "Run");
  await says(page, "Not yet.");
  assert.equal(await answer(page, ["source", "spare", "target"]), true);

  await page.goto(`${site.url}?quality=low&lesson=course-6`);
  const editor = page.getByRole("textbox", { name: "Your program, in Python" });
  await editor.click();
  await page.keyboard.press("Control+End");
  await page.keyboard.insertText("# mine");
  await page.waitForFunction(() => localStorage.getItem("hanoi-progress").includes("# mine"));
  await page.reload();
  await editor.getByText("# mine").waitFor();
  assert.equal((await state(page)).asking.id, "always-from-a");
  assert.deepEqual(errors, []);
});

test("an embed reports each answer to its host", async () => {
  const { page } = await site.open("article.html");
  const found = await page.evaluate(async () => {
    document.body.innerHTML = '<hanoi-tower lesson="course-2" quality="low"></hanoi-tower>';
    const tower = document.querySelector("hanoi-tower");
    const events = [];
    tower.addEventListener("answer", ({ detail }) => events.push([detail.id, detail.answer, detail.right]));
    await tower.ready;
    while (!tower.state().asking) await new Promise(requestAnimationFrame);
    const refusal = await tower.answer(9).catch(() => "refused");
    const results = [refusal, await tower.answer(1), await tower.answer(3)];
    while (events.length < 2) await new Promise(requestAnimationFrame);
    return { results, events };
  });
  const id = "where-the-others-are";
  assert.deepEqual(found.results, ["refused", false, true]);
  assert.deepEqual(found.events, [
    [id, "1", false],
    [id, "3", true],
  ]);
});
