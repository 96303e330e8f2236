// Shares keys, the wheel and swipes between the demo and the page round it, so that none acts on both.

import { element } from "./loader.js";
import { embedded, touch } from "./surroundings.js";

const canvas = element("canvas");

/** The keys that the demo uses, and that would otherwise scroll the page around it. */
const SCROLLING_KEYS = [" ", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End", "PageUp", "PageDown"];

/** A finger has shown where it is going after this many pixels. */
const SLACK = 8;

/** @param {typeof import("./hanoi.js")} app */
export function setUpGestures(app) {
  const has = (/** @type {string} */ name) => document.documentElement.classList.contains(name);
  canvas.addEventListener("keydown", (event) => {
    const isPlain = !event.altKey && !event.ctrlKey && !event.metaKey;
    if (SCROLLING_KEYS.includes(event.key) && isPlain && !has("locked")) event.preventDefault();
  });
  // Tab is the browser's alone. The overlay would move a focus of its own, which then took Space and the arrows.
  for (const name of /** @type {const} */ (["keydown", "keyup"])) {
    addEventListener(name, (event) => event.key === "Tab" && event.stopPropagation(), { capture: true });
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
    if (has("locked")) return;
    if (event.ctrlKey) zoom(event, Math.exp(-Math.max(-25, Math.min(25, event.deltaY)) / 100));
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
    if (!event.isTrusted || event.pointerType !== "touch" || event.target !== canvas) return;
    if (event.type === "pointerdown" && event.isPrimary && !wantsSwipes()) {
      held = event;
      return event.stopPropagation();
    }
    if (!held) return;
    const [across, down] = [Math.abs(event.x - held.x), Math.abs(event.y - held.y)];
    if (event.type === "pointermove" && (across < SLACK || across < down)) return event.stopPropagation();
    if (event.type === "pointercancel") event.stopPropagation();
    else canvas.dispatchEvent(new PointerEvent("pointerdown", held));
    held = undefined;
  }
  for (const name of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    addEventListener(name, filter, { capture: true });
  }
}
