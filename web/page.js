// Starts the app, and joins it to the page.

import { settleAnswer } from "./answers.js";
import { offerApi } from "./api.js";
import { setUpDrafts } from "./drafts.js";
import { setUpEditor } from "./editor-mirror.js";
import { frameWasDrawn } from "./filming.js";
import { firstLanguage, usualLanguage } from "./first-language.js";
import { setUpGestures } from "./gestures.js";
import * as app from "./hanoi.js";
import { loadLanguage, setUpLanguages } from "./languages.js";
import { fetchLesson, fetchTranslation } from "./lesson.js";
import { element, fail, loadModule, longestSide, messageOf, showProgress } from "./loader.js";
import { prepareSession } from "./memory.js";
import { say, setUpMessages } from "./messages.js";
import { setUpMirror } from "./mirror.js";
import { setUpPrograms } from "./programs.js";
import { setUpReports, warnOfComplaint } from "./reports.js";
import { setUpRequests } from "./requests.js";
import { settleRun } from "./runs.js";
import { setUpSound } from "./sound.js";
import { setUpStores } from "./stores.js";
import { calmed, embedded, tellHost, watchSurroundings } from "./surroundings.js";
import { startTurns } from "./turns.js";

const canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));

/** How often the state is reported while the demo plays out of sight. */
const HIDDEN_REPORT_MS = 1000;

/** Nothing is reported before the first frame. */
let report = () => {};
let serveRequests = () => {};

/** A browser draws no frame of another origin while that is off screen, so then nothing waits for one. */
let onOffScreen = () => {};
const offScreen = new Promise((resolve) => (onOffScreen = () => resolve(null)));

const ownLink = () => location.search + (location.hash.startsWith("#source=") ? location.hash : "");

/** An error that trying again would not help. */
class LastingError extends Error {}

/** Sets up all that follows the app's state. @param {number} side the longest that can be drawn */
function connect(side) {
  const keepDraft = setUpDrafts(app);
  const playSound = setUpSound(app);
  serveRequests = setUpRequests(app);
  const editor = setUpEditor(app, () => queueMicrotask(report));
  const mirror = setUpMirror(app, editor);
  const servePrograms = setUpPrograms(app, () => report());
  const serveLanguages = setUpLanguages(
    (address) => fetchTranslation(app, address),
    () => report(),
  );
  let isShown = () => false;
  const { tell, latest } = setUpReports(() => isShown());
  const updateSound = () => playSound(Boolean(latest()?.sound) && isShown());
  const { visible, timeFrame } = watchSurroundings(app, side, updateSound);
  isShown = visible;
  // Out of sight nothing is drawn, but the moves go on.
  setInterval(() => {
    if (latest()?.state.playing && !visible()) report();
  }, HIDDEN_REPORT_MS);
  setUpGestures(app);
  return {
    reportState() {
      const now = tell();
      settleRun(now);
      settleAnswer(now);
      servePrograms();
      serveLanguages(now);
      updateSound();
    },
    afterFrame() {
      frameWasDrawn();
      report();
      serveRequests();
      keepDraft();
      mirror();
      timeFrame(latest()?.state.playing ?? false);
    },
  };
}

/** Rejects, and shows the poster again, if the app can't go on. @returns {Promise<never>} */
function breakdown() {
  return new Promise((_, reject) => {
    /** @param {string} message */
    const stop = (message) => {
      fail(message, true);
      reject(new Error(message));
    };
    canvas.addEventListener("webglcontextlost", () => stop(say("cover-graphics-lost")));
    addEventListener("error", ({ error }) => {
      if (error instanceof WebAssembly.RuntimeError) stop(say("cover-stopped"));
    });
  });
}

function uncover() {
  Reflect.deleteProperty(canvas, "focus");
  if (!embedded) canvas.focus({ preventScroll: true });
  element("cover").hidden = true;
  tellHost("drawn");
}

async function start() {
  const side = longestSide();
  if (!side) throw new LastingError(say("cover-needs-webgl"));
  const module = loadModule();
  // Without its language the page begins in English, and then asks for it again.
  const language = loadLanguage(firstLanguage, module).then(
    () => firstLanguage,
    () => "en",
  );
  await module.catch((cause) => {
    console.warn(`hanoi: hanoi_bg.wasm could not be downloaded: ${messageOf(cause)}`);
    throw new Error(say("cover-not-downloaded"), { cause });
  });
  setUpMessages(app);
  app.begin_in_language(await language);
  showProgress(null);
  const resumeSession = await prepareSession(app);
  await fetchLesson(app, location.search);

  // The window library focuses the canvas, which would scroll the page around an embed.
  canvas.focus = () => {};
  let onFirstFrame = () => {};
  const firstFrame = new Promise((resolve) => (onFirstFrame = () => resolve(null))).then(uncover);
  // The callback comes from inside a frame, so its work waits until that frame has been drawn.
  app.load(calmed(ownLink()), usualLanguage, (drawn) => {
    if (!drawn) return;
    queueMicrotask(() => {
      onFirstFrame();
      afterFrame();
    });
  });
  warnOfComplaint();
  const keepStores = setUpStores(app);
  resumeSession();
  const { reportState, afterFrame } = connect(side);
  const failure = breakdown();
  app.run();
  tellHost("running");
  await Promise.race([firstFrame, offScreen, failure]);

  report = () => {
    reportState();
    keepStores();
  };
  serveRequests();
  report();
  startTurns();
}

function afterCall() {
  // A call may have named a program, for which the next call must wait.
  serveRequests();
  queueMicrotask(report);
}

const call = offerApi(start(), { afterCall, onOffScreen });
window.hanoi.ready.catch((error) => fail(error.message, !(error instanceof LastingError)));

// A link to another program differs only in its fragment, so the browser loads nothing.
addEventListener("hashchange", () => location.hash.startsWith("#source=") && call("open", ownLink()));
