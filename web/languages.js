// Fetches a language, with its font, when it is first needed, and keeps the visitor's choice.

import { download } from "./download.js";
import { aboutLanguage, languagesWithFonts } from "./early-words.js";
import { LANGUAGE_KEY, translatePage } from "./first-language.js";
import * as app from "./hanoi.js";
import { messageOf } from "./loader.js";
import { say } from "./messages.js";
import { offerRetry } from "./retry.js";
import { addressOf, isOneFile } from "./site.js";
import { ifAllowed } from "./storage.js";
import { embedded } from "./surroundings.js";

/** The single file holds them gzipped. @param {string} name */
async function fetchOwnFile(name) {
  const file = await download(addressOf(name));
  return new Response(isOneFile ? file.stream().pipeThrough(new DecompressionStream("gzip")) : file);
}

/** @param {string} tag @returns {Promise<[string, Uint8Array | undefined]>} */
async function fetchFiles(tag) {
  const font = async () => new Uint8Array(await (await fetchOwnFile(`language-${tag}.otf`)).arrayBuffer());
  const texts = async () => (await fetchOwnFile(`language-${tag}.json`)).text();
  return Promise.all([texts(), aboutLanguage(tag)?.hasFont ? font() : undefined]);
}

/** @type {Map<string, Promise<void>>} */
const loads = new Map([["en", Promise.resolve()]]);

/** It can be tried again after a failure. @param {string} tag @param {Promise<unknown>} [module] the app's, if that is still on its way */
export function loadLanguage(tag, module) {
  const load =
    loads.get(tag) ?? Promise.all([fetchFiles(tag), module]).then(([files]) => app.supply_language(tag, ...files));
  loads.set(tag, load);
  load.catch(() => loads.delete(tag));
  return load;
}

/**
 * @param {(address: string) => Promise<void>} fetchTranslation
 * @param {() => void} onArrival
 * @returns {(now: import("./reports.js").Snapshot) => void} call it whenever the app may have changed
 */
export function setUpLanguages(fetchTranslation, onArrival) {
  /** @type {string | null | undefined} */
  let chosen;
  let hasAskedForFonts = false;
  /** What is being fetched. @type {Set<string>} */
  const awaited = new Set();

  /** @param {string} name @param {() => Promise<void>} job */
  function fetchOnce(name, job) {
    if (awaited.has(name)) return;
    awaited.add(name);
    job().finally(() => {
      awaited.delete(name);
      onArrival();
    });
  }

  /** @param {string} tag @param {unknown} error */
  function giveUp(tag, error) {
    app.keep_language();
    const message = say("language-download-failed", {
      name: aboutLanguage(tag)?.name ?? tag,
      reason: messageOf(error),
    });
    offerRetry(message, () => window.hanoi.set({ language: tag }));
  }

  return ({ state, chosenLanguage, wantedLanguage, wantedTranslation, hasOtherScript }) => {
    // A program may be written in Chinese whatever the page's language.
    if (hasOtherScript && !hasAskedForFonts) languagesWithFonts().forEach((tag) => loadLanguage(tag).catch(() => {}));
    hasAskedForFonts ||= hasOtherScript;
    if (wantedLanguage !== state.language) {
      return fetchOnce(wantedLanguage, () =>
        loadLanguage(wantedLanguage).catch((error) => giveUp(wantedLanguage, error)),
      );
    }
    if (wantedTranslation) fetchOnce(wantedTranslation, () => fetchTranslation(wantedTranslation));
    if (document.documentElement.lang !== state.language) translatePage(state.language);
    // A link's language is not the visitor's choice, and a figure keeps to its article's.
    const isNewChoice = chosen !== undefined && chosenLanguage !== chosen && !embedded;
    if (isNewChoice) ifAllowed(() => localStorage.setItem(LANGUAGE_KEY, chosenLanguage ?? ""));
    chosen = chosenLanguage;
  };
}
