// Keeps the app's session in the tab, so that a reload loses no set-up, game, list or opened lesson.

import { keptLessonFiles } from "./lesson-files.js";
import { fetchLesson, supplyOwnFiles } from "./lesson.js";
import { figure, ifAllowed, isFigureKnown } from "./storage.js";

const KEY = `hanoi-session:${figure}`;

const addressNow = () => location.search + location.hash;

const isReload = () =>
  performance
    .getEntriesByType("navigation")
    .some((entry) => entry instanceof PerformanceNavigationTiming && entry.type === "reload");

/** @param {typeof import("./hanoi.js")} app @param {import("./reports.js").Snapshot} now */
export function keepSession(app, { finished }) {
  const couldSpoilAnotherArticle = finished && !isFigureKnown;

  ifAllowed(() => {
    if (couldSpoilAnotherArticle) sessionStorage.removeItem(KEY);
    else sessionStorage.setItem(KEY, JSON.stringify({ address: addressNow(), session: app.session() }));
  });
}

/**
 * Brings the files that the kept session needs, if it was left at this address.
 * @param {typeof import("./hanoi.js")} app
 * @returns {Promise<() => void>} resumes it; call that once the app has loaded its link
 */
export async function prepareSession(app) {
  /** @type {{address?: string, session?: string}} */
  let kept = {};
  ifAllowed(() => (kept = JSON.parse(sessionStorage.getItem(KEY) ?? "{}")));
  const { address, session } = kept;
  // The address may have been rewritten after the reload set out.
  const wasLeftHere = address === addressNow() || isReload();
  if (!wasLeftHere || !session) return () => {};

  /** @type {{name: string, text: string | null} | null} */
  const lesson = JSON.parse(session).lesson;
  if (lesson?.text) {
    await supplyOwnFiles(app, new File([lesson.text], lesson.name), await keptLessonFiles());
  } else if (lesson && lesson.name !== new URLSearchParams(location.search).get("lesson")) {
    await fetchLesson(app, new URLSearchParams({ lesson: lesson.name }).toString());
  }
  return () => ifAllowed(() => app.resume_session(session));
}
