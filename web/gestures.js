// Shares keys, the wheel and swipes between the demo and the page round it, so that none acts on both.

import { element, isInEditor } from "./loader.js";
import { embedded, tellHost, touch } from "./surroundings.js";

const canvas = element("canvas");

/** These scroll the page around the demo, unless the demo has a use for them. */
const SCROLLING_KEYS = [" ", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End", "PageUp", "PageDown"];

/** A finger has shown where it is going after this many pixels. */
const SLACK = 8;

/** A wheel event's delta is clamped to this, either way, before it zooms. */
const MAX_WHEEL_DELTA = 25;
/** This much delta zooms by a factor of e. */
const WHEEL_ZOOM_SCALE = 100;

/** @param {number} delta */
function zoomFactor(delta) {
  const clamped = Math.max(-MAX_WHEEL_DELTA, Math.min(MAX_WHEEL_DELTA, delta));
  return Math.exp(-clamped / WHEEL_ZOOM_SCALE);
}

/** @param {typeof import("./hanoi.js")} app */
export function setUpGestures(app) {
  const has = (/** @type {string} */ name) => document.documentElement.classList.contains(name);
  canvas.addEventListener("keydown", (event) => {
    const isPlain = !event.altKey && !event.ctrlKey && !event.metaKey;
    const wouldScroll = SCROLLING_KEYS.includes(event.key) && isPlain;
    if (!wouldScroll || has("locked")) return;
    const isUsed = has("panel") || app.uses_key(event.key);
    // Chromium passes the other keys on to the page around a frame, but not Space.
    const isForHost = !isUsed && event.key === " " && has("hosted");
    if (isForHost) tellHost("scroll", event.shiftKey ? -1 : 1);
    if (isUsed || isForHost) event.preventDefault();
  });
  // Tab is the browser's alone. The overlay would move a focus of its own, which then took Space and the arrows.
  for (const name of /** @type {const} */ (["keydown", "keyup"])) {
    addEventListener(name, (event) => event.key === "Tab" && !isInEditor(event) && event.stopPropagation(), {
      capture: true,
    });
  }

  // A trackpad's pinch arrives as the wheel with Ctrl and no key press, or in Safari as a gesture.
  /** @param {Event} event @param {number} factor */
  const zoom = (event, factor) => {
    event.preventDefault();
    event.stopPropagation();
    app.send({ type: "zoom", factor });
  };
  /** @param {WheelEvent} event */
  function onWheel(event) {
    if (has("locked") || isInEditor(event)) return;
    if (event.ctrlKey) zoom(event, zoomFactor(event.deltaY));
    else if (has("panel")) event.preventDefault();
    else if (embedded) event.stopPropagation();
  }
  addEventListener("wheel", onWheel, { capture: true, passive: false });
  let lastScale = 1;
  canvas.addEventListener("gesturestart", () => (lastScale = 1));
  canvas.addEventListener("gesturechange", (event) => {
    const scale = Number(Reflect.get(event, "scale"));
    if (!touch.matches) zoom(event, scale / lastScale);
    lastScale = scale;
  });

  canvas.addEventListener("pointerdown", () => canvas.focus({ preventScroll: true }));
  if (embedded) holdBackSwipes(() => has("panel"));
}

/**
 * The browser sends a swipe's first events before it decides to scroll. So a finger reaches the demo only once it has
 * gone sideways, been lifted, or been joined by another.
 * @param {() => boolean} wantsSwipes
 */
function holdBackSwipes(wantsSwipes) {
  /** @type {PointerEvent | undefined} */
  let held;
  /** @param {PointerEvent} event */
  function filter(event) {
    const isFingerOnCanvas = event.isTrusted && event.pointerType === "touch" && event.target === canvas;
    if (!isFingerOnCanvas) return;
    const isFirstFingerDown = event.type === "pointerdown" && event.isPrimary;
    if (isFirstFingerDown && !wantsSwipes()) {
      held = event;
      event.stopPropagation();
      return;
    }
    if (!held) return;
    const across = Math.abs(event.x - held.x);
    const down = Math.abs(event.y - held.y);
    const mayBeScrolling = across < SLACK || across < down;
    if (event.type === "pointermove" && mayBeScrolling) {
      event.stopPropagation();
      return;
    }
    if (event.type === "pointercancel") event.stopPropagation();
    else canvas.dispatchEvent(new PointerEvent("pointerdown", held));
    held = undefined;
  }
  for (const name of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    addEventListener(name, filter, { capture: true });
  }
}
