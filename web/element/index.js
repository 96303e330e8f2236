// Defines <hanoi-tower>. It is built into embed.js, which works as a classic script and as a module.

import { defineTower } from "./tower.js";

/** A module has no `currentScript`, and a classic script no `import.meta`. But a stack trace begins with this file. */
const ownAddress = () =>
  document.currentScript?.getAttribute("src") ?? new Error().stack?.match(/(https?|file):\/\/\S+?(?=:\d+:\d+)/)?.[0];

// A server that renders the page, or a test's imitation of a browser, may import this too.
const isBrowser = "IntersectionObserver" in globalThis && "customElements" in globalThis;

if (isBrowser && !customElements.get("hanoi-tower")) {
  defineTower(new URL(ownAddress() ?? "", document.baseURI));
}
