// The language in which the page begins, and the words of the page itself.

import { earlyWordsIn, findLanguage } from "./early-words.js";

/** Where the visitor's choice is kept. */
export const LANGUAGE_KEY = "hanoi-language";

/** `undefined` if the browser forbids it. @param {() => string | null} read */
function ifReadable(read) {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** A frame follows the page round it, which <hanoi-tower> tells it by its name. */
function usualTags() {
  if (parent === window) return [ifReadable(() => localStorage.getItem(LANGUAGE_KEY)), ...navigator.languages];
  return [
    /^hanoi-tower\S* lang=(\S*)/.exec(window.name)?.[1] ?? ifReadable(() => parent.document.documentElement.lang),
  ];
}

/** The one that holds unless a link or the visitor names another. */
export const usualLanguage = usualTags().map(findLanguage).find(Boolean) ?? "en";

const named = [...new URLSearchParams(location.search)].findLast(([name]) => name.toLowerCase() === "language")?.[1];
export const firstLanguage = findLanguage(named) ?? usualLanguage;

/** Words the parts of the page that the app doesn't draw. @param {string} tag */
export function translatePage(tag) {
  const say = earlyWordsIn(tag);
  /** @param {string} selector @param {object} properties */
  const set = (selector, properties) => Object.assign(document.querySelector(selector) ?? {}, properties);
  document.documentElement.lang = tag;
  document.title = say("cover-page-title");
  set("#canvas", { ariaLabel: say("cover-canvas") });
  set("#cover h1", { textContent: say("cover-title") });
  set("#rule", { textContent: say("cover-rule") });
  set("#cover img", { alt: say("cover-picture") });
  set("#progress", { ariaLabel: say("cover-progress") });
  set("#message:not(.failed)", { textContent: say("cover-loading") });
  set("#retry", { textContent: say("cover-retry") });
}
