// Runs the program that the app wants run.

import { messageOf } from "./loader.js";
import { Python } from "./python.js";

/** @typedef {{number: number, isStopped: boolean, seconds: number}} Wanted */

/**
 * @param {typeof import("./hanoi.js")} app
 * @param {() => void} onChange called when a run has ended
 * @returns {() => void} call it whenever the app may have changed
 */
export function setUpPrograms(app, onChange) {
  /** @type {Python | undefined} */
  let python;
  /** @type {{number: number, stop: AbortController} | undefined} */
  let current;

  /** @returns {Wanted | null} */
  const wantedRun = () => JSON.parse(app.wanted_run());

  async function startPython() {
    app.report_download(0);
    python = await Python.start((part) => app.report_download(part));
  }

  /** It goes on even if the run that asked for it is stopped. @type {Promise<void> | undefined} */
  let starting;

  /** @param {Wanted} wanted @param {AbortSignal} signal */
  async function run({ number, seconds }, signal) {
    if (!python || python.hasEnded) {
      starting ??= startPython().finally(() => {
        starting = undefined;
        app.report_download(undefined);
      });
      await Promise.race([starting, new Promise((resolve) => signal.addEventListener("abort", resolve))]);
    }
    const order = wantedRun()?.number === number && app.begin_run();
    if (!order) return;
    const end = signal.aborted
      ? { limit: "patience" }
      : await python?.run(order, { seconds, signal, take: app.record_batch });
    app.end_run(JSON.stringify(end));
  }

  function update() {
    const wanted = wantedRun();
    if (current && (wanted?.number !== current.number || wanted.isStopped)) current.stop.abort();
    if (current || !wanted) return;
    current = { number: wanted.number, stop: new AbortController() };
    const running = run(wanted, current.stop.signal).catch((error) => app.fail_run(wanted.number, messageOf(error)));
    if (wanted.isStopped) current.stop.abort();
    running.then(() => {
      current = undefined;
      onChange();
    });
  }

  return update;
}
