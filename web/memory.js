// Keeps the app's session in the tab, so that a reload loses no set-up, game, list or opened lesson.

import { keptLessonFiles } from "./lesson-files.js";
import { fetchLesson, supplyOwnFiles } from "./lesson.js";
import { figure, ifAllowed, isFigureKnown } from "./storage.js";

const KEY = `hanoi-session:${figure}`;

/** The address may be rewritten after a reload has set out for the former one, so the session is kept for both. */
let address = { search: location.search, formerSearch: location.search };

const isReload = () =>
  performance
    .getEntriesByType("navigation")
    .some((entry) => entry instanceof PerformanceNavigationTiming && entry.type === "reload");

/** @param {typeof import("./hanoi.js")} app @param {import("./reports.js").Snapshot} now */
export function keepSession(app, { finished }) {
  const couldSpoilAnotherArticle = finished && !isFigureKnown;
  if (location.search !== address.search) address = { search: location.search, formerSearch: address.search };
  ifAllowed(() => {
    if (couldSpoilAnotherArticle) sessionStorage.removeItem(KEY);
    else sessionStorage.setItem(KEY, JSON.stringify({ ...address, session: app.session() }));
  });
}

/**
 * Brings the files that the kept session needs, if it was left at this address.
 * @param {typeof import("./hanoi.js")} app
 * @returns {Promise<() => void>} resumes it; call that once the app has loaded its link
 */
export async function prepareSession(app) {
  /** @type {{search?: string, formerSearch?: string, session?: string}} */
  let kept = {};
  ifAllowed(() => (kept = JSON.parse(sessionStorage.getItem(KEY) ?? "{}")));
  const { search, formerSearch, session } = kept;
  const wasLeftHere = search === location.search || (isReload() && formerSearch === location.search);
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
