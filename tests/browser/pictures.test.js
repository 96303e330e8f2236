// The page draws through WebGL, by another path than the window, so it has reference images of its own.
// `scripts/test renew` makes them anew.

import assert from "node:assert/strict";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { PNG } from "pngjs";
import { becomesIdle, launch, ready, someFrames } from "./harness.js";

const FOLDER = new URL("../pictures/page", import.meta.url).pathname;

// The tolerance and the bits that are kept are those of tests/product/references.rs, which gives the reasons.
const FAR_OUT = 48;
const MOST_FAR_OUT = 12;
const A_LITTLE_OUT = 8;
const MOST_A_LITTLE_OUT = 400;
const KEPT_BITS = 0b1111_1100;

const SMALL = { viewport: { width: 900, height: 600 } };
const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

const SCREENS = [
  ["first-screen", "discs=3", SMALL],
  ["paper", "discs=8&at=100.5&theme=paper&show=status,recursion", SMALL],
  ["wood", "discs=8&at=100.5&theme=wood&quality=film&aperture=0.5&camera=three-quarter", SMALL],
  ["temple", "discs=64&at=10^15&theme=temple", SMALL],
  ["phone", "discs=8&at=100", PHONE],
];

const site = await launch();
after(site.close);

function matches(seen, wanted) {
  if (seen.width !== wanted.width || seen.height !== wanted.height) return false;
  let farOut = 0;
  let aLittleOut = 0;
  for (let pixel = 0; pixel < seen.data.length; pixel += 4) {
    const distances = [0, 1, 2].map((channel) => Math.abs(seen.data[pixel + channel] - wanted.data[pixel + channel]));
    if (Math.max(...distances) > FAR_OUT) farOut += 1;
    if (Math.max(...distances) > A_LITTLE_OUT) aLittleOut += 1;
  }
  return farOut <= MOST_FAR_OUT && aLittleOut <= MOST_A_LITTLE_OUT;
}

function write(folder, name, picture) {
  picture.data = picture.data.map((value, index) => (index % 4 === 3 ? value : value & KEPT_BITS));
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `${name}.png`), PNG.sync.write(picture, { colorType: 2 }));
}

/** On a busy machine one step of the refinement can take longer than the second for which an idle page is watched. */
async function becomesRefined(page) {
  const draws = () => page.evaluate(() => window.draws);
  for (let before; before !== (await draws());) {
    await becomesIdle(page);
    before = await draws();
    await someFrames(page);
  }
}

for (const [name, query, device] of SCREENS) {
  test(`${name} is as its reference image`, async () => {
    const { page, close } = await site.open(`?paused&quality=low&${query}`, device);
    await ready(page);
    await becomesRefined(page);
    const seen = PNG.sync.read(await page.screenshot());
    await close();

    const reference = join(FOLDER, `${name}.png`);
    if (existsSync(reference) && matches(seen, PNG.sync.read(readFileSync(reference)))) return;
    if (process.env.HANOI_RENEW_PICTURES) return write(FOLDER, name, seen);
    const kept = mkdtempSync(join(tmpdir(), "hanoi-pictures-"));
    write(kept, name, seen);
    assert.fail(`it differs; see ${kept}. If the change is meant, run \`scripts/test renew\`.`);
  });
}
