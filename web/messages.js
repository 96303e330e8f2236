// The app's messages, for these scripts.

import { earlyWordsIn } from "./early-words.js";
import { firstLanguage } from "./first-language.js";

/** @type {typeof import("./hanoi.js") | undefined} */
let app;

/** @param {typeof import("./hanoi.js")} loaded */
export function setUpMessages(loaded) {
  app = loaded;
}

/**
 * Write the name as a literal, so that a test can hold each use against assets/languages.
 * @param {string} id
 * @param {Record<string, string | number>} values
 */
export function say(id, values = {}) {
  const asText = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, String(value)]));
  return (
    app?.message(id, JSON.stringify(asText)) ?? [earlyWordsIn(firstLanguage)(id), ...Object.values(asText)].join(" ")
  );
}
