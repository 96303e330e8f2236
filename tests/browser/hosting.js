// Somebody's site with towers in it, on a server whose downloads a test can spoil.

import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { after, afterEach } from "node:test";
import { serve } from "../../scripts/serve.js";
import { SITE, launch } from "./harness.js";

export const folder = mkdtempSync(join(tmpdir(), "hanoi-"));
symlinkSync(SITE, join(folder, "site"));
export const write = (name, contents) => writeFileSync(join(folder, name), contents);

/** By the name of the file that each spoils. */
export const faults = new Map();

export const browser = await launch();
export const host = await serve(folder, {
  headersOf: (path) => (basename(path).startsWith("private") ? {} : { "access-control-allow-origin": "*" }),
  faultOf: (path) => faults.get(basename(path)),
});
afterEach(() => browser.closeTabs().then(() => faults.clear()));
after(() => browser.close().then(() => (host.close(), rmSync(folder, { recursive: true }))));

export const OTHER_ORIGIN = browser.url.replace("127.0.0.1", "localhost");
export const TALL = `<div style="height: 3000px"></div>`;

/** A page with this body. Its towers are of its own origin, unless they come `from` another. `window.heard` has their events. */
export async function hosting(body, { from = "site/", ...options } = {}) {
  const listen = `window.heard = [];
    for (const type of ["move", "finish", "shot", "error"])
      addEventListener(type, ({ target, detail, message }) => target.localName === "hanoi-tower" && heard.push({ type, id: target.id, message, ...detail }), true);`;
  const head = `<!doctype html><link rel="icon" href="site/icon.svg"><meta name="viewport" content="width=device-width"><script>${listen}</script><script src="${from}embed.js"></script>`;
  write("index.html", `${head}<body style="margin: 0; background: #f0e0c0">${body}`);
  const tab = await browser.open(host.url, { viewport: { width: 600, height: 420 }, ...options });
  return { ...tab, tower: tab.page.locator("hanoi-tower").first() };
}

export const started = (tower) => tower.evaluate((tower) => tower.ready.then(() => tower.state()));

/** Waits for an event that has these fields, and returns it. */
export async function hears(page, wanted) {
  const find = (wanted) =>
    window.heard.find((event) => Object.entries(wanted).every(([name, value]) => event[name] === value));
  return (await page.waitForFunction(find, wanted, { polling: 100 })).jsonValue();
}
