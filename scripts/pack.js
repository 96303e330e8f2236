// Makes the three other forms of a built site: node scripts/pack.js SITE OUT. scripts/web runs it.

import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { buildSync } from "esbuild";

const [site = "", out = ""] = process.argv.slice(2).map((path) => resolve(path));
const version = readFileSync("Cargo.toml", "utf8").match(/^version = "(.*)"/m)?.[1];

/** @param {string} name @param {BufferEncoding} encoding */
const read = (name, encoding = "utf8") => readFileSync(join(site, name)).toString(encoding);

/** @param {string} name */
function bundled(name) {
  const { outputFiles } = buildSync({
    entryPoints: [join(site, name)],
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  });
  return outputFiles[0]?.text ?? "";
}

/** The page with everything in it. The module comes last, so that the title and the rules show at once. */
function oneFile() {
  const licences = ["LICENSE", "OFL.txt", "LICENSE-mediabunny.txt"].map((name) => read(name)).join("\n\n");
  const data = `<script type="text/plain" id="module">${read("hanoi_bg.wasm.gz", "base64")}</script>`;
  const replacements = {
    "<html ": "<html data-one-file ",
    '"icon.svg"': `"data:image/svg+xml;base64,${read("icon.svg", "base64")}"`,
    'src="poster.webp"': `src="data:image/webp;base64,${read("poster.webp", "base64")}"`,
    '<link rel="stylesheet" href="page.css" />': `<style>${read("page.css")}</style>`,
    '<script src="guard.js"></script>': `<script>${read("guard.js")}</script>`,
    "</body>": `<script type="text/plain" id="licences">${licences}</script>${data}</body>`,
    '<script type="module" src="page.js"></script>': `<script type="module">${bundled("page.js")}</script>`,
  };
  return Object.entries(replacements).reduce((page, [old, text]) => {
    if (!page.includes(old)) throw new Error(`index.html no longer has ${old}`);
    return page.replace(old, () => text);
  }, read("index.html"));
}

function packForNpm() {
  const folder = mkdtempSync(join(tmpdir(), "hanoi-"));
  const isWanted = (/** @type {string} */ name) => !/\.(br|gz)$|^article\./.test(name);
  for (const name of readdirSync(site).filter(isWanted)) cpSync(join(site, name), join(folder, name));
  cpSync("web/npm", folder, { recursive: true });
  writeFileSync(
    join(folder, "package.json"),
    JSON.stringify({ ...JSON.parse(readFileSync("web/npm/package.json", "utf8")), version }, null, 2),
  );
  execFileSync("npm", ["pack", "--silent", "--pack-destination", out], { cwd: folder });
  rmSync(folder, { recursive: true });
}

const page = oneFile();
for (const folder of [site, out]) writeFileSync(join(folder, "hanoi.html"), page);
packForNpm();
execFileSync("zip", ["-q", "-X", "-n", ".br:.gz", join(out, "hanoi-site.zip"), ...readdirSync(site)], { cwd: site });
