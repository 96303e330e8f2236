// Starts the app, and offers window.hanoi: to this page's scripts, and by messages to a page that embeds it.

import { answer, settleAnswer } from "./answers.js";
import { setUpDrafts } from "./drafts.js";
import { setUpEditor } from "./editor-mirror.js";
import { frameWasDrawn, record } from "./filming.js";
import { setUpGestures } from "./gestures.js";
import { fetchLesson } from "./lesson.js";
import { element, fail, loadModule, longestSide, messageOf } from "./loader.js";
import { prepareSession } from "./memory.js";
import { say, setUpMessages } from "./messages.js";
import { setUpMirror } from "./mirror.js";
import { setUpPrograms } from "./programs.js";
import { setUpReports, tellHost } from "./reports.js";
import { setUpRequests } from "./requests.js";
import { setUpSound } from "./sound.js";
import { setUpStores } from "./stores.js";
import { embedded, reducedMotion, watchSurroundings } from "./surroundings.js";

const canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));

/** How often the state is reported while the demo plays out of sight. */
const HIDDEN_REPORT_MS = 1000;

/** @type {typeof import("./hanoi.js") | undefined} */
let app;
/** @type {ReturnType<typeof setUpReports> | undefined} */
let reports;
let report = () => {};
/** @typedef {import("./protocol.js").Command | {type: "attributes", query: string}} Call */

/** Calls that wait for the first frame, or for a lesson to be fetched. @type {Call[] | undefined} */
let waiting = [];

/** A browser draws no frame of another origin while that is off screen, so then nothing waits for one. */
let markOffScreen = () => {};
const offScreen = new Promise((resolve) => (markOffScreen = () => resolve(null)));

/** @param {Call} call */
function act(call) {
  if (waiting) {
    waiting.push(call);
    return;
  }
  if (app && (call.type === "set" || call.type === "open")) {
    const downloading = fetchLesson(app, call.query);
    if (downloading) {
      waiting = [];
      downloading.then(() => release(() => app?.send(call)));
      return;
    }
  }
  if (call.type === "attributes") setAttributes(call.query);
  else app?.send(call);
  queueMicrotask(report);
}

/** Shows an error in the demo, for a job whose caller could not catch it. @param {() => unknown} job */
function orComplain(job) {
  try {
    job();
  } catch (error) {
    console.warn(`hanoi: ${messageOf(error)}`);
    act({ type: "complain", message: messageOf(error) });
  }
}

/** Makes the calls that have waited, after `first`. @param {() => unknown} first */
function release(first) {
  const calls = waiting ?? [];
  waiting = undefined;
  orComplain(first);
  for (const call of calls) orComplain(() => act(call));
  report();
}

/**
 * Applies the settings together or, if that is refused, one by one, so that a bad one does not block the others.
 * @param {string} query
 */
function setAttributes(query) {
  try {
    app?.send({ type: "set", query });
  } catch {
    const refusals = [];
    for (const pair of query.split("&")) {
      try {
        app?.send({ type: "set", query: pair });
      } catch (error) {
        refusals.push(messageOf(error));
      }
    }
    if (refusals.length > 0) throw new Error(refusals.join(". "));
  }
}

