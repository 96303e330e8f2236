// Puts the site together around a built module: node scripts/site.js MODULE SITE CACHE. scripts/web runs it.

import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import { build } from "esbuild";
import { zipSync } from "fflate";

const [module = "", site = "", cache = ""] = process.argv.slice(2).map((path) => resolve(path));

/** Each file's name in the site, and where it comes from. */
const COPIES = {
  "hanoi_bg.wasm": join(module, "hanoi_bg.wasm"),
  "mono.ttf": "assets/fonts/JetBrainsMono-Regular.ttf",
  "pyodide.asm.wasm": "node_modules/pyodide/pyodide.asm.wasm",
  "python_stdlib.zip": "node_modules/pyodide/python_stdlib.zip",
  LICENSE: "LICENSE",
  "OFL.txt": "assets/fonts/OFL.txt",
  "LICENSE-mediabunny.txt": "node_modules/mediabunny/LICENSE",
  "LICENSE-codemirror.txt": "node_modules/@codemirror/view/LICENSE",
};
const UNCHANGED = /^(article\.|poster\.)|^(python-frame\.js|python\.html|icon\.svg|embed\.d\.ts)$/;
const PYTHON_FILES = ["python-worker.js", "pyodide.asm.wasm", "python_stdlib.zip", "tracer.zip"];

/** @param {string} name */
const read = (name) => readFileSync(join(site, name));
/** @param {string} name @param {string | Uint8Array} contents */
const write = (name, contents) => writeFileSync(join(site, name), contents);

function copyFiles() {
  for (const [name, source] of Object.entries(COPIES)) cpSync(source, join(site, name));
  for (const name of readdirSync("web").filter((name) => UNCHANGED.test(name)))
    cpSync(join("web", name), join(site, name));
  // Pyodide's package has no licence file. It is under the same licence as Mediabunny.
  write("LICENSE-pyodide.txt", `${readFileSync("assets/python/NOTICE.txt")}${read("LICENSE-mediabunny.txt")}`);
  const tracer = readdirSync("assets/python/hanoi_tracer").filter((name) => name.endsWith(".py"));
  const entries = tracer.map((name) => [`hanoi_tracer/${name}`, readFileSync(`assets/python/hanoi_tracer/${name}`)]);
  write("tracer.zip", zipSync(Object.fromEntries(entries), { mtime: "2000-01-01" }));
}

/** Writes each language but English as one file, and its font as another. Returns what web/early-words.js knows of them. */
function writeLanguages() {
  /** @type {typeof LANGUAGES} */
  const languages = {};
  for (const tag of readdirSync("assets/languages")) {
    const folder = join("assets/languages", tag);
    const textOf = (/** @type {string} */ name) => new TextDecoder().decode(readFileSync(join(folder, name)));
    const names = readdirSync(folder).filter((name) => /\.(ftl|toml)$/.test(name));
    const hasFont = existsSync(join(folder, "font.otf"));
    const lines = (names.includes("cover.ftl") ? textOf("cover.ftl") : "").matchAll(/^([a-z][\w-]*) = (.*)/gm);
    const words = Object.fromEntries(Array.from(lines, ([, id, text]) => [id, text]));
    languages[tag] = { name: textOf("name.txt").trim(), hasFont, words };
    if (tag === "en") continue;
    write(`language-${tag}.json`, JSON.stringify(Object.fromEntries(names.map((name) => [name, textOf(name)]))));
    if (hasFont) cpSync(join(folder, "font.otf"), join(site, `language-${tag}.otf`));
  }
  return languages;
}

/** @param {typeof LANGUAGES} languages */
async function bundleScripts(languages) {
  /** @type {import("esbuild").Plugin} */
  const findBindings = {
    name: "bindings",
    setup: (build) => build.onResolve({ filter: /^\.\/hanoi\.js$/ }, () => ({ path: join(module, "hanoi.js") })),
  };
  const common = { bundle: true, minify: true, outdir: site, define: { LANGUAGES: JSON.stringify(languages) } };
  await build({
    ...common,
    entryPoints: ["page", "recorder", "editor", "python-worker"].map((name) => `web/${name}.js`),
    format: "esm",
    // guard.js has run by then, and has them.
    define: { LANGUAGES: "window.hanoiLanguages" },
    external: ["node:*", "ws"],
    plugins: [findBindings],
  });
  await build({ ...common, entryPoints: ["web/guard.js", "web/page.css"], format: "iife" });
  await build({
    ...common,
    entryPoints: { embed: "web/element/index.js" },
    format: "iife",
    loader: { ".css": "text" },
  });
}

/** The progress bars need the sizes after decompression, and link previews need a whole address. */
function writePage() {
  const address = process.env.HANOI_SITE_URL?.replace(/([^/])$/, "$1/") ?? "";
  const page = readFileSync("web/index.html", "utf8")
    .replace("@MODULE_BYTES@", String(read("hanoi_bg.wasm").length))
    .replace("@PYTHON_BYTES@", String(PYTHON_FILES.reduce((sum, name) => sum + read(name).length, 0)))
    .replace("@SITE_URL@", () => address);
  write("index.html", page);
}

/** @type {Record<string, (bytes: Buffer) => Promise<Buffer>>} */
const COMPRESSORS = {
  gz: (bytes) => promisify(gzip)(bytes, { level: 9 }),
  br: (bytes) => promisify(brotliCompress)(bytes, { params: { [constants.BROTLI_PARAM_LGWIN]: 24 } }),
};

/** A module takes a minute, so its compressed copies are kept until it changes. @param {string} name */
async function compress(name) {
  const bytes = read(name);
  const hash = createHash("sha256").update(bytes).digest("hex");
  for (const [extension, compressor] of Object.entries(COMPRESSORS)) {
    const kept = join(cache, `${name}.${extension}`);
    const isCurrent = existsSync(`${kept}.hash`) && readFileSync(`${kept}.hash`, "utf8") === hash;
    if (!isCurrent) {
      writeFileSync(`${kept}.partial`, await compressor(bytes));
      renameSync(`${kept}.partial`, kept);
      writeFileSync(`${kept}.hash`, hash);
    }
    cpSync(kept, join(site, `${name}.${extension}`));
  }
}

mkdirSync(cache, { recursive: true });
copyFiles();
await bundleScripts(writeLanguages());
writePage();
const compressible = readdirSync(site).filter((name) => /\.(html|css|js|json|otf|svg|wasm)$/.test(name));
await Promise.all(compressible.map(compress));
