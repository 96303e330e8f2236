// Defines <hanoi-tower>. A bundler copies each file that is named in this way to its output, and gives its address.
//
// There is no JSX here. The extension keeps `vite dev` from moving this file into its cache, away from the others.
// The scripts are named .txt so that no bundler rewrites them.

import "./embed.js";

Object.assign(globalThis.customElements?.get("hanoi-tower") ?? {}, {
  page: new URL("./hanoi.html", import.meta.url).href,
  files: {
    "editor.js": new URL("./editor.js.txt", import.meta.url).href,
    "mono.ttf": new URL("./mono.ttf", import.meta.url).href,
    "python-worker.js": new URL("./python-worker.js.txt", import.meta.url).href,
    "pyodide.asm.wasm": new URL("./pyodide.asm.wasm", import.meta.url).href,
    "python_stdlib.zip": new URL("./python_stdlib.zip", import.meta.url).href,
    "tracer.zip": new URL("./tracer.zip", import.meta.url).href,
  },
});
