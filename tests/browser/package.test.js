// The npm package, as it is installed. `scripts/test frameworks` takes it through more tools.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { build, createServer } from "vite";
import { SITE } from "./harness.js";
import { host } from "./hosting.js";
import { assertWorks, pageWith, project, recipe } from "./projects.js";

const root = project("project", {
  "index.html": pageWith("main.js"),
  "main.js": recipe("main.js"),
  "typed.ts": `import "hanoi-3d";
    import type { HanoiEventMap } from "hanoi-3d";
    const tower = document.createElement("hanoi-tower");
    const count = ({ detail }: HanoiEventMap["move"]) => tower.seek(detail.played);
    tower.addEventListener("move", count);
    tower.removeEventListener("move", count);
    tower.addEventListener("error", ({ message }) => message.length);`,
});

test("it compiles in strict TypeScript, and can be imported on a server", () => {
  const options = "--noEmit --strict --target es2022 --module es2022 --moduleResolution bundler typed.ts".split(" ");
  execFileSync(join(SITE, "../node_modules/.bin/tsc"), options, { cwd: root, stdio: "inherit" });
  const script = `import "hanoi-3d"; import "hanoi-3d/react"; console.log("imported")`;
  assert.equal(execFileSync("node", ["--input-type=module", "-e", script], { cwd: root }).toString(), "imported\n");
});

test("it works in Vite's build, with Python", async () => {
  await build({ root, base: "./", logLevel: "error" });
  await assertWorks(`${host.url}project/dist/`, { countsMoves: false });
});

test("it works under vite dev, with Python", async (context) => {
  const server = await (await createServer({ root, logLevel: "error", server: { host: "127.0.0.1" } })).listen();
  context.after(() => server.close());
  await assertWorks(server.resolvedUrls.local[0], { countsMoves: false });
});
