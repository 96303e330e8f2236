// Projects that have installed the npm package, and follow the manual's recipes.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { SITE } from "./harness.js";
import { browser, folder, started } from "./hosting.js";

const PACKAGES = join(SITE, "../packages");
const TARBALL = join(
  PACKAGES,
  readdirSync(PACKAGES).find((name) => name.endsWith(".tgz")),
);

/** The block of the manual whose first line names this file. */
export function recipe(name) {
  const blocks = readFileSync(join(SITE, "../docs/embedding.md"), "utf8").split("```");
  return blocks.find((block) => block.split("\n")[1]?.includes(` ${name}`)).replace(/.*\n/, "");
}

export const pageWith = (script) =>
  `<!doctype html><link rel="icon" href="data:,"><div id="app"></div><script type="module" src="/${script}"></script>`;

/** Makes a project of these files, installs the package and the `others`, and returns its folder. */
export function project(name, files, others = []) {
  const root = join(folder, name);
  for (const [path, text] of Object.entries({ "package.json": `{ "type": "module" }`, ...files })) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  execFileSync("npm", ["install", "--no-audit", "--no-fund", "--loglevel", "error", TARBALL, ...others], { cwd: root });
  return root;
}

/** The recipe's exercise must wait for the visitor and take a move, and the tower must be able to run Python. */
export async function assertWorks(address, { countsMoves = true } = {}) {
  const { page, errors, warnings, close } = await browser.open(address);
  const tower = page.locator("hanoi-tower");
  await tower.locator(".cover").waitFor({ state: "attached" });
  const { by_hand, playing, total } = await started(tower);
  assert.deepEqual([by_hand, playing, total], [true, false, "0"]);
  assert.equal(await tower.evaluate((tower) => typeof tower.play), "function");
  await page.frames()[1].locator("#canvas").focus();
  await page.keyboard.type("ac", { delay: 300 });
  if (countsMoves) await page.getByText("Moves: 1").waitFor();
  const source = readFileSync(join(SITE, "../tests/fixtures/programs/uses-move.py"), "utf8");
  assert.equal((await tower.evaluate((tower, source) => tower.run(source), source)).verdict, "correct");
  await tower.evaluate((tower) => tower.set({ controls: true }));
  await page.keyboard.press("e");
  await page.frames()[1].getByRole("textbox", { name: "Your program, in Python" }).waitFor();
  assert.deepEqual([errors, warnings.filter((warning) => /hanoi|Vue/.test(warning))], [[], []]);
  await close();
}
