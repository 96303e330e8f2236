// The page in other languages: which is chosen, what is fetched, and that nobody loses their place.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";
import { SITE, control, press, reaches, ready, says, state } from "./harness.js";
import { browser, faults, host, hosting, started, write } from "./hosting.js";

/** A message of one line. */
function message(tag, id) {
  const files = Object.values(JSON.parse(readFileSync(`${SITE}/language-${tag}.json`, "utf8")));
  return new RegExp(`^${id} = (.*)`, "m").exec(files.join("\n"))[1];
}

const languageFiles = (requests) => requests.map((url) => basename(url)).filter((name) => name.startsWith("language-"));
const asks = (page, id) => page.waitForFunction((wanted) => window.hanoi.state()?.asking?.id === wanted, id);

for (const [locale, files, typed] of [
  ["de-AT", ["language-de.json"], "255 Züge"],
  ["zh-CN", ["language-zh.json", "language-zh.otf"], "２５５步"],
]) {
  test(`a unit of the course is finished in ${locale}, which is the browser's`, async () => {
    const tag = locale.slice(0, 2);
    const label = (id) => message(tag, id);
    const { page, errors, requests } = await browser.open("?quality=low&lesson=course-2", { locale });
    async function choose(id, number) {
      await asks(page, id);
      await press(page, "mouse", (await state(page)).asking.choices[number - 1]);
    }
    async function type(id, text) {
      await asks(page, id);
      await control(page, label("your-answer")).fill(text);
      await page.keyboard.press("Enter");
    }
    const goOn = () => press(page, "mouse", label("continue"));
    await choose("where-the-others-are", 1);
    await says(page, label("reply-wrong"));
    await choose("where-the-others-are", 3);
    await goOn();
    await asks(page, "free-green");
    assert.equal(await page.evaluate(() => window.hanoi.answer("AB AC BC AB CA CB AB")), true);
    await goOn();
    await choose("what-is-left", 2);
    await goOn();
    await choose("trust-the-bundle", 1);
    await goOn();
    await type("count-five", "31");
    await goOn();
    await type("count-eight", typed);
    await says(page, label("reply-right"));

    const answers = await page.evaluate(() => JSON.parse(localStorage.getItem("hanoi-progress")).lessons["course-2"]);
    assert.deepEqual(
      Object.values(answers).map(({ right }) => right),
      Array(6).fill(true),
    );
    assert.equal(await page.locator("html").getAttribute("lang"), tag);
    assert.deepEqual(languageFiles(requests).sort(), files);
    assert.deepEqual(errors, []);
  });
}

test("English fetches no language, and a choice keeps the game and is remembered", async () => {
  const { page, requests } = await browser.open("?quality=low&discs=3&play");
  await ready(page);
  await page.locator("canvas").press("a");
  await page.locator("canvas").press("c");
  await reaches(page, { played: "1" });
  assert.deepEqual(languageFiles(requests), []);
  await press(page, "keyboard", "Language", "Français");
  await reaches(page, { language: "fr", played: "1", by_hand: true });
  assert.equal(await page.title(), message("fr", "cover-page-title"));

  await page.goto(`${browser.url}?quality=low&language=es`);
  assert.equal((await ready(page)).language, "es");
  await page.goto(`${browser.url}?quality=low`);
  assert.equal((await ready(page)).language, "fr");
});

test("a language that does not arrive leaves the one on screen, and can be tried again", async () => {
  faults.set("language-pt.json", (response) => response.writeHead(503).end());
  const { page } = await browser.open(`${host.url}site/?quality=low&paused`, { locale: "pt-BR" });
  await page.getByText("Português (Brasil) could not be downloaded").waitFor();
  assert.equal((await state(page)).language, "en");
  faults.clear();
  await page.locator("#problem-retry").click();
  await reaches(page, { language: "pt" });
});

test("a figure follows its article, and finds its lesson's translation beside the lesson", async () => {
  for (const name of ["talk.toml", "talk.de.toml"]) write(name, readFileSync(`tests/fixtures/translated/${name}`));
  const body = `<div lang="de-CH"><hanoi-tower lesson="talk.toml" quality="low"></hanoi-tower></div>`;
  const { page, tower } = await hosting(body, { locale: "fr-FR" });
  const isAsked = (question) =>
    page.waitForFunction(
      (wanted) => document.querySelector("hanoi-tower").state()?.asking?.question === wanted,
      question,
    );
  assert.equal((await started(tower)).language, "de");
  await isAsked("Wie viele Züge?");
  assert.equal(await tower.evaluate((tower) => tower.answer(4)), false);

  write("talk.es.toml", '[words]\n"How many moves?" = "¿Cuántos movimientos?"');
  await tower.evaluate((tower) => (tower.language = "es"));
  await isAsked("¿Cuántos movimientos?");
  await tower.evaluate((tower) => (tower.language = "pt"));
  await isAsked("How many moves?");
  const { id, tries } = await tower.evaluate((tower) => tower.state().asking);
  assert.deepEqual([id, tries], ["How many moves?", 1]);
});

test("the single file has every language, with no server", async () => {
  const { page, errors, requests } = await browser.open(`file://${SITE}/hanoi.html?quality=low&paused&language=zh`);
  assert.equal((await ready(page)).language, "zh");
  for (const language of ["de", "es", "fr", "pt"]) {
    await page.evaluate((language) => window.hanoi.set({ language }), language);
    await reaches(page, { language });
  }
  assert.deepEqual([errors, languageFiles(requests)], [[], []]);
});
