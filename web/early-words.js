// Which language a tag means, and the few words that are needed before the app is there, or if it never comes.

/* global LANGUAGES -- scripts/site.js writes it in, from assets/languages. */

/** As in the app: a region that has no folder of its own gets the language's. @param {string | null | undefined} tag */
export function findLanguage(tag) {
  const whole = (tag ?? "").trim().replace(/\..*/, "").replaceAll("_", "-").toLowerCase();
  const withTag = (/** @type {string} */ wanted) => Object.keys(LANGUAGES).find((own) => own.toLowerCase() === wanted);
  return withTag(whole) ?? withTag(whole.replace(/-.*/, ""));
}

/** @param {string} tag */
export const aboutLanguage = (tag) => LANGUAGES[tag];

export const languagesWithFonts = () => Object.keys(LANGUAGES).filter((tag) => LANGUAGES[tag]?.hasFont);

/** Says a message of cover.ftl. @param {string} tag @returns {(id: string) => string} */
export const earlyWordsIn = (tag) => (id) => LANGUAGES[tag]?.words[id] ?? LANGUAGES.en?.words[id] ?? id;
