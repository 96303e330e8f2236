// Says what is wrong when the page's own modules cannot run. It is built into a classic script, since those run from a disk too.

/* global LANGUAGES */

import { earlyWordsIn } from "./early-words.js";
import { firstLanguage, translatePage } from "./first-language.js";

(() => {
  const say = earlyWordsIn(firstLanguage);
  /** The same limit as in download.js. */
  const STALL_SECONDS = 20;
  const NOT_DOWNLOADED = say("cover-not-downloaded");

  /** @param {string} type @param {unknown} [detail] */
  const tell = (type, detail) => parent !== window && parent.postMessage({ hanoi: type, detail }, "*");
  const isOneFile = document.documentElement.hasAttribute("data-one-file");
  // In a <hanoi-tower> the host page shows the poster and the messages.
  document.documentElement.classList.toggle("hosted", parent !== window && window.name.startsWith("hanoi-tower"));

  /** @param {number | null} part */
  function showProgress(part) {
    tell("loading", part);
    const bar = document.getElementById("progress");
    if (part === null) bar?.removeAttribute("value");
    else bar?.setAttribute("value", String(part));
  }
  showProgress(0);

  // The cover is worded as it is parsed, since the single file may take long to arrive whole.
  const parsing = new MutationObserver(() => {
    if (!document.getElementById("retry")) return;
    parsing.disconnect();
    translatePage(firstLanguage);
  });
  parsing.observe(document.documentElement, { childList: true, subtree: true });

  // Until page.js runs, nothing else would notice a stall.
  let piecesSeen = 0;
  let silentSeconds = 0;
  const watch = setInterval(() => {
    if (Object.hasOwn(window, "hanoi")) return clearInterval(watch);
    const pieces = document.querySelectorAll(".module").length;
    if (pieces > piecesSeen) showProgress(pieces / Number(document.documentElement.dataset.oneFile));
    silentSeconds = pieces > piecesSeen ? 0 : silentSeconds + 1;
    piecesSeen = pieces;
    if (silentSeconds < STALL_SECONDS) return;
    window.stop();
    fail(NOT_DOWNLOADED, true);
  }, 1000);

  /** @param {string} message @param {boolean} mayRetry */
  function fail(message, mayRetry) {
    clearInterval(watch);
    tell("failed", message);
    if (document.readyState === "loading" && !document.getElementById("retry")) {
      addEventListener("DOMContentLoaded", () => fail(message, mayRetry));
      return;
    }
    Object.assign(document.getElementById("message") ?? {}, { textContent: message, className: "failed" });
    const shown = { cover: true, retry: mayRetry, progress: false, controls: false };
    for (const [id, isShown] of Object.entries(shown)) document.getElementById(id)?.toggleAttribute("hidden", !isShown);
    document.documentElement.classList.remove("transparent");
    if (!mayRetry || document.documentElement.classList.contains("hosted")) return;
    document.getElementById("retry")?.addEventListener("click", () => location.reload());
    addEventListener("online", () => location.reload());
  }
  Object.assign(window, { hanoiFail: fail, hanoiProgress: showProgress, hanoiLanguages: LANGUAGES });

  if (location.protocol === "file:" && !isOneFile) {
    const advice =
      "A browser will not run this page from a disk. Put this folder on a web server, or get hanoi.html, which is the whole demo in one file.";
    fail(advice, false);
    return;
  }
  /** @param {Event} event */
  const onError = ({ target }) => {
    if (!(target instanceof HTMLScriptElement)) return;
    console.warn(`hanoi: ${target.src} could not be downloaded`);
    fail(NOT_DOWNLOADED, true);
  };
  addEventListener("error", onError, { capture: true });
})();
