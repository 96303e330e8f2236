// Makes the three other forms of a built site: node scripts/pack.js SITE OUT. scripts/web runs it.

import { execSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, readdirSync, rmSync, appendFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { zipSync } from "fflate";
import { ATTRIBUTES } from "../web/element/attributes.js";

const [site = "", out = ""] = process.argv.slice(2).map((path) => resolve(path));
const version = readFileSync("Cargo.toml", "utf8").match(/^version = "(.*)"/m)?.[1];

/** A host that compresses needs no compressed copies, and they would treble the size. */
const plainFiles = readdirSync(site).filter((name) => !/\.(br|gz)$/.test(name));

/** @param {string} name @param {BufferEncoding} encoding */
const read = (name, encoding = "utf8") => readFileSync(join(site, name)).toString(encoding);

/** @param {string} page @param {Record<string, string>} replacements */
function replaced(page, replacements) {
  for (const [old, text] of Object.entries(replacements)) {
    if (!page.includes(old)) throw new Error(`the page no longer has ${old}`);
    page = page.replace(old, () => text);
  }
  return page;
}

/** An element in which web/site.js finds a file. @param {string} name @param {string} type @param {string | Buffer} text */
const held = (name, type, text) =>
  `<template id="${name}" data-address="data:${type};base64,${Buffer.from(text).toString("base64")}"></template>`;

/** The page with all but Python in it. The module comes last and in pieces, so that its arrival can be shown. */
function oneFile() {
  const licences = ["LICENSE", "OFL.txt", "LICENSE-mediabunny.txt"].map((name) => read(name)).join("\n\n");
  const pieces = read("hanoi_bg.wasm.gz", "base64").match(/.{1,32768}/g) ?? [];
  const pythonFrame = replaced(read("python.html"), { ' src="python-frame.js">': `>${read("python-frame.js")}` });
  const languages = plainFiles.filter((name) => name.startsWith("language-"));
  const end = [
    `<script type="text/plain" id="licences">${licences}</script>`,
    held("python.html", "text/html", pythonFrame),
    held("recorder.js", "text/javascript", read("recorder.js")),
    ...languages.map((name) => held(name, "application/gzip", readFileSync(join(site, `${name}.gz`)))),
    ...pieces.map((piece) => `<script type="text/plain" class="module">${piece}</script>`),
  ];
  return replaced(read("index.html"), {
    "<html ": `<html data-one-file="${pieces.length}" `,
    '"icon.svg"': `"data:image/svg+xml;base64,${read("icon.svg", "base64")}"`,
    'src="poster.webp"': `src="data:image/webp;base64,${read("poster.webp", "base64")}"`,
    '<link rel="stylesheet" href="page.css" />': `<style>${read("page.css")}</style>`,
    '<script src="guard.js"></script>': `<script>${read("guard.js")}</script>`,
    "</body>": `${end.join("\n")}</body>`,
    '<script type="module" src="page.js"></script>': `<script type="module">${read("page.js")}</script>`,
  });
}

function packForNpm() {
  const folder = mkdtempSync(join(tmpdir(), "hanoi-"));
  const inPackage = (/** @type {string} */ name) => join(folder, name);
  for (const name of plainFiles.filter((name) => !name.startsWith("article.")))
    cpSync(join(site, name), inPackage(name));
  for (const name of ["editor.js", "python-worker.js"]) cpSync(join(site, name), inPackage(`${name}.txt`));
  cpSync(join(out, "hanoi.html"), inPackage("hanoi.html"));
  for (const name of ["embedding.md", "web.md"]) cpSync(join("docs", name), inPackage(name));
  cpSync("web/npm", folder, { recursive: true });
  appendFileSync(inPackage("react.d.ts"), `type AttributeName = "${ATTRIBUTES.join('" | "')}";\n`);
  const manifest = { ...JSON.parse(readFileSync("web/npm/package.json", "utf8")), version };
  writeFileSync(inPackage("package.json"), JSON.stringify(manifest, null, 2));
  // On Windows only a shell can start npm.
  const tarball = execSync("npm pack --silent", { cwd: folder }).toString().trim();
  cpSync(inPackage(tarball), join(out, tarball));
  rmSync(folder, { recursive: true });
}

writeFileSync(join(out, "hanoi.html"), oneFile());
packForNpm();
const entries = plainFiles.map((name) => [name, readFileSync(join(site, name))]);
writeFileSync(join(out, "hanoi-site.zip"), zipSync(Object.fromEntries(entries)));
cpSync(join(out, "hanoi.html"), join(site, "hanoi.html"));