/** With reduced motion nothing plays until it is asked to. @param {string} query it may end in a fragment */
const calmed = (query) => (reducedMotion.matches ? query.replace(/#|$/, "&paused$&") : query);

const ownLink = () => location.search + (location.hash.startsWith("#source=") ? location.hash : "");

/** The call of `run` that waits for its verdict. @type {{attempt?: number, resolve: (result: any) => void, reject: (error: Error) => void} | undefined} */
let awaitedRun;

/** @param {string} source @returns {Promise<import("./embed.js").RunResult>} */
async function run(source) {
  await window.hanoi.ready;
  if (typeof source !== "string") throw new TypeError(say("run-needs-text"));
  return new Promise((resolve, reject) => {
    app?.send({ type: "run", source: source.toWellFormed() });
    awaitedRun?.reject(new DOMException(say("run-was-replaced"), "AbortError"));
    awaitedRun = { attempt: reports?.snapshot().program?.attempt, resolve, reject };
    report();
  });
}

/** @param {import("./reports.js").ProgramReport | null | undefined} program */
function settleRun(program) {
  if (!awaitedRun) return;
  if (program?.attempt !== awaitedRun.attempt)
    awaitedRun.reject(new DOMException(say("run-was-replaced"), "AbortError"));
  else if (program?.error) awaitedRun.reject(new Error(program.error));
  else if (program?.result) awaitedRun.resolve(program.result);
  else return;
  awaitedRun = undefined;
}

/** An error that trying again would not help. */
class LastingError extends Error {}

async function start() {
  const side = longestSide();
  if (!side) throw new LastingError("This demo needs WebGL2, which this browser lacks or has turned off.");
  const module = (app = await loadModule((part) => tellHost("loading", part)).catch((cause) => {
    throw new Error("The demo could not be downloaded.", { cause });
  }));
  setUpMessages(module);
  const resumeSession = await prepareSession(module);
  await fetchLesson(module, location.search);

  // The window library focuses the canvas, which would scroll the page around an embed.
  canvas.focus = () => {};
  const firstFrame = new Promise((resolve, reject) => {
    /** @param {string} message */
    const stop = (message) => {
      fail(message, true);
      reject(new Error(message));
    };
    canvas.addEventListener("webglcontextlost", () => stop("The graphics were lost."));
    addEventListener("error", ({ error }) => {
      if (error instanceof WebAssembly.RuntimeError) stop("The demo has stopped.");
    });
    // The callback comes from inside a frame, so its work waits until that frame has been drawn.
    module.load(calmed(ownLink()), (drawn) => {
      if (!drawn) return;
      queueMicrotask(() => {
        resolve(null);
        afterFrame();
      });
    });
    const keepStores = setUpStores(module);
    resumeSession();
    const keepDraft = setUpDrafts(module);
    const playSound = setUpSound(module);
    const serveRequests = setUpRequests(module);
    const mirror = setUpMirror(
      module,
      setUpEditor(module, () => queueMicrotask(report)),
    );
    const servePrograms = setUpPrograms(module, () => report());
    let isShown = () => false;
    const updateSound = () => playSound(Boolean(reports?.latest()?.sound) && isShown());
    const { visible, timeFrame } = watchSurroundings(module, side, updateSound);
    isShown = visible;
    reports = setUpReports(module, visible);
    const { report: tell, latest } = reports;
    report = () => {
      if (waiting) return;
      const now = tell();
      settleRun(now.program);
      settleAnswer(now);
      servePrograms();
      keepStores();
      updateSound();
    };
    const afterFrame = () => {
      frameWasDrawn();
      report();
      serveRequests();
      keepDraft();
      mirror();
      timeFrame(latest()?.state.playing ?? false);
    };
    // Out of sight nothing is drawn, but the moves go on.
    setInterval(() => {
      if (latest()?.state.playing && !visible()) report();
    }, HIDDEN_REPORT_MS);
    setUpGestures(module);
    module.run();
  });

  firstFrame.then(
    () => {
      Reflect.deleteProperty(canvas, "focus");
      if (!embedded) canvas.focus({ preventScroll: true });
      element("cover").hidden = true;
      tellHost("drawn");
    },
    () => {},
  );
  await Promise.race([firstFrame, offScreen]);
  release(() => {});
}

/** @param {unknown} value */
const asText = (value) => (Array.isArray(value) && Array.isArray(value[0]) ? JSON.stringify(value) : String(value));

/** @param {unknown} count */
function exactly(count) {
  if (typeof count !== "number" || Math.abs(count) <= Number.MAX_SAFE_INTEGER) return String(count);
  throw new RangeError(`a Number as large as ${count} may have been rounded; pass a string or a BigInt`);
}

window.hanoi = {
  ready: start(),
  play: () => act({ type: "play" }),
  pause: () => act({ type: "pause" }),
  step: (moves = 1) => act({ type: "step", moves: exactly(moves) }),
  seek: (at) => window.hanoi.set({ at }),
  set(settings) {
    if (Array.isArray(settings.versus)) settings = { ...settings, versus: settings.versus.join(";") };
    const pairs = Object.entries(settings).map(([name, value]) => [
      name,
      name === "at" ? exactly(value) : asText(value),
    ]);
    act({ type: "set", query: new URLSearchParams(pairs).toString() });
  },
  run,
  async answer(value) {
    await window.hanoi.ready;
    if (!app || !reports) return false;
    const verdict = answer(app, value, reports.snapshot());
    report();
    return verdict;
  },
  state: () => (reports?.latest() ? reports.snapshot().state : null),
  record: (options = {}) =>
    window.hanoi.ready.then(() => record(/** @type {NonNullable<typeof app>} */ (app), options)),
};

window.hanoi.ready.catch((error) => fail(error.message, !(error instanceof LastingError)));

// A link to another program differs only in its fragment, so the browser loads nothing.
addEventListener("hashchange", () => location.hash.startsWith("#source=") && call("open", ownLink()));

// embed.js calls in here: directly if it may, and otherwise by message.
/** @param {string} method @param {any} argument */
function call(method, argument) {
  if (method === "open") orComplain(() => act({ type: "open", query: calmed(argument) }));
  else if (method === "attributes") orComplain(() => act({ type: "attributes", query: argument }));
  else if (method === "resume") orComplain(() => act({ type: "resumeGame", game: argument }));
  else if (method === "offScreen") markOffScreen();
  else if (method === "focus") canvas.focus({ preventScroll: true });
  else if (["play", "pause", "step", "seek", "set"].includes(method)) Reflect.get(window.hanoi, method)(argument);
  else if (["record", "run", "answer"].includes(method)) {
    Reflect.get(
      window.hanoi,
      method,
    )(argument.value).then(
      (/** @type {unknown} */ result) => tellHost("settled", result, { id: argument.id }),
      (/** @type {Error} */ { name, message }) =>
        tellHost("settled", null, { id: argument.id, error: { name, message } }),
    );
  }
  return reports?.latest() && reports.place();
}
Object.assign(window, { hanoiCall: call });

addEventListener("message", ({ source, data }) => {
  const isFromHost = embedded && source === parent;
  if (isFromHost && typeof data?.hanoi === "string") orComplain(() => call(data.hanoi, data.argument));
});
