// Lets a script answer the question on screen, and tells it how that went.

import { say } from "./messages.js";

/** @typedef {import("./reports.js").Snapshot} Snapshot */

/** @type {{before: NonNullable<Snapshot["state"]["asking"]>, resolve: (isRight: boolean) => void, reject: (error: Error) => void} | undefined} */
let awaited;

/**
 * @param {typeof import("./hanoi.js")} app
 * @param {unknown} value
 * @param {Snapshot} now
 * @returns {Promise<boolean>} it settles at a later call of `settleAnswer`
 */
export function answer(app, value, { state }) {
  return new Promise((resolve, reject) => {
    app.send({ type: "answer", value: [value].flat().join("\n").toWellFormed() });
    awaited?.reject(new DOMException(say("run-was-replaced"), "AbortError"));
    awaited = state.asking ? { before: state.asking, resolve, reject } : undefined;
  });
}

/** @param {Snapshot} now */
export function settleAnswer({ state: { asking }, isJudging }) {
  if (!awaited || isJudging) return;
  const isCounted = asking?.id === awaited.before.id && asking.tries > awaited.before.tries;
  if (isCounted) awaited.resolve(Boolean(asking.right));
  else awaited.reject(new Error(asking?.reply ?? say("answer-was-not-judged")));
  awaited = undefined;
}
