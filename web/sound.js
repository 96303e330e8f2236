// Plays the clips that the app makes, and has the browser read out a lesson that has no recordings.

import { RATE } from "./lesson.js";
import { say } from "./messages.js";
import { isEnglishBrowser } from "./surroundings.js";

/** In seconds: how far ahead clips are scheduled. Slow frames keep this script waiting, so then it looks further. */
const LEAST_AHEAD = 0.08;
const MOST_AHEAD = 0.45;
const INTERVAL_MS = 25;
/** The longest gap between updates is multiplied by this at each one, so that a slow frame is forgotten in time. */
const GAP_DECAY = 0.99;
/** In samples: the time that a clip needs to reach the speaker. */
const LATENCY = 0.02 * RATE;
/** In samples: how far the app's clock and the speaker's may drift apart. */
const DRIFT = 0.05 * RATE;
/** The longest that a shot waits for its speech: a fixed time, and more for each character. */
const SPEECH_BASE_MS = 2000;
const SPEECH_MS_PER_CHARACTER = 120;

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
    const utterance = shot ? new SpeechSynthesisUtterance(shot.words) : undefined;
    current = utterance;
    app.hold_shot(Boolean(utterance));
    if (!utterance) return;
    const release = () => utterance === current && app.hold_shot(false);
    Object.assign(utterance, { lang: shot.language, onend: release, onerror: release });
    // Some voices never say that they have finished.
    patience = window.setTimeout(release, SPEECH_BASE_MS + SPEECH_MS_PER_CHARACTER * shot.words.length);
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
  let isWanted = false;
  let hasAsked = false;
  let timer = 0;
  let offset = Infinity;
  let last = 0;
  let longestGap = 0;

  /** @param {AudioContext} context */
  function schedule(context) {
    const time = performance.now() / 1000;
    longestGap = Math.max(GAP_DECAY * longestGap, timer ? time - last : 0);
    last = time;
    const ahead = Math.min(MOST_AHEAD, Math.max(LEAST_AHEAD, 2 * longestGap));
    const [now, goesOn, ...clips] = app.listen(ahead);
    // The offset is from the app's clock to the speaker's. It changes only when it must, so that the rhythm is exact.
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
    const needsGesture = isWanted && !isOn;
    if (needsGesture && !hasAsked) {
      hasAsked = true;
      app.send({ type: "tell", message: say("click-for-sound") });
    }
    // Without this an iPhone in silent mode plays nothing. With it, it stops other music, so it is set only for now.
    const session = Reflect.get(navigator, "audioSession");
    const kind = isOn ? "playback" : "auto";
    if (session && (isOn || context) && session.type !== kind) session.type = kind;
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
    const goesOn = isOn && context?.state === "running" && schedule(context);
    timer = goesOn ? window.setTimeout(update, INTERVAL_MS) : 0;
  }

  for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, update, { capture: true });
  return (wanted) => {
    isWanted = wanted;
    update();
  };
}
