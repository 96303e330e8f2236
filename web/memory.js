// Keeps the app's session in the tab, so that a reload loses no set-up, game, list or opened lesson.

import { keptLessonFiles } from "./lesson-files.js";
import { fetchLesson, supplyOwnFiles } from "./lesson.js";
import { figure, ifAllowed, isFigureKnown } from "./storage.js";

const KEY = `hanoi-session:${figure}`;

/** @param {typeof import("./hanoi.js")} app @param {import("./reports.js").Snapshot} now */
export function keepSession(app, { finished }) {
  const couldSpoilAnotherArticle = finished && !isFigureKnown;
  ifAllowed(() => {
    if (couldSpoilAnotherArticle) sessionStorage.removeItem(KEY);
    else sessionStorage.setItem(KEY, JSON.stringify({ search: location.search, session: app.session() }));
  });
}

/**
 * Brings the files that the kept session needs, if it was left at this address.
 * @param {typeof import("./hanoi.js")} app
 * @returns {Promise<() => void>} resumes it; call that once the app has loaded its link
 */
export async function prepareSession(app) {
  /** @type {{search?: string, session?: string}} */
  let kept = {};
  ifAllowed(() => (kept = JSON.parse(sessionStorage.getItem(KEY) ?? "{}")));
  const { search, session } = kept;
  if (search !== location.search || !session) return () => {};

  /** @type {{name: string, text: string | null} | null} */
  const lesson = JSON.parse(session).lesson;
  if (lesson?.text) {
    await supplyOwnFiles(app, new File([lesson.text], lesson.name), await keptLessonFiles());
  } else if (lesson && lesson.name !== new URLSearchParams(search).get("lesson")) {
    await fetchLesson(app, new URLSearchParams({ lesson: lesson.name }).toString());
  }
  return () => ifAllowed(() => app.resume_session(session));
}
