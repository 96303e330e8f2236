// Writing, running and keeping a program in the page, as a student does it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { pathToFileURL } from "node:url";
import { serve } from "../../scripts/serve.js";
import { SITE, control, launch, press, reaches, ready, says } from "./harness.js";

const site = await launch();
after(site.close);
afterEach(site.closeTabs);

const CODE = "Code: run a program of your own";
const sample = (name) => readFileSync(new URL(`../fixtures/programs/${name}`, import.meta.url), "utf8");
const editorOf = (page) => page.getByRole("textbox", { name: "Your program, in Python" });
const textOf = (page) =>
  editorOf(page).evaluate((node) => [...node.children].map((line) => line.textContent).join("\n"));
const hasFetchedPython = (requests) => requests.some((address) => /pyodide|python/.test(address));

async function replaceText(page, text) {
  await editorOf(page).click();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(text);
}

test("Python is fetched at the first Run, a mistake is shown, and the text outlasts a reload and a new tab", async () => {
  const { page, errors, requests } = await site.open("?quality=low&paused");
  await ready(page);
  assert.ok(!requests.some((address) => address.includes("editor.js")));
  await press(page, "mouse", CODE);
  assert.match(await textOf(page), /^def hanoi\(n, source, target, spare\):/);
  assert.ok(!hasFetchedPython(requests));
  await press(page, "mouse", "Run");
  await says(page, "Right with 1 to 6 discs");
  assert.ok(requests.every((address) => address.startsWith(site.url) || address.startsWith("data:")));

  await press(page, "mouse", "Edit");
  await replaceText(page, sample("swapped.py"));
  await page.keyboard.press("Control+Enter");
  await press(page, "mouse", "Show it with 2 discs");
  await says(page, "The call on line 6");
  assert.equal((await ready(page)).pillars.flat().length, 2);

  await page.reload();
  await ready(page);
  assert.equal(await textOf(page), sample("swapped.py"));
  const tab = await page.context().newPage();
  await tab.goto(`${site.url}?quality=low&paused`);
  await ready(tab);
  await press(tab, "mouse", CODE);
  assert.equal(await textOf(tab), sample("swapped.py"));
  assert.deepEqual(errors, []);
});

test("the editor indents, undoes, keeps its keys from the tower, and lets Tab out", async () => {
  const { page } = await site.open("?quality=low&paused");
  await ready(page);
  await press(page, "keyboard", CODE);
  const original = await textOf(page);
  await page.keyboard.press("Control+a");
  await page.keyboard.type("if y:\nlegend = ' ?'");
  assert.equal(await textOf(page), "if y:\n    legend = ' ?'");
  for (let undo = 0; undo < 6; undo += 1) await page.keyboard.press("Control+z");
  assert.equal(await textOf(page), original);
  await page.keyboard.press("Escape");
  await press(page, "keyboard", "Run");
  await says(page, "Right with 1 to 6 discs");
});

test("on a phone a program is typed, run, and stopped", async () => {
  const phone = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
  const { page } = await site.open("?quality=low&paused", phone);
  await ready(page);
  await press(page, "touch", CODE);
  await editorOf(page).tap();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText("import sys\nsys.settrace(None)\nwhile True: pass");
  // The keyboard takes half of the screen.
  await page.setViewportSize({ width: 390, height: 340 });
  await page.keyboard.insertText(" # on");
  assert.match(await textOf(page), /pass # on$/);
  await press(page, "touch", "Run");
  await says(page, "Running…");
  await press(page, "touch", "Stop");
  await page.setViewportSize(phone.viewport);
  const result = await page.evaluate((source) => window.hanoi.run(source), sample("uses-move.py"));
  assert.deepEqual([result.verdict, result.moves], ["correct", "7"]);
});

test("a link carries a program as text, and runs nothing", async () => {
  const source = "print('<img src=x> & #1 100% é')\n";
  const { page, errors, requests } = await site.open(`?quality=low#source=${encodeURIComponent(source)}`);
  await ready(page);
  assert.equal(await textOf(page), source);
  assert.ok(!hasFetchedPython(requests));
  await press(page, "mouse", "Run");
  await control(page, "Edit").waitFor({ state: "attached" });
  await page.evaluate(() => (location.hash = "#source=print(2)"));
  await editorOf(page).getByText("2").waitFor();
  assert.ok(!requests.some((address) => address.endsWith("/x")));
  assert.deepEqual(errors, []);
});

test("a lesson's program runs only when Run is pressed", async () => {
  const lesson = 'format = 2\n[[shot]]\nprogram = "mine.py"\ncaption = "Mine"\nuntil = "end"';
  const prepare = async (page) => {
    await page.route("**/talk.toml", (route) => route.fulfill({ body: lesson }));
    await page.route("**/mine.py", (route) => route.fulfill({ body: sample("uses-move.py") }));
  };
  const { page, requests } = await site.open("?quality=low&lesson=talk.toml", { prepare });
  await ready(page);
  await says(page, "runs only if you press Run");
  assert.ok(!hasFetchedPython(requests));
  await press(page, "mouse", "Run");
  await reaches(page, { total: "7" });
});

test("Python runs under the content policies that the manual gives", async (context) => {
  const manual = readFileSync(new URL("../../docs/web.md", import.meta.url), "utf8");
  const [, usual] = manual.match(/own files need `(.*?)`/);
  const [, wider] = manual.match(/```text\n(.*)\n```/);
  const headersOf = (path) => ({ "content-security-policy": path.endsWith("python.html") ? wider : usual });
  const host = await serve(SITE, { headersOf });
  context.after(host.close);
  const { page, errors } = await site.open(`${host.url}?quality=low&paused`);
  await ready(page);
  await press(page, "mouse", CODE);
  await editorOf(page).click();
  await page.keyboard.type("# mine");
  await press(page, "mouse", "Run");
  await says(page, "Right with 1 to 6 discs");
  assert.deepEqual(errors, []);
});

test("a download that fails says so, and Run tries again", async () => {
  const prepare = (page) => page.route("**/python_stdlib.zip", (route) => route.fulfill({ status: 503 }), { times: 1 });
  const { page } = await site.open("?quality=low&paused", { prepare });
  await ready(page);
  await press(page, "mouse", CODE, "Run");
  await says(page, "Python could not be downloaded (the server answered 503)");
  await press(page, "mouse", "Run");
  await says(page, "Right with 1 to 6 discs");
});

test("the single file says that it has no Python", async () => {
  const { page } = await site.open(`${pathToFileURL(join(SITE, "hanoi.html"))}?quality=low&paused`);
  await ready(page);
  await assert.rejects(
    page.evaluate(() => window.hanoi.run("print(1)")),
    /this single file has no Python/,
  );
});
