// Plays the clips that the app makes, and has the browser read out a lesson that has no recordings.

import { RATE } from "./lesson.js";
import { say } from "./messages.js";
import { isEnglishBrowser } from "./surroundings.js";

/** In seconds: how far ahead the app is heard. Slow frames keep this script waiting, so then it looks further. */
const [LEAST_AHEAD, MOST_AHEAD] = [0.08, 0.45];
const INTERVAL_MS = 25;
/** In samples: the time that a clip needs to reach the speaker, and how far the two clocks may drift apart. */
const [LATENCY, DRIFT] = [0.02 * RATE, 0.05 * RATE];

/** @param {typeof import("./hanoi.js")} app @returns {(isOn: boolean) => void} */
function narrator(app) {
  let script = "null";
  let patience = 0;
  /** @type {SpeechSynthesisUtterance | undefined} */
  let current;
  return (isOn) => {
    const next = isOn && "speechSynthesis" in window ? app.script(isEnglishBrowser) : "null";
    if (next === script) return;
    script = next;
    if (current) speechSynthesis.cancel();
    clearTimeout(patience);
    const shot = JSON.parse(script);
    const utterance = (current = shot ? new SpeechSynthesisUtterance(shot.words) : undefined);
    app.hold_shot(Boolean(utterance));
    if (!utterance) return;
    const release = () => utterance === current && app.hold_shot(false);
    Object.assign(utterance, { lang: shot.language, onend: release, onerror: release });
    // Some voices never say that they have finished.
    patience = window.setTimeout(release, 2000 + 120 * shot.words.length);
    speechSynthesis.speak(utterance);
  };
}

/**
 * @param {typeof import("./hanoi.js")} app
 * @returns {(isWanted: boolean) => void} call it whenever anything may have changed
 */
export function setUpSound(app) {
  const narrate = narrator(app);
  /** @type {AudioContext | undefined} */
  let context;
  /** Everything passes through this, so that it can be cut off. @type {GainNode | undefined} */
  let output;
  let [isWanted, hasAsked, timer, offset, last, longestGap] = [false, false, 0, Infinity, 0, 0];

  /** @param {AudioContext} context */
  function schedule(context) {
    const time = performance.now() / 1000;
    longestGap = Math.max(0.99 * longestGap, timer ? time - last : 0);
    last = time;
    const [now, goesOn, ...clips] = app.listen(Math.min(MOST_AHEAD, Math.max(LEAST_AHEAD, 2 * longestGap)));
    // From the app's clock to the speaker's. It stays the same as long as it can, so that the rhythm is exact.
    const measured = Math.round(context.currentTime * RATE + LATENCY - now);
    if (Math.abs(measured - offset) > DRIFT) offset = measured;
    output ??= new GainNode(context);
    output.connect(context.destination);
    for (const [start, ...sides] of clips) {
      const buffer = context.createBuffer(2, sides[0].length, RATE);
      sides.forEach((samples, side) => buffer.copyToChannel(samples, side));
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(output);
      source.start(Math.max(0, start + offset) / RATE);
    }
    return goesOn;
  }

  function update() {
    clearTimeout(timer);
    const isOn = isWanted && (navigator.userActivation?.hasBeenActive ?? true);
    if (isWanted && !isOn && !hasAsked) {
      hasAsked = true;
      app.send({ type: "tell", message: say("click-for-sound") });
    }
    if (isOn && !context) {
      context = new AudioContext({ sampleRate: RATE });
      context.addEventListener("statechange", update);
    }
    if (isOn && context?.state !== "running") context?.resume();
    if (!isOn && context?.state === "running") {
      output?.disconnect();
      output = undefined;
      context.suspend();
    }
    narrate(isOn);
    timer = isOn && context?.state === "running" && schedule(context) ? window.setTimeout(update, INTERVAL_MS) : 0;
  }

  for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, update, { capture: true });
  return (wanted) => {
    isWanted = wanted;
    update();
  };
}
