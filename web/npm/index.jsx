// Defines <hanoi-tower>. A bundler copies the page that is named in this way to its output, and gives its address.

import "./embed.js";

Object.assign(customElements.get("hanoi-tower") ?? {}, { page: new URL("./hanoi.html", import.meta.url).href });
