// Keeps the address bar, the live regions, the page's classes and an embedding page informed of the app's state.

import * as app from "./hanoi.js";
import { element } from "./loader.js";
import { keepSession } from "./memory.js";
import { address } from "./requests.js";
import { embedded, isEnglishBrowser, tellHost } from "./surroundings.js";

/**
 * @typedef {{state: import("./embed.js").HanoiState, finished: boolean, link: string, settings: string, address: string,
 *   sound: boolean, interactive: boolean, transparent: boolean, panel: boolean, refusals: number, unsaved: boolean,
 *   figure: boolean, isComplaint: boolean, chosenLanguage: string | null, hasOtherScript: boolean,
 *   wantedLanguage: string, wantedTranslation: string | null,
 *   spoken: string, notice: string | null, program: ProgramReport | null, isJudging: boolean}} Snapshot
 * @typedef {{attempt: number, result?: import("./embed.js").RunResult,  error?: string}} ProgramReport
 */

/** Browsers limit how often the address may change, and a screen reader needs time to speak. */
const ADDRESS_MS = 500;
const SPEECH_MS = 2500;

/** @type {Snapshot | undefined} */
let reported;

export const isReporting = () => Boolean(reported);

/** @returns {Snapshot} */
export const snapshot = () => JSON.parse(app.snapshot(isEnglishBrowser));

/** What a new iframe needs to resume from here. @param {Snapshot} now */
export const place = (now = snapshot()) => ({
  query: now.state.by_hand ? now.address : now.link,
  game: now.state.by_hand ? JSON.parse(app.saved_game()) : null,
});

/** Repeats in the console what is wrong with the link or the attributes that have just been read. */
export function warnOfComplaint() {
  const { isComplaint, notice } = snapshot();
  if (isComplaint) console.warn(`hanoi: ${notice}`);
}

/** Runs `job` now or, if it ran within the last `interval`, when that has passed. @param {() => void} job @param {number} interval */
function throttled(job, interval) {
  let timer = 0;
  let last = -Infinity;
  return () => {
    timer ||= window.setTimeout(
      () => {
        timer = 0;
        last = performance.now();
        job();
      },
      Math.max(0, last + interval - performance.now()),
    );
  };
}

/** A fragment that is not a program's text is somebody else's, and stays. @param {string} wanted */
function rewriteAddress(wanted) {
  const keepsFragment = !wanted.includes("#") && !location.hash.startsWith("#source=");
  history.replaceState(null, "", keepsFragment ? wanted + location.hash : wanted);
}

/** @param {() => boolean} isVisible */
export function setUpReports(isVisible) {
  const keep = (now = snapshot()) => keepSession(app, now);
  const keepSoon = throttled(() => {
    if (!embedded) rewriteAddress(address(snapshot().address));
    keep();
  }, ADDRESS_MS);
  addEventListener("pagehide", () => keep());
  addEventListener("beforeunload", (event) => snapshot().unsaved && event.preventDefault());

  const mayTalk = () => isVisible() && (!embedded || document.hasFocus());
  const speak = () => {
    if (mayTalk()) element("spoken").textContent = snapshot().spoken;
  };
  const speakSoon = throttled(speak, SPEECH_MS);
  addEventListener("focus", speakSoon);

  /** @param {Snapshot} now */
  function updateClasses({ interactive, transparent, panel, figure }) {
    const { classList } = document.documentElement;
    const canvas = element("canvas");
    classList.toggle("transparent", transparent);
    classList.toggle("panel", panel);
    classList.toggle("figure", figure);
    const isLockUpToDate = classList.contains("locked") === !interactive;
    if (isLockUpToDate) return;
    classList.toggle("locked", !interactive);
    canvas.inert = !interactive;
  }

  function tell() {
    const before = reported;
    const now = snapshot();
    reported = now;
    const { state } = now;
    /** @param {string} type @param {unknown} detail */
    const emit = (type, detail = state) => {
      dispatchEvent(new CustomEvent(type, { detail }));
      tellHost(type, detail, { place: place(now) });
    };
    updateClasses(now);
    const hasNewWords = now.spoken !== before?.spoken;
    if (now.notice !== before?.notice && mayTalk()) {
      // The words for a refused move begin with its reason, which an alert would only repeat.
      const isSpokenAnyway = hasNewWords && now.notice !== null && now.spoken.startsWith(now.notice);
      element("notice").textContent = isSpokenAnyway ? null : now.notice;
    }
    if (hasNewWords) {
      if (state.playing && !state.shot) speakSoon();
      else speak();
    }
    if (!before) {
      tellHost("ready", state);
      // What a reload has brought back would otherwise be unknown to a page that only listens.
      const restored = { ...state, restored: true };
      const hasGame = state.by_hand && state.played !== "0";
      if (hasGame) emit("hanoi-move", restored);
      if (hasGame && now.finished) emit("hanoi-finish", restored);
      if ((state.shot ?? 1) > 1) emit("hanoi-shot", restored);
      return now;
    }

    const changed =
      now.settings !== before.settings ||
      state.language !== before.state.language ||
      state.playing !== before.state.playing ||
      state.hints !== before.state.hints;
    const moved = (state.clock ?? state).played !== (before.state.clock ?? before.state).played;
    const movedByHand = moved && state.by_hand;
    const shotChanged = state.shot !== before.state.shot;
    const addressChangedAtRest = !state.playing && now.address !== before.address;
    const needsKeeping = changed || movedByHand || shotChanged || addressChangedAtRest;
    if (needsKeeping) keepSoon();
    if (changed) emit("hanoi-change");
    if (state.shot && shotChanged) emit("hanoi-shot");
    if (moved) emit("hanoi-move");
    if (now.refusals > before.refusals) emit("hanoi-illegal", { ...state, reason: now.notice });
    const { attempt, result, error } = now.program ?? {};
    const wasOver = attempt === before.program?.attempt && Boolean(before.program?.result ?? before.program?.error);
    if (!wasOver && (result || error) && mayTalk()) element("notice").textContent = error ?? result?.summary ?? null;
    if (!wasOver && result) emit("hanoi-run", { ...state, ...result });
    const { asking } = state;
    const triesBefore = asking?.id === before.state.asking?.id ? (before.state.asking?.tries ?? 0) : 0;
    if (asking && asking.tries > triesBefore) emit("hanoi-answer", { ...state, ...asking });
    if (now.finished && !before.finished) emit("hanoi-finish");
    return now;
  }

  return { tell, latest: () => reported };
}
