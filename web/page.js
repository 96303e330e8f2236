// Starts the app, offers window.hanoi, and keeps the address bar, the live region and an embedding page informed.

import { setUpControls } from "./controls.js";
import { fetchLesson } from "./lesson.js";
import { element, fail, loadModule, longestSide } from "./loader.js";
import { setUpSound } from "./sound.js";
import { embedded, reducedMotion, watchSurroundings } from "./surroundings.js";

/**
 * @typedef {import("./embed.js").HanoiState} State
 * @typedef {{state: Omit<State, "playing">, playing: boolean, finished: boolean, link: string, settings: string,
 *   sound: boolean, spoken: string, notice: string | null}} Snapshot
 */

/** Browsers limit how often the address may change, and a screen reader needs time to speak. */
const ADDRESS_MS = 500;
const SPEECH_MS = 2500;

const canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
/** @type {typeof import("./hanoi.js") | undefined} */
let app;
/** Calls made before the first frame. @type {[string, string][] | undefined} */
let waiting = [];
/** @type {Snapshot | undefined} */
let reported;
/** @type {((isOn: boolean) => void) | undefined} */
let updateSound;

/** @returns {Snapshot} */
const snapshot = () => JSON.parse(app?.snapshot() ?? "null");

/** @param {string} query */
const address = (query) => location.href.replace(/[?#].*/, "") + (query && `?${query}`);

/** @param {string} type @param {unknown} detail */
function emit(type, detail) {
  if (type.startsWith("hanoi-")) dispatchEvent(new CustomEvent(type, { detail }));
  if (embedded) parent.postMessage({ hanoi: type, detail }, "*");
}

/** Runs `job` now or, if it ran within the last `interval`, when that has passed. @param {() => void} job @param {number} interval */
function throttled(job, interval) {
  let timer = 0;
  let last = -Infinity;
  return () => {
    timer ||= window.setTimeout(
      () => {
        [timer, last] = [0, performance.now()];
        job();
      },
      Math.max(0, last + interval - performance.now()),
    );
  };
}

const followInAddressBar = throttled(() => {
  const { playing, link, settings, finished } = snapshot();
  if (!embedded) history.replaceState(null, "", address(playing || finished ? settings : link) + location.hash);
}, ADDRESS_MS);

const speak = throttled(() => (element("spoken").textContent = snapshot().spoken), SPEECH_MS);

function report() {
  const [before, now] = [reported, (reported = snapshot())];
  const state = { ...now.state, playing: now.playing };
  updateSound?.(now.sound);
  if (now.notice !== before?.notice) element("notice").textContent = now.notice;
  if (now.spoken !== before?.spoken) speak();
  if (!before) return emit("ready", state);
  const changed = now.settings !== before.settings || now.playing !== before.playing;
  if (changed || (!now.playing && now.link !== before.link)) followInAddressBar();
  if (changed) emit("hanoi-change", state);
  if (now.state.played !== before.state.played) emit("hanoi-move", state);
  if (now.finished && !before.finished) emit("hanoi-finish", state);
}

/** @param {string} name @param {string} text */
function act(name, text = "") {
  if (waiting) return void waiting.push([name, text]);
  app?.act(name, text);
  queueMicrotask(report);
}

/** A call from nobody who could catch its refusal: that is shown instead. @param {string} name @param {string} text */
function actOrComplain(name, text) {
  try {
    act(name, text);
  } catch (error) {
    act("complain", error instanceof Error ? error.message : String(error));
  }
}

/** With reduced motion nothing plays until it is asked to. @param {string} query */
const calmed = (query) => (reducedMotion.matches ? `${query}&paused` : query);

async function start() {
  const side = longestSide();
  if (!side) throw new Error("This demo needs WebGL2, which this browser lacks or has turned off.");
  const module = (app = await loadModule().catch((cause) => {
    throw new Error("The demo could not be downloaded. Reload the page to try again.", { cause });
  }));
  const serveRequests = setUpControls(module, () => address(snapshot().link));
  await fetchLesson(module, location.search);

  // The window library focuses the canvas, which would scroll the page around an embed.
  canvas.focus = () => {};
  await new Promise((resolve, reject) => {
    /** @param {string} message */
    const stop = (message) => (fail(message), reject(new Error(message)));
    canvas.addEventListener("webglcontextlost", () => stop("The graphics were lost. Reload the page to go on."));
    addEventListener("error", ({ error }) => {
      if (error instanceof WebAssembly.RuntimeError) stop("The demo has stopped. Reload the page to try again.");
    });
    // The callback comes from inside a frame, so its work waits until that frame has been drawn.
    module.load(calmed(location.search), (drawn) => {
      if (drawn) queueMicrotask(() => (waiting ? resolve(null) : afterFrame()));
    });
    const playSound = setUpSound(module);
    const { visible, timeFrame } = watchSurroundings(module, side, () => updateSound?.(reported?.sound ?? false));
    updateSound = (isOn) => playSound(isOn && visible());
    const afterFrame = () => {
      report();
      serveRequests();
      timeFrame(reported?.playing ?? false);
    };
    // Out of sight nothing is drawn, but the moves go on.
    setInterval(() => reported?.playing && !visible() && report(), 1000);
    module.run();
  });

  Reflect.deleteProperty(canvas, "focus");
  canvas.addEventListener("pointerdown", () => canvas.focus({ preventScroll: true }));
  if (!embedded) canvas.focus({ preventScroll: true });
  element("cover").hidden = true;
  element("keyboard").hidden = false;
  const calls = waiting ?? [];
  waiting = undefined;
  for (const [name, text] of calls) actOrComplain(name, text);
  report();
}

/** @param {unknown} value */
const asText = (value) => (Array.isArray(value) && Array.isArray(value[0]) ? JSON.stringify(value) : String(value));

window.hanoi = {
  ready: start(),
  play: () => act("play"),
  pause: () => act("pause"),
  step: (moves = 1) => act("step", String(moves)),
  seek: (at) => window.hanoi.set({ at }),
  set(settings) {
    if (Array.isArray(settings.versus)) settings = { ...settings, versus: settings.versus.join(";") };
    act("set", new URLSearchParams(Object.entries(settings).map(([name, value]) => [name, asText(value)])).toString());
  },
  state() {
    const now = waiting ? null : snapshot();
    return now && { ...now.state, playing: now.playing };
  },
};

window.hanoi.ready.catch((error) => {
  fail(error.message);
  emit("failed", error.message);
});

/** How many times the demo has been started afresh. Only the last of several that are on their way counts. */
let openings = 0;

/** @param {string} query */
async function open(query) {
  const opening = (openings += 1);
  const downloading = app && fetchLesson(app, query);
  if (downloading) await downloading;
  if (opening === openings) actOrComplain("open", calmed(query));
}

// embed.js calls in here: directly if it may, and otherwise by message.
/** @param {string} method @param {string | undefined} argument */
function call(method, argument) {
  if (method === "open") open(argument ?? "");
  else if (method === "attributes") actOrComplain("set", argument ?? "");
  else if (["play", "pause", "step", "seek", "set"].includes(method)) Reflect.get(window.hanoi, method)(argument);
}
Object.assign(window, { hanoiCall: call });

addEventListener("message", ({ source, data }) => {
  if (!embedded || source !== parent || typeof data?.hanoi !== "string") return;
  try {
    call(data.hanoi, data.argument);
  } catch (error) {
    act("complain", error instanceof Error ? error.message : String(error));
  }
});
