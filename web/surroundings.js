// Tells the app where it is running, and lightens its load when frames are slow.

import { element } from "./loader.js";

export const embedded = window.parent !== window;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
export const touch = matchMedia("(pointer: coarse)");
export const isEnglishBrowser = /^en\b/i.test(navigator.language);

/** @param {string} type @param {unknown} [detail] @param {object} [more] */
export function tellHost(type, detail, more) {
  if (embedded) parent.postMessage({ hanoi: type, detail, ...more }, "*");
}

/** With reduced motion nothing plays until it is asked to. @param {string} query it may end in a fragment */
export const calmed = (query) => (reducedMotion.matches ? query.replace(/#|$/, "&paused$&") : query);

/** More device pixels to a CSS pixel than this cost much and show little. */
const MAX_RATIO = 2;
/** When the median of so many frames takes longer, quality and then resolution go down a step. */
const SLOW_MS = 50;
const SAMPLE = 30;
const RESOLUTIONS = [1, 0.75, 0.6];

/**
 * @param {typeof import("./hanoi.js")} app
 * @param {number} longestSide
 * @param {() => void} onChange
 * @returns {{visible: () => boolean, timeFrame: (playing: boolean) => void}}
 */
export function watchSurroundings(app, longestSide, onChange) {
  let inView = true;
  let step = 0;
  let isResting = true;
  let last = 0;
  /** @type {number[]} */
  let times = [];
  const visible = () => inView && !document.hidden;

  function update() {
    const ratio = Math.min(devicePixelRatio, MAX_RATIO) * (RESOLUTIONS[isResting ? 0 : step] ?? 1);
    const density = Math.min(ratio, (longestSide - 2) / Math.max(innerWidth, innerHeight)) / devicePixelRatio;
    element("stage").style.setProperty("--density", String(density));
    app.surroundings(visible(), embedded, reducedMotion.matches, touch.matches, density, innerWidth);
    last = 0;
    onChange();
  }

  /** @param {boolean} playing */
  function timeFrame(playing) {
    const now = performance.now();
    // At rest there is time to draw every pixel.
    const hasStartedOrStopped = isResting === playing;
    if (hasStartedOrStopped) {
      isResting = !playing;
      if (step > 0) update();
    }
    if (playing && last) times.push(now - last);
    last = playing ? now : 0;
    if (times.length < SAMPLE) return;
    const slow = (times.sort((a, b) => a - b)[SAMPLE / 2] ?? 0) > SLOW_MS;
    times = [];
    if (!slow) return;
    const hasLoweredQuality = app.lower_quality();
    const hasLowerResolution = step + 1 < RESOLUTIONS.length;
    if (!hasLoweredQuality && hasLowerResolution) {
      step += 1;
      update();
    }
  }

  // Under device emulation this size is in CSS pixels. Without it the window library multiplies by the pixel ratio.
  Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  document.documentElement.classList.toggle("embedded", embedded);
  new IntersectionObserver((entries) => {
    inView = entries.at(-1)?.isIntersecting ?? true;
    update();
  }).observe(element("stage"));
  addEventListener("resize", update);
  document.addEventListener("visibilitychange", update);
  for (const query of [reducedMotion, touch]) query.addEventListener("change", update);
  update();
  return { visible, timeFrame };
}
