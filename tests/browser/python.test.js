// In each browser, Python gives every sample its mark, keeps to its limits, and reaches nothing outside its frame.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, before, describe, test } from "node:test";
import { serve } from "../../scripts/serve.js";
import { BROWSER_NAMES, drive } from "./drivers.js";
import { SITE } from "./harness.js";

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");

const server = await serve(SITE);
after(server.close);

for (const name of BROWSER_NAMES) {
  describe(name, () => {
    let browser, quit;
    before(async () => {
      ({ browser, quit } = await drive(name));
      await browser.manage().window().setRect({ width: 640, height: 480 });
      await browser.get(`${server.url}?paused&quality=low`);
    });
    after(() => quit?.());

    const run = (source) =>
      browser.executeScript((source) => window.hanoi.run(source).finally(window.hanoi.pause), source);

    test("every sample gets the mark that it gets on the command line", async () => {
      const rows = fixture("program-marks.tsv").trim().split("\n");
      const samples = rows.map((row) => row.split("\t")).filter(([file]) => file.endsWith(".py"));
      assert.ok(samples.length > 30);
      for (const [file, verdict, ...cells] of samples) {
        const [tried, firstFailing, line, words] = cells.map((cell) => JSON.parse(cell));
        const result = await run(fixture(`programs/${file}`));
        const said = `${file}: ${JSON.stringify(result)}`;
        assert.deepEqual([result.verdict, result.tried, result.first_failing], [verdict, tried, firstFailing], said);
        assert.ok([line].flat().includes(result.line) && result.reason.includes(words), said);
      }
    });

    test("past a limit a run is stopped, and the next one starts afresh", async () => {
      const cases = [
        ["while True:\n    print('x' * 100000)", "printed 8 MiB"],
        ["blocks = [bytearray(300 << 20) for _ in range(5)]", "too much memory"],
        ["def down(n):\n    return n and down(n - 1)\ndown(1000)", "1,000 calls deep"],
      ];
      for (const [source, words] of cases) assert.match((await run(source)).reason, new RegExp(words));
      await run("import builtins, math\nopen('left', 'w').close()\nbuiltins.range = math.pi = None");
      const afterwards = `import math, os\nassert math.pi and range(2) and not os.listdir()\n${fixture("programs/uses-move.py")}`;
      assert.equal((await run(afterwards)).verdict, "correct");
    });

    test("a program reaches no storage and no server", async (context) => {
      const heard = [];
      const listener = createServer((request, response) => (heard.push(request.url), response.end()));
      listener.on("connection", () => heard.push("a connection"));
      await new Promise((resolve) => listener.listen(0, "127.0.0.1", resolve));
      context.after(() => listener.close().closeAllConnections());
      const address = `127.0.0.1:${listener.address().port}`;
      const source = `
import js
reached = []
def attempt(name, action):
    try:
        action()
        reached.append(name)
    except Exception:
        pass
def request():
    sent = js.XMLHttpRequest.new()
    sent.open("GET", "http://${address}/request", False)
    sent.send()
attempt("storage", lambda: js.localStorage.length)
attempt("database", lambda: js.indexedDB.open("hanoi"))
attempt("page", lambda: js.parent.document)
attempt("request", request)
told = f"origin {js.origin}, reached {reached}"
attempt("fetch", lambda: js.fetch("http://${address}/fetch"))
attempt("socket", lambda: js.WebSocket.new("ws://${address}"))
attempt("events", lambda: js.EventSource.new("http://${address}/events"))
raise ValueError(told)`;
      assert.match((await run(source)).reason, /origin null, reached \[\]/);
      assert.equal((await run(fixture("programs/uses-move.py"))).verdict, "correct");
      assert.deepEqual(heard, []);
    });
  });
}
