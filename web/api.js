// Makes window.hanoi, and serves the same calls to a <hanoi-tower> around the page.

import { answer } from "./answers.js";
import { record } from "./filming.js";
import * as app from "./hanoi.js";
import { fetchLesson, isAddress, lessonIn } from "./lesson.js";
import { element, messageOf } from "./loader.js";
import { isReporting, place, snapshot, warnOfComplaint } from "./reports.js";
import { run } from "./runs.js";
import { calmed, embedded, tellHost } from "./surroundings.js";
import { abandonDownload, awaitDownload, inTurn, isAwaitingDownload, orComplain } from "./turns.js";

/** @typedef {import("./protocol.js").Command} Command */

/** @param {unknown} value */
const asText = (value) => (Array.isArray(value) && Array.isArray(value[0]) ? JSON.stringify(value) : String(value));

/** @param {unknown} count */
function exactly(count) {
  if (typeof count !== "number" || Math.abs(count) <= Number.MAX_SAFE_INTEGER) return String(count);
  throw new RangeError(`a Number as large as ${count} may have been rounded; pass a string or a BigInt`);
}

/** @param {import("./embed.js").HanoiSettings} settings */
function queryOf(settings) {
  if (Array.isArray(settings.versus)) settings = { ...settings, versus: settings.versus.join(";") };
  const pairs = Object.entries(settings).map(([name, value]) => [name, name === "at" ? exactly(value) : asText(value)]);
  return new URLSearchParams(pairs).toString();
}

/**
 * Applies the settings together or, if that is refused, one by one, so that a bad one does not block the others.
 * @param {string} query
 */
function setAttributes(query) {
  try {
    app.send({ type: "set", query });
  } catch {
    const refusals = [];
    for (const pair of query.split("&")) {
      try {
        app.send({ type: "set", query: pair });
      } catch (error) {
        refusals.push(messageOf(error));
      }
    }
    if (refusals.length > 0) throw new Error(refusals.join(". "));
  }
}

/**
 * @param {Promise<void>} started resolves when calls no longer wait for the first frame
 * @param {{afterCall: () => void, onOffScreen: () => void}} page
 */
export function offerApi(started, { afterCall, onOffScreen }) {
  /** @param {() => unknown} job */
  const doNow = (job) => {
    try {
      job();
    } finally {
      afterCall();
    }
  };

  /** @param {Command} command */
  function obey(command) {
    doNow(() => app.send(command));
    if (command.type === "open") warnOfComplaint();
  }

  /** @param {Command & {query: string}} command it may name a lesson */
  function change(command) {
    const lesson = lessonIn(command.query);
    const replacesAll = lesson !== undefined || command.type === "open";
    if (replacesAll) abandonDownload();
    /** @param {AbortSignal} signal */
    const fetchFiles = (signal) => fetchLesson(app, command.query, signal);
    inTurn(() => (isAddress(lesson) ? awaitDownload(fetchFiles, () => obey(command)) : obey(command)));
  }

  /** What is on screen obeys at once, and so will the lesson that is on its way. @param {"play" | "pause"} type */
  function playOrPause(type) {
    if (isAwaitingDownload()) obey({ type });
    inTurn(() => obey({ type }));
  }

  /** A call with a result. It rejects if the demo cannot start. @template T @param {() => T | Promise<T>} job @returns {Promise<T>} */
  const ask = (job) =>
    new Promise((resolve, reject) => {
      started.catch(reject);
      inTurn(() => doNow(() => resolve(job())));
    });

  /** @type {import("./embed.js").Hanoi} */
  const hanoi = {
    ready: started.then(() => ask(() => {})),
    play: () => playOrPause("play"),
    pause: () => playOrPause("pause"),
    step(count = 1) {
      const moves = exactly(count);
      inTurn(() => obey({ type: "step", moves }));
    },
    seek(at) {
      const place = exactly(at);
      inTurn(() => obey({ type: "seek", place }));
    },
    set: (settings) => change({ type: "set", query: queryOf(settings) }),
    run: (source) => ask(() => run(app, source, snapshot)),
    answer: (value) => ask(() => answer(app, value, snapshot())),
    state: () => (isReporting() ? snapshot().state : null),
    record: (options = {}) => ask(() => record(app, options)),
  };

  /** @param {(value: any) => Promise<unknown>} method */
  const replying =
    (method) =>
    (/** @type {{value: unknown, id: number}} */ { value, id }) =>
      method(value).then(
        (result) => tellHost("settled", result, { id }),
        ({ name, message }) => tellHost("settled", null, { id, error: { name, message } }),
      );

  /** @type {Record<string, (argument: any) => unknown>} */
  const forElement = {
    play: hanoi.play,
    pause: hanoi.pause,
    step: hanoi.step,
    seek: hanoi.seek,
    set: hanoi.set,
    run: replying(hanoi.run),
    answer: replying(hanoi.answer),
    record: replying(hanoi.record),
    catchUp: replying(() => ask(hanoi.state)),
    open: (query) => orComplain(() => change({ type: "open", query: calmed(query) })),
    attributes: (query) => orComplain(() => inTurn(() => doNow(() => setAttributes(query)))),
    resume: (game) => orComplain(() => inTurn(() => obey({ type: "resumeGame", game }))),
    offScreen: onOffScreen,
    focus: () => element("canvas").focus({ preventScroll: true }),
  };

  /** The element calls this directly if it may, and otherwise by message. @param {string} method @param {unknown} argument */
  function hanoiCall(method, argument) {
    if (Object.hasOwn(forElement, method)) forElement[method]?.(argument);
    return isReporting() ? place() : undefined;
  }
  addEventListener("message", ({ source, data }) => {
    const isFromHost = embedded && source === parent;
    if (isFromHost && typeof data?.hanoi === "string") orComplain(() => hanoiCall(data.hanoi, data.argument));
  });
  Object.assign(window, { hanoi, hanoiCall });
  return hanoiCall;
}
