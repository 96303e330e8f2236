// Lets a script run a program, and tells it the verdict.

import { say } from "./messages.js";

/** The call that waits for its verdict. @type {{attempt?: number, resolve: (result: any) => void, reject: (error: Error) => void} | undefined} */
let awaited;

const replaced = () => new DOMException(say("run-was-replaced"), "AbortError");

/**
 * @param {typeof import("./hanoi.js")} app
 * @param {unknown} source
 * @param {() => import("./reports.js").Snapshot} snapshot
 * @returns {Promise<import("./embed.js").RunResult>} it settles at a later call of `settleRun`
 */
export function run(app, source, snapshot) {
  return new Promise((resolve, reject) => {
    if (typeof source !== "string") throw new TypeError(say("run-needs-text"));
    app.send({ type: "run", source: source.toWellFormed() });
    awaited?.reject(replaced());
    awaited = { attempt: snapshot().program?.attempt, resolve, reject };
  });
}

/** @param {import("./reports.js").Snapshot} now */
export function settleRun({ program }) {
  if (!awaited) return;
  if (program?.attempt !== awaited.attempt) awaited.reject(replaced());
  else if (program?.error) awaited.reject(new Error(program.error));
  else if (program?.result) awaited.resolve(program.result);
  else return;
  awaited = undefined;
}
